//! **Attacks.** A threat leaves the opponent one reply, so a run of threats that ends in a fork is
//! a proof, and a cheap one to look for. Finding none proves nothing.

use super::position::{Outlook, Position};
use crate::game::Cell;

/// Longer attacks are rare, and the solver finds them as it does any other win.
const MOST_THREATS: u8 = 4;

/// A way to win by force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub first: Cell,
    /// How many single threats come before the fork or the win.
    pub threats: u8,
}

impl Position {
    /// The first move of an attack with no more than that many single `threats`.
    pub fn attack(&self, threats: u8) -> Option<Cell> {
        let cells = match self.outlook() {
            Outlook::Won(cells) => return cells.iter().next(),
            Outlook::Open(cells) if threats > 0 => cells & self.mover.threats,
            _ => return None,
        };
        cells.iter().find(|&cell| {
            let threatened = self.after(cell);
            let fails = |block| threatened.after(block).attack(threats - 1).is_some();
            threatened.opponent.wins.iter().all(fails)
        })
    }

    /// The attack that wins soonest.
    pub fn shortest_attack(&self) -> Option<Attack> {
        (0..=MOST_THREATS)
            .find_map(|threats| Some(Attack { first: self.attack(threats)?, threats }))
    }
}
