//! The exact chance of beating a player who moves at random.

use std::collections::HashMap;

use super::race::Race;
use crate::{Cell, Cells, Value};

/// The exact count is used only up to this many free cells, which covers all of 3x3.
pub const MOST_FREE_CELLS: usize = 9;

/// A probability of 1. It is 9!, so that every average over the free cells is a whole number.
const CERTAIN: u32 = 362_880;

/// A move's value with best play, and its chance of a win against random play. They are compared
/// in that order, so a better chance never makes up for a worse value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Payoff {
    value: Value,
    chance: u32,
}

impl Payoff {
    const WON: Self = Self { value: Value::Win, chance: CERTAIN };
    const TIED: Self = Self { value: Value::Draw, chance: 0 };
    const LOST: Self = Self { value: Value::Loss, chance: 0 };
}

/// Computes the payoffs of one position's moves, caching the positions that it visits.
#[derive(Default)]
pub struct Odds {
    /// The cache, keyed by the free cells and the cells that the player has taken since the root.
    known: HashMap<(Cells, Cells), Payoff>,
}

impl Odds {
    /// The payoff of a move in `cell` to the player to move.
    pub fn of(&mut self, race: &Race, cell: Cell) -> Payoff {
        self.after_move(race, cell, Cells::default())
    }

    fn after_move(&mut self, race: &Race, cell: Cell, taken: Cells) -> Payoff {
        if race.mover.wins.contains(cell) {
            return Payoff::WON;
        }
        let (free, taken) = (race.free - cell.into(), taken | cell.into());
        if free.is_empty() {
            return Payoff::TIED;
        }
        if let Some(&payoff) = self.known.get(&(free, taken)) {
            return payoff;
        }
        let race = race.after(cell);
        let (mut value, mut chances) = (Value::Win, 0);
        for reply in free.iter() {
            let payoff = self.after_reply(&race, reply, taken);
            value = value.min(payoff.value);
            chances += payoff.chance;
        }
        let payoff = Payoff { value, chance: chances / free.len() as u32 };
        self.known.insert((free, taken), payoff);
        payoff
    }

    fn after_reply(&mut self, race: &Race, reply: Cell, taken: Cells) -> Payoff {
        if race.mover.wins.contains(reply) {
            return Payoff::LOST;
        }
        let race = race.after(reply);
        let payoffs = race.urgent().iter().map(|cell| self.after_move(&race, cell, taken));
        payoffs.max().unwrap_or(Payoff::TIED)
    }
}
