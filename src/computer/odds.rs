//! The exact chance of beating a player who moves at random.

use std::collections::HashMap;

use super::Value;
use super::position::Position;
use crate::game::{Cell, Cells};

/// The most free cells for which every way to play on is counted: all of 3x3.
pub const MOST_FREE_CELLS: usize = 9;

/// Certainty. It is 9!, so that every average over the free cells is a whole number.
const CERTAIN: u32 = 362_880;

/// What a move is worth. The order puts the value first: no trap is worth a risk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Worth {
    value: Value,
    chance: u32,
}

impl Worth {
    const WON: Self = Self { value: Value::Win, chance: CERTAIN };
    const TIED: Self = Self { value: Value::Draw, chance: 0 };
    const LOST: Self = Self { value: Value::Loss, chance: 0 };
}

/// Weighs the moves of one position, and remembers what it meets on the way.
#[derive(Default)]
pub struct Odds {
    /// By the cells that are free, and those that the player has taken since the start.
    known: HashMap<(Cells, Cells), Worth>,
}

impl Odds {
    /// The worth of a move in `cell` to the player to move.
    pub fn of(&mut self, position: &Position, cell: Cell) -> Worth {
        self.after_move(position, cell, Cells::default())
    }

    fn after_move(&mut self, position: &Position, cell: Cell, taken: Cells) -> Worth {
        if position.mover.wins.contains(cell) {
            return Worth::WON;
        }
        let (free, taken) = (position.free - cell.into(), taken | cell.into());
        if free.is_empty() {
            return Worth::TIED;
        }
        if let Some(&worth) = self.known.get(&(free, taken)) {
            return worth;
        }
        let position = position.after(cell);
        let (mut value, mut chances) = (Value::Win, 0);
        for reply in free.iter() {
            let worth = self.after_reply(&position, reply, taken);
            value = value.min(worth.value);
            chances += worth.chance;
        }
        let worth = Worth { value, chance: chances / free.len() as u32 };
        self.known.insert((free, taken), worth);
        worth
    }

    fn after_reply(&mut self, position: &Position, reply: Cell, taken: Cells) -> Worth {
        if position.mover.wins.contains(reply) {
            return Worth::LOST;
        }
        let position = position.after(reply);
        let worths = position.urgent().iter().map(|cell| self.after_move(&position, cell, taken));
        worths.max().unwrap_or(Worth::TIED)
    }
}
