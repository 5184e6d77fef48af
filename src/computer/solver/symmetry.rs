//! **Symmetry.** If a reflection or a turn leaves every mark where it is, it carries each move to
//! one of the same value, and only one of the two needs a search.

use crate::game::{Board, Cell, Cells, Mark, Shape};

/// One of the eight ways to lay a square on itself.
#[derive(Clone, Copy, Debug)]
struct Symmetry {
    shape: Shape,
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Symmetry {
    /// All that fit `shape`, except the one that moves nothing.
    fn all(shape: Shape) -> impl Iterator<Item = Self> {
        let count = if shape.rows() == shape.columns() { 8 } else { 4 };
        (1..count).map(move |bits| Self {
            shape,
            flips_rows: bits & 1 != 0,
            flips_columns: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    fn image(self, cell: Cell) -> Cell {
        let flip = |flips, size, index| if flips { size - 1 - index } else { index };
        let row = flip(self.flips_rows, self.shape.rows(), cell.row());
        let column = flip(self.flips_columns, self.shape.columns(), cell.column());
        if self.transposes { Cell::new(column, row) } else { Cell::new(row, column) }
    }

    fn preserves(self, cells: Cells) -> bool {
        cells.iter().all(|cell| cells.contains(self.image(cell)))
    }
}

/// Symmetries of a position. A few moves from the root none is left, and they cost nothing.
#[derive(Debug)]
pub struct Symmetries(Vec<Symmetry>);

impl Symmetries {
    pub fn of(board: &Board) -> Self {
        let marks = Mark::BOTH.map(|mark| board.cells_of(mark));
        let holds = |symmetry: &Symmetry| marks.iter().all(|&cells| symmetry.preserves(cells));
        Self(Symmetry::all(board.shape()).filter(holds).collect())
    }

    /// Those that survive a move in `cell`.
    pub fn after(&self, cell: Cell) -> Self {
        Self(self.0.iter().copied().filter(|symmetry| symmetry.image(cell) == cell).collect())
    }

    /// The first in reading order of `cell` and its images.
    pub fn first_image(&self, cell: Cell) -> Cell {
        self.0.iter().map(|symmetry| symmetry.image(cell)).fold(cell, Cell::min)
    }

    /// One cell from each group of images among `cells`.
    pub fn distinct(&self, cells: Cells) -> Cells {
        if self.0.is_empty() {
            cells
        } else {
            cells.iter().map(|cell| self.first_image(cell)).collect()
        }
    }
}
