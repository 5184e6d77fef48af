//! Ultimate: nine small boards in a 3x3, where three won boards in a line win. It is too large to
//! solve, so a search looks as far as its budget allows, and says whether what it found is proved.

mod chances;
mod coach;
mod levels;
mod order;
mod outlook;
mod rules;
mod search;

#[cfg(test)]
mod tests;

pub use rules::Ultimate;

use super::playable::dice;
use super::unsolved::{self, Finding, Unsolved};
use super::{
    Board, Cancel, Cancelled, Cell, Facts, Hint, Judgement, Level, Mark, MoveVerdicts, Playable,
};

/// How many moves Master evaluates (see `Glance`) before it makes one. The budget counts work
/// rather than time, so that a seed replays a round on any machine.
const MASTER_BUDGET: u32 = 9_000_000;

/// The coach's budget is Master's divided by this, since a review judges about sixty positions.
const COACH_DIVISOR: u32 = 12;

impl Unsolved for Ultimate {
    fn search(&self, budget: u32, cancel: &Cancel) -> Result<Option<Finding>, Cancelled> {
        search::best_move(self, self.moves().collect(), budget, cancel)
    }
}

impl Playable for Ultimate {
    const FACTS: Facts = Facts {
        id: "ultimate",
        also_called: &[],
        boards: &[Board {
            shape: Self::SHAPE,
            value: None,
            puzzles: &[],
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
        level: Level,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Option<Cell>, Cancelled> {
        levels::choose(self, level, *budget, &mut dice(self, seed), cancel)
    }

    fn hint(&self, budget: &mut u32, cancel: &Cancel) -> Result<Option<Hint>, Cancelled> {
        Ok(self.search(*budget / COACH_DIVISOR, cancel)?.and_then(|found| coach::hint(self, found)))
    }

    fn quicker_hint(
        &self,
        budget: &mut u32,
        moves: u8,
        cancel: &Cancel,
    ) -> Result<Option<Hint>, Cancelled> {
        let budget = budget.saturating_mul(unsolved::QUICKER_WIN_COST);
        let found = search::best_move_within(self, self.moves().collect(), moves, budget, cancel)?;
        Ok(found.and_then(|found| coach::hint(self, found)))
    }

    fn judge(&self, budget: &mut u32, cancel: &Cancel) -> Result<Judgement, Cancelled> {
        unsolved::judge(self, *budget / COACH_DIVISOR, cancel)
    }

    fn move_verdicts(&self, budget: &mut u32, cancel: &Cancel) -> MoveVerdicts {
        unsolved::move_verdicts(self, *budget / COACH_DIVISOR, cancel)
    }

    fn wins_within(&self, mark: Mark, moves: u8, cancel: &Cancel) -> Result<bool, Cancelled> {
        coach::wins_within(self, mark, moves, cancel)
    }

    fn suits_a_puzzle(&self, _moves: u8) -> bool {
        false
    }
}
