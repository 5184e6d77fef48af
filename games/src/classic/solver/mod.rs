//! Proves the value of a position.
//!
//! The search itself is in [`search`]. Each pruning rule has a comment that gives its name in bold
//! and says why it is sound, and a test of the same name.

mod choices;
mod defence;
mod search;
mod table;

#[cfg(test)]
mod tests;

use self::choices::Symmetries;
use self::search::Search;
use self::table::{Aim, ProofTable};
use super::race::{PerCell, Race};
use super::rules::Classic;
use crate::{Cancel, Cancelled, Cell, Ending, Rules, Value};

/// Finds the exact value of positions, on boards of any shape, and remembers its proofs.
#[derive(Debug, Default)]
pub struct Solver {
    table: ProofTable,
}

impl Solver {
    /// The value for the player to move. A round that has been won is a loss for that player.
    pub fn value(&mut self, board: &Classic, cancel: &Cancel) -> Result<Value, Cancelled> {
        cancel.check()?;
        self.prove(board, cancel)
    }

    /// The value of each legal move for the player who makes it, in reading order.
    pub fn move_values(
        &mut self,
        board: &Classic,
        cancel: &Cancel,
    ) -> Result<Vec<(Cell, Value)>, Cancelled> {
        cancel.check()?;
        let values = self.move_values_until(board, cancel).into_iter();
        values.map(|(cell, value)| Ok((cell, value?))).collect()
    }

    /// Like [`Self::move_values`], but a cancelled search still returns the values it has proved.
    pub fn move_values_until(
        &mut self,
        board: &Classic,
        cancel: &Cancel,
    ) -> Vec<(Cell, Result<Value, Cancelled>)> {
        let symmetries = Symmetries::of(board);
        let mut known = PerCell::filled(None);
        let mut values = Vec::new();
        for cell in board.free().iter() {
            let Ok(next) = board.after(cell) else { break };
            let value = known[symmetries.first_image(cell)]
                .unwrap_or_else(|| self.prove(&next, cancel).map(Value::flipped));
            known[cell] = Some(value);
            values.push((cell, value));
        }
        values
    }

    /// The first of `cells` whose move is worth `value` or more.
    pub fn first_to_keep(
        &mut self,
        value: Value,
        board: &Classic,
        cells: &[Cell],
        cancel: &Cancel,
    ) -> Result<Option<Cell>, Cancelled> {
        let too_good_for_opponent = match value {
            Value::Win => Value::Draw,
            Value::Draw => Value::Win,
            Value::Loss => return Ok(cells.first().copied()),
        };
        for &cell in cells {
            if let Ok(next) = board.after(cell)
                && !self.reaches(too_good_for_opponent, &next, cancel)?
            {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// The first of `cells` that is known to win, or else known not to lose, or else not known to
    /// lose. Uses only cached results and cheap checks, without a new search.
    pub fn safest_so_far(&mut self, board: &Classic, cells: &[Cell]) -> Option<Cell> {
        let stopped = Cancel::default();
        stopped.cancel();
        cells.iter().copied().min_by_key(|&cell| {
            let mut opponent_reaches =
                |value| self.reaches(value, &board.after(cell).ok()?, &stopped).ok();
            match (opponent_reaches(Value::Draw), opponent_reaches(Value::Win)) {
                (Some(false), _) => 0,
                (_, Some(false)) => 1,
                (_, None) => 2,
                (_, Some(true)) => 3,
            }
        })
    }

    fn prove(&mut self, board: &Classic, cancel: &Cancel) -> Result<Value, Cancelled> {
        Ok(if self.reaches(Value::Win, board, cancel)? {
            Value::Win
        } else if self.reaches(Value::Draw, board, cancel)? {
            Value::Draw
        } else {
            Value::Loss
        })
    }

    /// Whether the player to move can force `value` or better.
    fn reaches(
        &mut self,
        value: Value,
        board: &Classic,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        let aim = match (value, board.ending()) {
            (Value::Loss, _) => return Ok(true),
            (_, Some(Ending::Win(_))) => return Ok(false),
            (_, Some(_)) => return Ok(value == Value::Draw),
            (Value::Draw, None) => Aim::Hold,
            (Value::Win, None) => Aim::Win,
        };
        let mut search = Search { table: &mut self.table, cancel };
        search.reaches(aim, &Race::of(board), &Symmetries::of(board))
    }
}
