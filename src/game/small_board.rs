//! The words for Ultimate's nine small boards.

use std::fmt;

use super::squares::{Square, Squares};
use super::{Cell, Mark};

/// One of the nine blocks of 3x3 in a grid of 9x9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SmallBoard(pub(crate) Square);

/// How things stand in a small board. One that is won or full is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Nobody has a line there, and a cell is free.
    Open,
    /// This mark made a line there.
    Won(Mark),
    /// It filled up with no line, and counts for nobody.
    Full,
}

/// Where a move sends the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// To this small board.
    Only(SmallBoard),
    /// To one that is closed, so that they may play in any that is open.
    Anywhere,
}

impl SmallBoard {
    /// All nine, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        Squares::ALL.iter().map(Self)
    }

    /// The one that holds `cell`.
    pub fn of(cell: Cell) -> Option<Self> {
        Square::of(Cell::new(cell.row() / 3, cell.column() / 3)).map(Self)
    }

    /// Its place in reading order, from 0 to 8.
    pub const fn index(self) -> usize {
        self.0.index()
    }

    /// Its nine cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        Squares::ALL.iter().map(move |square| self.cell(square))
    }

    pub(crate) const fn cell(self, square: Square) -> Cell {
        let (outer, inner) = (self.0.cell(), square.cell());
        Cell::new(outer.row() * 3 + inner.row(), outer.column() * 3 + inner.column())
    }
}

impl fmt::Display for SmallBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.0.cell();
        let row = ["top", "middle", "bottom"][usize::from(place.row())];
        let column = ["left", "middle", "right"][usize::from(place.column())];
        if row == column { f.write_str(row) } else { write!(f, "{row} {column}") }
    }
}
