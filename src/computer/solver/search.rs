use super::symmetry::Symmetries;
use super::table::{Key, Table};
use super::{Counter, moves, pairing, potential};
use crate::computer::position::{Outlook, Position};
use crate::computer::{Cancel, Cancelled};

/// With no more free cells than 3x3 has, searching is about as cheap as remembering.
const TOO_FEW_TO_REMEMBER: usize = 9;

/// What the player to move is after. A search asks only whether the player can have it, so it
/// stops at the first move that will do, and two searches settle a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To force a line.
    Win,
    /// To keep the opponent from forcing one.
    Hold,
}

impl Goal {
    /// The goal that the opponent reaches exactly when the player misses this one.
    const fn opposed(self) -> Self {
        match self {
            Self::Win => Self::Hold,
            Self::Hold => Self::Win,
        }
    }
}

/// A depth-first proof, with no limit on its depth.
pub struct Search<'a> {
    pub table: &'a mut Table,
    pub nodes: &'a Counter,
    pub cancel: &'a Cancel,
}

impl Search<'_> {
    /// Whether the player to move can reach `goal`, whatever the opponent does.
    pub fn reaches(
        &mut self,
        goal: Goal,
        position: &Position,
        symmetries: &Symmetries,
    ) -> Result<bool, Cancelled> {
        self.cancel.check()?;
        self.nodes.raise();
        let candidates = match position.outlook() {
            Outlook::Won(_) => return Ok(true),
            Outlook::Lost => return Ok(false),
            Outlook::Open(cells) => cells,
        };
        match goal {
            Goal::Win if potential::fails_moving_first(&position.mover.needs) => return Ok(false),
            Goal::Hold if potential::fails_moving_second(&position.opponent.needs) => {
                return Ok(true);
            }
            _ => {}
        }
        let key = (position.free.len() > TOO_FEW_TO_REMEMBER).then(|| Key::new(goal, position));
        if let Some(known) = key.and_then(|key| self.table.get(key)) {
            return Ok(known);
        }
        let mut reached = false;
        if goal == Goal::Hold || !pairing::stops(&position.mover.needs) {
            for cell in moves::best_first(goal, position, symmetries.distinct(candidates)) {
                let next = position.after(cell);
                if !self.reaches(goal.opposed(), &next, &symmetries.after(cell))? {
                    reached = true;
                    break;
                }
            }
        }
        if let Some(key) = key {
            self.table.insert(key, reached);
        }
        Ok(reached)
    }
}
