use super::Cells;
use crate::game::Cell;

/// A straight run of cells: across, down or on a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    first: Cell,
    last: Cell,
    cells: Cells,
}

impl Line {
    /// Rows and columns to the next cell, for each way that a line can run.
    pub(super) const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

    /// The line of `length` cells from `first`, unless it runs off the left edge.
    pub(super) fn new(first: Cell, (down, across): (i8, i8), length: u8) -> Option<Self> {
        let mut line = Self { first, last: first, cells: first.into() };
        for _ in 1..length {
            let row = line.last.row().checked_add_signed(down)?;
            let column = line.last.column().checked_add_signed(across)?;
            line.last = Cell::new(row, column);
            line.cells = line.cells | line.last.into();
        }
        Some(line)
    }

    /// The end that comes first in reading order.
    pub const fn first(self) -> Cell {
        self.first
    }

    /// The other end.
    pub const fn last(self) -> Cell {
        self.last
    }

    /// All of its cells.
    pub const fn cells(self) -> Cells {
        self.cells
    }

    /// The one line that covers both, if `later` carries on from this one.
    pub(super) fn joined(self, later: Self) -> Option<Self> {
        // Lines that only cross share a single cell.
        let overlap = (self.cells & later.cells).len() > 1;
        overlap.then(|| Self { last: later.last, cells: self.cells | later.cells, ..self })
    }
}
