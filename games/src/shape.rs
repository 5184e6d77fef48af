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

/// Parses cells separated by spaces or commas. Passing a `shape` also accepts the forms that people
/// type: run together (`h8h9`), numbered (`1. h8 h9`), and on 3x3 the digits 1 to 9, row by row.
pub fn read_cells(
    text: &str,
    shape: Option<Shape>,
) -> impl Iterator<Item = Result<Cell, ParseCellError>> {
    let words = text.split(',').flat_map(str::split_whitespace);
    let words = words.flat_map(move |word| match shape {
        Some(_) => split_moves(without_move_number(word)),
        None => vec![word],
    });
    words.map(move |word| match word.as_bytes() {
        [digit @ b'1'..=b'9'] if shape == Some(Shape::THREE_BY_THREE) => {
            Ok(Cell::new((digit - b'1') / 3, (digit - b'1') % 3))
        }
        _ => word.parse(),
    })
}

/// Drops a number such as `1.`, `1...` or `1)` from the start of `word`.
fn without_move_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|it: char| it.is_ascii_digit());
    let is_numbered = after_digits.len() < word.len() && after_digits.starts_with(['.', ')']);
    if is_numbered { after_digits.trim_start_matches(['.', ')']) } else { word }
}

/// Splits `h8h9` before each letter that follows a cell. Anything else stays whole, so that an
/// error message quotes what was written.
fn split_moves(mut word: &str) -> Vec<&str> {
    let mut moves = Vec::new();
    while !word.is_empty() {
        let next_letter = word.match_indices(|it: char| it.is_ascii_alphabetic()).nth(1);
        let split = next_letter.map(|(at, _)| word.split_at(at));
        let (first, rest) =
            split.filter(|(it, _)| it.parse::<Cell>().is_ok()).unwrap_or((word, ""));
        moves.push(first);
        word = rest;
    }
    moves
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
    /// The eight symmetries of a square grid, or the four of an oblong one. The first is the
    /// identity.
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
