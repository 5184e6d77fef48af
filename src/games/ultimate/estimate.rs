//! How the player to move stands, without looking ahead.

use super::chances;
use super::rules::Ultimate;
use crate::games::points::{Points, TIED, WON};
use crate::games::{Cells, Rules};

/// The estimate at which a player can expect 85% of the points.
pub const CLEAR_LEAD: f32 = 2_000.0;

/// The score of a lead in prospects of one whole line.
const LINE: f32 = 5_000.0;

/// What it is worth to be the player to move.
const TURN: f32 = 50.0;

/// A choice of boards is worth this much more, and multiplies the player's prospects.
const CHOICE: f32 = 350.0;
const CHOICE_FACTOR: f32 = 1.7;

/// Keeps estimates well clear of the scores of proofs.
const MOST: f32 = 20_000.0;

/// The score of a round that is over, or that the next move wins. A sooner win scores more.
pub fn at_the_end(position: &Ultimate) -> Option<Points> {
    let (mover, win_now) = (position.to_move(), WON - Points::from(position.played()));
    if position.playable().is_empty() {
        return Some(if position.ending()?.winner().is_some() { -win_now } else { TIED });
    }
    let deciders = position.won(mover).finishers() & position.playable();
    deciders.iter().any(|board| !position.takers(board, mover).is_empty()).then_some(win_now - 1)
}

/// A guess, or `None` if no way of playing on gives either player a line.
///
/// The chance of a line of small boards is that of winning all three, and a player's prospects are
/// the sum over the eight lines. The weights come from the results of rounds of self-play.
pub fn estimate(position: &Ultimate) -> Option<Points> {
    let mover = position.to_move();
    let (mut own, mut other) = ([0.0; 9], [0.0; 9]);
    for board in Cells::ALL.iter() {
        [own[board.index()], other[board.index()]] =
            chances::of(position.marks(board, mover), position.marks(board, mover.other()));
    }
    let (own, other) = (prospects(own), prospects(other));
    let (factor, bonus) = if position.has_choice() { (CHOICE_FACTOR, CHOICE) } else { (1.0, 0.0) };
    let score = LINE * (factor * own - other) + TURN + bonus;
    (own + other > 0.0).then_some(score.clamp(-MOST, MOST) as Points)
}

#[inline]
fn prospects([a, b, c, d, e, f, g, h, i]: [f32; 9]) -> f32 {
    let rows = a * b * c + d * e * f + g * h * i;
    let columns = a * d * g + b * e * h + c * f * i;
    rows + columns + a * e * i + c * e * g
}
