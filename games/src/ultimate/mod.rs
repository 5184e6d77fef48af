//! Ultimate: nine small boards in a 3x3, where three won boards in a line win. It is too large to
//! solve, so a search looks as far as its budget allows, and says whether what it found is proved.

mod chances;
mod coach;
mod order;
mod outlook;
mod rules;
mod search;
mod steps;

#[cfg(test)]
mod tests;

pub use rules::Ultimate;

use rules::Spot;

use super::dial::{self, Dial};
use super::points::Points;
use super::unsolved::{self, Candidate, Unsolved};
use super::{
    Board, Cancel, Cancelled, Cell, Facts, Finding, Hint, Judgement, Mark, MoveVerdicts, Playable,
    Rung, Step,
};

/// How many moves Master evaluates (see `Glance`) before it makes one. The budget counts work
/// rather than time, so that a seed replays a round on any machine.
const MASTER_BUDGET: u32 = 11_000_000;

/// The coach's budget is Master's divided by this, since a review judges about sixty positions.
const COACH_DIVISOR: u32 = 12;

impl Unsolved for Ultimate {
    const DIAL: Dial = steps::DIAL;

    fn candidates(&self) -> Vec<Candidate> {
        let candidate =
            |spot: Spot| Candidate { cell: spot.cell(), obscurity: steps::obscurity(self, spot) };
        self.moves().map(candidate).collect()
    }

    fn search(
        &self,
        moves: &[(Cell, Points)],
        most_moves: u8,
        budget: u32,
        cancel: &Cancel,
    ) -> Result<Option<Finding>, Cancelled> {
        let moves = moves.iter().filter_map(|&(cell, favour)| Some((Spot::of(cell)?, favour)));
        search::best_move(self, moves.collect(), most_moves, budget, cancel)
    }
}

impl Playable for Ultimate {
    const FACTS: Facts = Facts {
        id: "ultimate",
        also_called: &[],
        boards: &[Board {
            shape: Self::SHAPE,
            value: None,
            puzzles: &[Rung::HardWinInOne, Rung::HardWinInTwo, Rung::WinInThree, Rung::WinInFour],
            sample: "a1 c2 h5 d4 b2 f6 h8 e5 c3",
        }],
        sides: None,
        is_solved: false,
        has_early_ties: false,
        move_limit: None,
        has_small_boards: true,
        needs_explaining: true,
    };

    /// Master's budget. Each search starts afresh, so no answer depends on an earlier question.
    type Engine = u32;

    fn engine(budget: Option<u32>) -> u32 {
        budget.unwrap_or(MASTER_BUDGET)
    }

    fn choose(
        &self,
        budget: &mut u32,
        step: Step,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Option<Cell>, Cancelled> {
        dial::choose(self, step, *budget, seed, cancel)
    }

    fn hint(&self, budget: &mut u32, cancel: &Cancel) -> Result<Option<Hint>, Cancelled> {
        let found = self.best_move(u8::MAX, *budget / COACH_DIVISOR, cancel)?;
        Ok(found.and_then(|found| coach::hint(self, found)))
    }

    fn quicker_hint(
        &self,
        budget: &mut u32,
        moves: u8,
        cancel: &Cancel,
    ) -> Result<Option<Hint>, Cancelled> {
        let budget = budget.saturating_mul(unsolved::QUICKER_WIN_COST);
        let found = self.best_move(moves, budget, cancel)?;
        Ok(found.and_then(|found| coach::hint(self, found)))
    }

    fn judge(&self, budget: &mut u32, cancel: &Cancel) -> Result<Judgement, Cancelled> {
        unsolved::judge(self, *budget / COACH_DIVISOR, cancel)
    }

    fn best_moves(
        &self,
        budget: &mut u32,
        count: usize,
        effort: u32,
        cancel: &Cancel,
    ) -> Result<Vec<Finding>, Cancelled> {
        unsolved::best_moves(self, count, *budget / COACH_DIVISOR * effort, cancel)
    }

    fn move_verdicts(&self, budget: &mut u32, cancel: &Cancel) -> MoveVerdicts {
        unsolved::move_verdicts(self, *budget / COACH_DIVISOR, cancel)
    }

    fn wins_within(&self, mark: Mark, moves: u8, cancel: &Cancel) -> Result<bool, Cancelled> {
        coach::wins_within(self, mark, moves, cancel)
    }

    /// With few moves to choose from, a guess would do.
    fn suits_a_puzzle(&self, _moves: u8) -> bool {
        self.moves().count() >= 4
    }
}
