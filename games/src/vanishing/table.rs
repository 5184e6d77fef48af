//! Solves Vanishing by retrograde analysis, working backwards from the finished positions.
//!
//! ```text
//! lost in 0   the opponent has made a line
//! won in 1    some move leaves the opponent lost in 0
//! lost in 2   every move leaves the opponent won in 1
//! won in 3    some move leaves the opponent lost in 2, and so on
//! ```
//!
//! When a pass settles no more positions, the rest are draws: both players can cycle for ever.
//!
//! The move limit needs no table of its own. The winner takes the shortest way and the loser the
//! longest, so a win in N moves holds exactly when at least N moves are left.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::rules::Vanishing;
use crate::{Rules, Square, Value};

/// The table has one slot for each sequence of up to six squares.
const SLOTS: usize = (9_usize.pow(7) - 1) / 8;

/// The slot value of a position that play has not reached.
const UNSEEN: u8 = u8::MAX;
/// The slot value of a position from which nobody is known to force a line.
const UNSETTLED: u8 = u8::MAX - 1;

/// How a round ends for a player with best play, and after how many moves, counting both players'.
/// A better fate compares greater: a quicker win, or a slower loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    Loss(u8),
    Draw,
    Win(Reverse<u8>),
}

impl Fate {
    pub const fn win(moves: u8) -> Self {
        Self::Win(Reverse(moves))
    }

    pub const fn value(self) -> Value {
        match self {
            Self::Loss(_) => Value::Loss,
            Self::Draw => Value::Draw,
            Self::Win(_) => Value::Win,
        }
    }

    /// The fate of the player whose move left the opponent with this one.
    pub const fn a_move_earlier(self) -> Self {
        match self {
            Self::Loss(moves) => Self::win(moves + 1),
            Self::Draw => Self::Draw,
            Self::Win(Reverse(moves)) => Self::Loss(moves + 1),
        }
    }

    /// The fate if only `limit` moves remain. A win or loss that takes longer becomes a draw.
    pub const fn within(self, limit: u8) -> Self {
        match self {
            Self::Loss(moves) | Self::Win(Reverse(moves)) if moves > limit => Self::Draw,
            _ => self,
        }
    }
}

/// The solved game, computed on first use.
pub static TABLE: LazyLock<FateTable> = LazyLock::new(FateTable::solve);

/// For each position, how many moves best play takes to make a line. The last of them is the
/// winner's, so an odd number is a win for the player to move.
pub struct FateTable(Vec<u8>);

impl FateTable {
    fn solve() -> Self {
        let mut table = Self(vec![UNSEEN; SLOTS]);
        let mut unsettled = table.explore();
        for moves in 1.. {
            let count = unsettled.len();
            unsettled.retain(|&position| !table.settle(position, moves));
            if unsettled.len() == count {
                break;
            }
        }
        table
    }

    /// The fate of the player to move.
    pub fn fate(&self, position: Vanishing) -> Fate {
        let unlimited = match self.0[slot(position)] {
            UNSEEN | UNSETTLED => Fate::Draw,
            moves if moves % 2 == 1 => Fate::win(moves),
            moves => Fate::Loss(moves),
        };
        unlimited.within(position.moves_left())
    }

    /// Each legal move, and the fate of the player who makes it.
    pub fn moves(&self, position: Vanishing) -> impl Iterator<Item = (Square, Fate)> + Clone {
        let fate = move |square| self.fate(position.after(square)).a_move_earlier();
        position.playable().iter().map(move |square| (square, fate(square)))
    }

    /// Marks every reachable position, and returns the unfinished ones. The search is breadth
    /// first, so it meets each position long before the move limit.
    fn explore(&mut self) -> Vec<Vanishing> {
        let (mut open, mut visited) = (vec![Vanishing::default()], 0);
        while let Some(&position) = open.get(visited) {
            for next in position.playable().iter().map(|square| position.after(square)) {
                let entry = &mut self.0[slot(next)];
                if next.ending().is_some() {
                    *entry = 0;
                } else if *entry == UNSEEN {
                    *entry = UNSETTLED;
                    open.push(next);
                }
            }
            visited += 1;
        }
        open
    }

    /// If best play from `position` makes a line in exactly `moves` moves, records that and returns
    /// true.
    fn settle(&mut self, position: Vanishing, moves: u8) -> bool {
        let mut replies =
            position.playable().iter().map(|square| self.0[slot(position.after(square))]);
        let ends = if moves % 2 == 1 {
            replies.any(|reply| reply == moves - 1)
        } else {
            replies.all(|reply| reply < moves && reply % 2 == 1)
        };
        if ends {
            self.0[slot(position)] = moves;
        }
        ends
    }
}

/// A position's index in the table: its marks in order of age, as the digits 1 to 9 of a number in
/// base nine. It doesn't matter which player is X, so swapping X and O gives the same slot.
fn slot(position: Vanishing) -> usize {
    position.marks().iter().fold(0, |slot, square| slot * 9 + square.index() + 1)
}
