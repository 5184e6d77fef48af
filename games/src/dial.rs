//! How one search plays all the steps of the dial, in a game that is too large to solve.
//!
//! A lower step errs as a person does. It fails to notice some moves, most often those that are
//! hard to see. It looks less far ahead from the rest, and it favours some of them for no reason.

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::playable::dice;
use super::points::Points;
use super::unsolved::Unsolved;
use super::{Cancel, Cancelled, Cell, Step};

/// How many marks are on the board when the opening ends.
const OPENING: Points = 5;

/// How one step plays.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// A move is noticed if a number drawn from its obscurity is below this.
    attention: u16,
    /// The search's budget.
    budget: u32,
    /// The most points by which a move may be favoured over a better one.
    slack: Points,
}

impl Setting {
    pub const fn new(attention: u16, budget: u32, slack: Points) -> Self {
        Self { attention, budget, slack }
    }
}

pub struct Dial {
    /// Steps 2 to 20. Step 1 plays at random.
    pub steps: [Setting; 19],
    /// More slack for the first move, which shrinks to none over the opening. It keeps a round that
    /// was won once from being repeated.
    pub opening_slack: Points,
}

/// The move that `step` plays with a budget of at most `most`, or `None` if the round is over.
pub fn choose<Game: Unsolved>(
    position: &Game,
    step: Step,
    most: u32,
    seed: u64,
    cancel: &Cancel,
) -> Result<Option<Cell>, Cancelled> {
    let (mut dice, cells) = (dice(position, seed), position.shape().cells());
    let Some(index) = usize::from(step.number()).checked_sub(2) else {
        return Ok(cells.filter(|&cell| { *position }.play(cell).is_ok()).choose(&mut dice));
    };
    let Setting { attention, budget, slack } = Game::DIAL.steps[index];
    let marks = cells.filter_map(|cell| position.mark_at(cell)).count() as Points;
    let slack = slack + Game::DIAL.opening_slack * (OPENING - marks).max(0) / OPENING;
    let moves = position.candidates().into_iter();
    let mut moves = Vec::from_iter(moves.map(|it| (it.cell, dice.random_range(it.obscurity))));
    moves.shuffle(&mut dice);
    // Even the least attentive player notices one move.
    let plainest = moves.iter().map(|&(_, obscurity)| obscurity).min();
    moves.retain(|&(_, obscurity)| obscurity < attention || Some(obscurity) == plainest);
    let moves = Vec::from_iter(moves.iter().map(|it| (it.0, dice.random_range(0..=slack))));
    Ok(position.search(&moves, u8::MAX, budget.min(most), cancel)?.map(|found| found.cell))
}
