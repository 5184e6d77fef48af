use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{
    Cancel, Cancelled, Counter, Hint, Level, Solver, Value, Verdict, classic, ultimate, vanishing,
};
use crate::game::{Cell, Mark, Position};

/// How many positions Master looks at for a move of Ultimate. It counts work rather than time, so
/// that a seed replays a round on any machine.
const MASTER_BUDGET: u32 = 2_400_000;

/// The coach gets this many times less for a position, since a review has some sixty of them.
const COACH_SAVING: u32 = 12;

/// The one way into the computer, for a position of any game.
///
/// It keeps what it has worked out, which changes how soon an answer comes, never the answer.
#[derive(Debug)]
pub struct Thinker {
    solver: Solver,
    /// Worked out when Vanishing is first played.
    table: Option<vanishing::Table>,
    budget: u32,
}

/// All that a review shows of one position. A finished round has no moves and no hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    /// How each legal move would leave the player who makes it, in reading order.
    pub moves: Vec<(Cell, Verdict)>,
    /// The best of them.
    pub hint: Option<Hint>,
}

impl Default for Thinker {
    fn default() -> Self {
        Self::with_budget(MASTER_BUDGET)
    }
}

impl Thinker {
    /// One whose Master looks at that many positions for a move. Tests use it to be quick.
    pub fn with_budget(budget: u32) -> Self {
        Self { solver: Solver::new(), table: None, budget }
    }

    /// The move that `level` plays, or `None` if the round is over. A seed repeats it.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Option<Cell>, Cancelled> {
        match position {
            Position::Classic(board) => {
                classic::choose(&mut self.solver, board, level, seed, cancel)
            }
            Position::Vanishing(vanishing) => {
                Ok(vanishing::choose(self.table(), *vanishing, level, &mut dice(position, seed)))
            }
            Position::Ultimate(ultimate) => {
                ultimate::choose(ultimate, level, self.budget, &mut dice(position, seed), cancel)
            }
        }
    }

    /// The best move so far, after [`Self::choose`] was cancelled. Only Classic needs it, since
    /// Vanishing takes no search and Ultimate's can be hurried.
    pub fn guess(&mut self, position: &Position, seed: u64) -> Option<Cell> {
        let Position::Classic(board) = position else { return None };
        classic::guess(&mut self.solver, board, &mut dice(position, seed))
    }

    /// The best move with the simplest reason, or `None` if the round is over.
    pub fn hint(
        &mut self,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<Option<Hint>, Cancelled> {
        match position {
            Position::Classic(board) => classic::hint(&mut self.solver, board, cancel),
            Position::Vanishing(position) => Ok(vanishing::hint(self.table(), *position)),
            Position::Ultimate(position) => ultimate::hint(position, self.coach_budget(), cancel),
        }
    }

    /// How the player to move stands. A round that has been won is a loss for that player.
    pub fn verdict(&mut self, position: &Position, cancel: &Cancel) -> Result<Verdict, Cancelled> {
        match position {
            Position::Classic(board) => self.solver.value(board, cancel).map(Verdict::Proved),
            Position::Vanishing(position) => {
                Ok(Verdict::Proved(self.table().fate(*position).value()))
            }
            Position::Ultimate(position) => {
                ultimate::verdict(position, self.coach_budget(), cancel)
            }
        }
    }

    /// How each legal move would leave the player who makes it, in reading order.
    pub fn move_verdicts(
        &mut self,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<Vec<(Cell, Verdict)>, Cancelled> {
        let verdicts = self.move_verdicts_until(position, cancel).into_iter();
        verdicts.map(|(cell, verdict)| Ok((cell, verdict?))).collect()
    }

    /// As [`Self::move_verdicts`], but what was found before the search was cancelled is kept.
    pub fn move_verdicts_until(
        &mut self,
        position: &Position,
        cancel: &Cancel,
    ) -> Vec<(Cell, Result<Verdict, Cancelled>)> {
        match position {
            Position::Classic(board) => {
                let values = self.solver.move_values_until(board, cancel).into_iter();
                values.map(|(cell, value)| (cell, value.map(Verdict::Proved))).collect()
            }
            Position::Vanishing(position) => {
                let moves = self.table().moves(*position);
                moves
                    .map(|(square, fate)| (square.cell(), Ok(Verdict::Proved(fate.value()))))
                    .collect()
            }
            Position::Ultimate(position) => {
                ultimate::move_verdicts(position, self.coach_budget(), cancel)
            }
        }
    }

    /// The verdict on each position of a round, for its player to move.
    pub fn standings(
        &mut self,
        positions: &[Position],
        cancel: &Cancel,
    ) -> Result<Vec<Verdict>, Cancelled> {
        match positions.iter().map(Position::ultimate).collect::<Option<Vec<_>>>() {
            Some(round) => ultimate::standings(&round, self.coach_budget(), cancel),
            None => positions.iter().map(|position| self.verdict(position, cancel)).collect(),
        }
    }

    /// The verdict on every move, and the hint.
    pub fn study(&mut self, position: &Position, cancel: &Cancel) -> Result<Study, Cancelled> {
        Ok(Study {
            moves: self.move_verdicts(position, cancel)?,
            hint: self.hint(position, cancel)?,
        })
    }

    /// Whether `mark` can force a win with that many more `moves` of its own, whoever is to move.
    /// The answer is exact in every game, so `moves` has to be few.
    pub fn wins_within(
        &mut self,
        position: &Position,
        mark: Mark,
        moves: u8,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        if let Some(ending) = position.ending() {
            return Ok(ending.winner() == Some(mark));
        }
        match position {
            Position::Classic(board) => classic::wins_within(board, mark, moves, cancel),
            Position::Vanishing(vanishing) => {
                let value = self.table().fate(*vanishing).within(moves.saturating_mul(2)).value();
                Ok(value == if mark == position.to_move() { Value::Win } else { Value::Loss })
            }
            Position::Ultimate(position) => ultimate::wins_within(position, mark, moves, cancel),
        }
    }

    /// The count of positions that the solver has visited, for another thread to watch.
    pub fn counter(&self) -> Counter {
        self.solver.counter()
    }

    const fn coach_budget(&self) -> u32 {
        self.budget / COACH_SAVING
    }

    fn table(&mut self) -> &vanishing::Table {
        self.table.get_or_insert_with(vanishing::Table::solve)
    }
}

/// The seed is mixed with the position, so that one seed can serve for a whole round.
fn dice(position: &Position, seed: u64) -> Xoshiro256PlusPlus {
    let digit = |cell| position.mark_at(cell).map_or(0, |mark| mark as u64 + 1);
    let turn = position.moves_left().map_or(0, u64::from);
    let digits = position.game().cells().map(digit);
    let marks = digits.fold(turn, |sum, digit| sum.wrapping_mul(3).wrapping_add(digit));
    Xoshiro256PlusPlus::seed_from_u64(seed ^ marks.reverse_bits())
}
