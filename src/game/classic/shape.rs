use std::fmt;
use std::str::FromStr;

use super::{Cells, Line};
use crate::game::Cell;

/// The size of a board and how many in a row win, written rows x columns x line: `3x3x3`.
///
/// ```
/// use tic_tac_toe::game::Shape;
///
/// let shape: Shape = "4x4x4".parse()?;
/// assert_eq!(shape.lines().count(), 10);
/// # Ok::<(), tic_tac_toe::game::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    rows: u8,
    columns: u8,
    line: u8,
}

/// Why there is no such board.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// The text is not three numbers, nor two that imply the third.
    #[error("write it as rows x columns x line, such as 4x4x4")]
    Unreadable,
    /// A side is too short or too long.
    #[error("a board has 3 to 7 rows and 3 to 7 columns")]
    Side,
    /// The line is too short, or too long to fit.
    #[error("a line is at least 3 cells long and must fit on the board")]
    Line,
}

impl Shape {
    const SHORTEST_LINE: u8 = 3;

    /// Three in a row on 3x3.
    pub const CLASSIC: Self = Self::constant::<3, 3, 3>();

    /// A board with sides of 3 to 7, on which `line` in a row win.
    pub const fn new(rows: u8, columns: u8, line: u8) -> Result<Self, ShapeError> {
        if !matches!((rows, columns), (3..=7, 3..=7)) {
            Err(ShapeError::Side)
        } else if line < Self::SHORTEST_LINE || (line > rows && line > columns) {
            Err(ShapeError::Line)
        } else {
            Ok(Self { rows, columns, line })
        }
    }

    /// [`Self::new`] for constants: an impossible board fails the build.
    pub(crate) const fn constant<const ROWS: u8, const COLUMNS: u8, const LINE: u8>() -> Self {
        const {
            assert!(Self::new(ROWS, COLUMNS, LINE).is_ok());
            Self { rows: ROWS, columns: COLUMNS, line: LINE }
        }
    }

    /// How many rows there are.
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// How many columns there are.
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// How many in a row win.
    pub const fn line(self) -> u8 {
        self.line
    }

    /// Whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row() < self.rows && cell.column() < self.columns
    }

    /// Every cell.
    pub fn cells(self) -> Cells {
        let row = |row| (0..self.columns).map(move |column| Cell::new(row, column));
        (0..self.rows).flat_map(row).collect()
    }

    /// Every line that wins, in the reading order of their first cells.
    pub fn lines(self) -> impl Iterator<Item = Line> + Clone {
        let from = move |first| Line::DIRECTIONS.map(|way| Line::new(first, way, self.line));
        self.cells().iter().flat_map(from).flatten().filter(move |line| self.contains(line.last()))
    }
}

impl Default for Shape {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}x{}", self.rows, self.columns, self.line)
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    /// Reads `4x4x4`, `4X4X4` or `4×4×4`, and the short forms `3x3`, `3x5`, `4x4`, `5x5` and `6x6`.
    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let number = |part: &str| {
            let wide: u64 = part.trim().parse().ok()?;
            Some(u8::try_from(wide).unwrap_or(u8::MAX))
        };
        let numbers: Option<Vec<u8>> = text.split(['x', 'X', '×']).map(number).collect();
        match *numbers.unwrap_or_default() {
            [rows, columns, line] => Self::new(rows, columns, line),
            [3, columns @ (3 | 5)] => Self::new(3, columns, 3),
            [rows @ 4..=6, columns] if rows == columns => Self::new(rows, columns, 4),
            [rows, columns] => {
                Self::new(rows, columns, Self::SHORTEST_LINE).and(Err(ShapeError::Unreadable))
            }
            _ => Err(ShapeError::Unreadable),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_is_read_as_people_type_it() {
        for text in ["5x5x4", "5X5X4", "5×5×4", " 5 x 5 x 4 ", "5x5"] {
            assert_eq!(text.parse::<Shape>().unwrap().to_string(), "5x5x4");
        }
    }

    #[test]
    fn five_sizes_imply_their_line() {
        let sizes =
            (3..=7).flat_map(|rows| (3..=7).map(move |columns| format!("{rows}x{columns}")));
        let shapes = sizes.filter_map(|size| Some(size.parse::<Shape>().ok()?.to_string()));
        assert_eq!(shapes.collect::<Vec<_>>(), ["3x3x3", "3x5x3", "4x4x4", "5x5x4", "6x6x4"]);
    }

    #[test]
    fn rows_come_before_columns() {
        let shape: Shape = "3x5x4".parse().unwrap();
        assert_eq!((shape.rows(), shape.columns(), shape.line()), (3, 5, 4));
    }

    #[test]
    fn an_impossible_shape_says_what_is_wrong() {
        for (text, error) in [
            ("2x3x3", ShapeError::Side),
            ("3x8x3", ShapeError::Side),
            ("300x3x3", ShapeError::Side),
            ("9x9", ShapeError::Side),
            ("3x3x2", ShapeError::Line),
            ("3x4x5", ShapeError::Line),
            ("7x7", ShapeError::Unreadable),
            ("3x3x3x3", ShapeError::Unreadable),
            ("", ShapeError::Unreadable),
        ] {
            assert_eq!(text.parse::<Shape>(), Err(error), "{text}");
        }
    }

    #[test]
    fn lines_run_in_four_directions_and_stay_on_the_board() {
        for (text, count) in
            [("3x3x3", 8), ("3x5x3", 20), ("3x5x4", 6), ("6x6x4", 54), ("7x7x7", 16)]
        {
            let shape: Shape = text.parse().unwrap();
            assert_eq!(shape.lines().count(), count, "{text}");
            assert!(
                shape
                    .lines()
                    .all(|line| (line.cells() & shape.cells()).len() == usize::from(shape.line()))
            );
        }
    }
}
