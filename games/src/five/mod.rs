//! Five in a row: 15x15, where five or more in a line win. It is too large to solve, so a search
//! looks as far as its budget allows, and says whether what it found is proved.

mod coach;
mod field;
mod network;
mod order;
mod pruning;
mod race;
mod rays;
mod rules;
mod runs;
mod search;
mod sights;
mod spots;
mod steps;
mod threats;

#[cfg(test)]
mod fit;
#[cfg(any(test, feature = "testing"))]
pub mod referee;
#[cfg(test)]
mod tests;

pub use rules::Five;

use field::Field;
use spots::Spot;
use threats::Threat;

use super::dial::{self, Dial};
use super::points::Points;
use super::unsolved::{self, Candidate, Unsolved};
use super::{
    Board, Cancel, Cancelled, Cell, Facts, Finding, Hint, Judgement, Mark, MoveVerdicts, Playable,
    Rules, Rung, Step,
};

/// The most positions that Master looks at for a move. It counts work rather than time, so that a
/// seed replays a round on any machine.
const MASTER_BUDGET: u32 = 800_000;

/// The coach's budget is Master's divided by this, since a review judges dozens of positions.
const COACH_DIVISOR: u32 = 40;

impl Unsolved for Five {
    const DIAL: Dial = steps::DIAL;

    fn candidates(&self) -> Vec<Candidate> {
        let field = Field::of(self);
        let near = field.near().filter(|_| self.ending().is_none());
        near.map(|it| Candidate { cell: it.cell(), obscurity: steps::obscurity(self, &field, it) })
            .collect()
    }

    fn search(
        &self,
        moves: &[(Cell, Points)],
        most_moves: u8,
        budget: u32,
        cancel: &Cancel,
    ) -> Result<Option<Finding>, Cancelled> {
        let moves = moves.iter().map(|&(cell, favour)| (Spot::of(cell), favour)).collect();
        let found = search::best_move(&Field::of(self), moves, most_moves, budget, cancel);
        cancel.check().map(|()| found)
    }
}

impl Playable for Five {
    const FACTS: Facts = Facts {
        id: "five",
        also_called: &["gomoku", "15x15", "15x15x5"],
        boards: &[Board {
            shape: Self::SHAPE,
            value: None,
            puzzles: &[Rung::HardWinInOne, Rung::HardWinInTwo, Rung::WinInThree, Rung::WinInFour],
            sample: "h8 h7 g7 i7 i9 g9 f6 h9 j10",
        }],
        sides: None,
        is_solved: false,
        has_early_ties: false,
        move_limit: None,
        has_small_boards: false,
        needs_explaining: false,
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
        let must_block = Field::of(self).can_make(Threat::FIVE, self.to_move().other());
        dial::choose(self, step, if must_block { 0 } else { *budget }, seed, cancel)
    }

    fn hint(&self, budget: &mut u32, cancel: &Cancel) -> Result<Option<Hint>, Cancelled> {
        let found = self.best_move(u8::MAX, *budget / COACH_DIVISOR, cancel)?;
        Ok(found.map(|found| coach::hint(self, found)))
    }

    fn quicker_hint(
        &self,
        budget: &mut u32,
        moves: u8,
        cancel: &Cancel,
    ) -> Result<Option<Hint>, Cancelled> {
        let budget = budget.saturating_mul(unsolved::QUICKER_WIN_COST);
        Ok(self.best_move(moves, budget, cancel)?.map(|found| coach::hint(self, found)))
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
        let race = if mark == self.to_move() { race::wins } else { race::loses };
        race(&Field::of(self), moves, cancel)
    }

    /// A person can be expected to find only a win by consecutive fours, where each reply is
    /// forced.
    fn suits_a_puzzle(&self, moves: u8) -> bool {
        race::wins_by_fours(&Field::of(self), moves)
    }
}
