use serde::{Deserialize, Serialize};

use super::Cell;

/// What a player writes in a cell. X always moves first.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    Serialize,
    Deserialize,
)]
#[strum(ascii_case_insensitive)]
pub enum Mark {
    /// The cross.
    #[default]
    X,
    /// The nought.
    O,
}

impl Mark {
    /// Both marks, in the order in which they move.
    pub const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The opponent's mark.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ending {
    /// This mark made a line.
    Win(Mark),
    /// A tie: there is nowhere left to play.
    NoMoveLeft,
    /// A tie, called early: no way of playing on gives either player a line.
    NoLinePossible,
    /// A tie: the round has had as many moves as it may.
    MoveLimit,
}

impl Ending {
    /// The mark that won, if one did.
    pub const fn winner(self) -> Option<Mark> {
        if let Self::Win(mark) = self { Some(mark) } else { None }
    }
}

/// A straight line to draw over the grid, from the middle of one cell to the middle of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stroke {
    /// The end that comes first in reading order.
    pub from: Cell,
    /// The other end.
    pub to: Cell,
    /// Whose line it is, or would be.
    pub mark: Mark,
}

impl Stroke {
    /// The stroke from the first of `cells` to the last.
    pub(super) fn over(mut cells: impl Iterator<Item = Cell>, mark: Mark) -> Option<Self> {
        Some(Self { from: cells.next()?, to: cells.last()?, mark })
    }

    /// The cells that it passes through.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let towards = |from: u8, to: u8| from + u8::from(from < to) - u8::from(from > to);
        std::iter::successors(Some(self.from), move |&cell| {
            let row = towards(cell.row(), self.to.row());
            let column = towards(cell.column(), self.to.column());
            (cell != self.to).then_some(Cell::new(row, column))
        })
    }
}
