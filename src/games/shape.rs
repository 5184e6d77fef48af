use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, ParseCellError};

/// The size of a grid and how many in a row win, written rows x columns x line: `3x3x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Shape {
    pub(super) rows: u8,
    pub(super) columns: u8,
    pub(super) line: u8,
}

impl Shape {
    pub(super) const THREE_BY_THREE: Self = Self::new(3, 3, 3);

    pub(super) const fn new(rows: u8, columns: u8, line: u8) -> Self {
        Self { rows, columns, line }
    }

    pub(super) const fn contains(self, cell: Cell) -> bool {
        cell.row() < self.rows && cell.column() < self.columns
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let row = move |row| (0..self.columns).map(move |column| Cell::new(row, column));
        (0..self.rows).flat_map(row)
    }
}

/// Reads cells as people type them, apart by spaces or commas. If the `shape` is known to be 3x3,
/// 1 to 9 go by rows.
pub fn read_cells(
    text: &str,
    shape: Option<Shape>,
) -> impl Iterator<Item = Result<Cell, ParseCellError>> {
    text.split(',').flat_map(str::split_whitespace).map(move |word| match word.as_bytes() {
        [digit @ b'1'..=b'9'] if shape == Some(Shape::THREE_BY_THREE) => {
            Ok(Cell::new((digit - b'1') / 3, (digit - b'1') % 3))
        }
        _ => word.parse(),
    })
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}x{}", self.rows, self.columns, self.line)
    }
}

/// A way to turn or mirror a grid onto itself, which changes how a position looks and nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    shape: Shape,
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Symmetry {
    /// Eight for a square and four for an oblong. The first moves nothing.
    pub fn all(shape: Shape) -> impl Iterator<Item = Self> {
        let count = if shape.rows == shape.columns { 8 } else { 4 };
        (0..count).map(move |bits| Self {
            shape,
            flips_rows: bits & 1 != 0,
            flips_columns: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    /// Where `cell` lands.
    pub fn image(self, cell: Cell) -> Cell {
        let flip = |flips, size, index| if flips { size - 1 - index } else { index };
        let row = flip(self.flips_rows, self.shape.rows, cell.row());
        let column = flip(self.flips_columns, self.shape.columns, cell.column());
        if self.transposes { Cell::new(column, row) } else { Cell::new(row, column) }
    }
}
