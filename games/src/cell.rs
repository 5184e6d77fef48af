use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A place on a board, counted from zero at the top left. It is written as a column letter and a
/// row number: the middle of a 3x3 board is `b2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell in that row and column, whether or not a board is large enough to have it.
    #[inline(always)]
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The row, from zero at the top.
    #[inline(always)]
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column, from zero at the left.
    #[inline(always)]
    pub const fn column(self) -> u8 {
        self.column
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = ('a'..='z').nth(self.column.into()).unwrap_or('?');
        write!(f, "{letter}{}", u16::from(self.row) + 1)
    }
}

/// The text is not a letter followed by a row number.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a cell: write a column letter and a row number, such as b2")]
pub struct ParseCellError(String);

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (letter, number) = text.split_at_checked(1)?;
            let letter = letter.bytes().find(u8::is_ascii_alphabetic)?;
            let row = number.parse::<u8>().ok().filter(|_| !number.starts_with('+'))?;
            Some(Self::new(row.checked_sub(1)?, letter.to_ascii_lowercase() - b'a'))
        };
        parse().ok_or_else(|| ParseCellError(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_reads_back_as_it_is_written() {
        assert_eq!("c2".parse(), Ok(Cell::new(1, 2)));
        assert_eq!("C2".parse(), Ok(Cell::new(1, 2)));
        assert_eq!(Cell::new(1, 2).to_string(), "c2");
    }

    #[test]
    fn other_text_is_not_a_cell() {
        for text in ["", "b", "2", "2b", "b0", "b+2", "b-1", "b999", "é1", "bb2"] {
            assert!(text.parse::<Cell>().is_err(), "{text}");
        }
    }
}
