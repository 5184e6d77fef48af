//! **Attacks.** A threat leaves the opponent one reply, so a run of threats that ends in a fork is
//! a proof, and a cheap one to look for. Finding none proves nothing.

use super::race::{Outlook, Race};
use super::side::Side;
use crate::{Cell, Cells};

/// The longest attack to look for. Longer ones are rare, and the solver finds them as it does any
/// other win.
const MOST_THREATS: u8 = 4;

/// A way to win by force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub first: Cell,
    /// How many single threats come before the fork or the win.
    pub threats: u8,
}

impl Race {
    /// The first move of an attack that makes at most `threats` single threats before its fork.
    pub fn attack(&self, threats: u8) -> Option<Cell> {
        let cells = match self.outlook() {
            Outlook::Won(cells) => return cells.iter().next(),
            Outlook::Open(cells) if threats > 0 => cells & self.mover.threats,
            _ => return None,
        };
        let run = ThreatRun { race: self, made: Cells::default(), blocks: Cells::default() };
        cells.iter().find(|&cell| run.wins_after(cell, threats))
    }

    /// The attack that wins soonest.
    pub fn shortest_attack(&self) -> Option<Attack> {
        (0..=MOST_THREATS)
            .find_map(|threats| Some(Attack { first: self.attack(threats)?, threats }))
    }
}

/// The threats made so far, and their blocks. Most of a search's time is spent here, so this
/// records only the cells played instead of copying every line as a [`Race`] would.
#[derive(Clone, Copy)]
struct ThreatRun<'a> {
    race: &'a Race,
    made: Cells,
    blocks: Cells,
}

impl ThreatRun<'_> {
    /// Whether the threat in `cell` is a fork, or leads to a fork after at most `threats` single
    /// threats.
    fn wins_after(self, cell: Cell, threats: u8) -> bool {
        let made = self.made | cell.into();
        let (wins, _) = nearly_finished(&self.race.mover, made, self.blocks);
        if !wins.is_one_at_most() || threats == 0 {
            return !wins.is_one_at_most();
        }
        let blocks = self.blocks | wins;
        let (_, next_threats) = nearly_finished(&self.race.mover, made, blocks);
        if next_threats.is_empty() {
            return false;
        }
        // The defender's block may itself be a threat. The attacker's next move must then both
        // block it and make a new threat.
        let (must_block, _) = nearly_finished(&self.race.opponent, blocks, made);
        let cells = if must_block.is_empty() { next_threats } else { next_threats & must_block };
        let run = Self { made, blocks, ..self };
        must_block.is_one_at_most() && cells.iter().any(|cell| run.wins_after(cell, threats - 1))
    }
}

/// The cells that would finish a line for `side`, and those that would make a threat, once it has
/// `taken` some cells and `lost` others.
fn nearly_finished(side: &Side, taken: Cells, lost: Cells) -> (Cells, Cells) {
    let (mut wins, mut threats) = (Cells::default(), Cells::default());
    for need in &side.needs {
        let cells = if need.touches(lost) { Cells::default() } else { need.cells - taken };
        let rest = cells.but_first();
        wins = wins | if rest.is_empty() { cells } else { Cells::default() };
        threats = threats
            | if rest.is_one_at_most() && !rest.is_empty() { cells } else { Cells::default() };
    }
    (wins, threats)
}
