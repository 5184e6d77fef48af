use std::cmp::Reverse;

use super::symmetry::Symmetries;
use super::table::{Key, Table};
use super::{Counter, dominance, pairing, potential};
use crate::computer::position::{Outlook, Position};
use crate::computer::{Cancel, Cancelled};
use crate::game::{Cell, Cells};

/// With no more free cells than 3x3 has, searching is about as cheap as remembering.
const TOO_FEW_TO_REMEMBER: usize = 9;

/// How long an attack to look for before a full search. Longer ones cost more than they save.
const ATTACK_THREATS: u8 = 3;

/// How many of a defender's moves are tried for a pairing before any is searched. The best-looking
/// move often has none where the next few do.
const PAIRING_TRIES: usize = 8;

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
        let reached = position.attack(ATTACK_THREATS).is_some()
            || self.some_move_reaches(goal, position, candidates, symmetries)?;
        if let Some(key) = key {
            self.table.insert(key, reached);
        }
        Ok(reached)
    }

    fn some_move_reaches(
        &mut self,
        goal: Goal,
        position: &Position,
        candidates: Cells,
        symmetries: &Symmetries,
    ) -> Result<bool, Cancelled> {
        let moves = worth_trying(position, symmetries.distinct(candidates));
        let pairs_up = |&cell| pairing::stops(position.opponent.losing(cell).needs);
        if goal == Goal::Hold && moves.iter().take(PAIRING_TRIES).any(pairs_up) {
            return Ok(true);
        }
        for cell in moves {
            if !self.reaches(goal.opposed(), &position.after(cell), &symmetries.after(cell))? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The undominated `candidates`, the most promising first.
fn worth_trying(position: &Position, candidates: Cells) -> Vec<Cell> {
    if candidates.len() == 1 {
        return candidates.iter().collect();
    }
    let mut moves: Vec<Cell> = dominance::undominated(position, candidates).iter().collect();
    let promise = position.promise();
    moves.sort_by_key(|&cell| Reverse(promise[cell]));
    moves
}
