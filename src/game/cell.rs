use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

/// A place on a board, counted from zero at the top left. It is written as a column letter and a
/// row number: the middle of a 3x3 board is `b2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell in that row and column, whether or not a board is large enough to have it.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The row, from zero at the top.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column, from zero at the left.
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

/// A set of cells, which iterates in reading order.
///
/// It is a bitboard with eight bits to a row, so it holds only cells of the first eight rows and
/// columns:
///
/// ```text
///  0  1  2 ..  7
///  8  9 10 .. 15
/// 16 17 18 .. 23
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells(u64);

impl Cells {
    const STRIDE: u8 = 8;

    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    /// How many cells there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `cell` is one of them.
    pub fn contains(self, cell: Cell) -> bool {
        !(self & cell.into()).is_empty()
    }

    /// The cells, in reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let bit = rest.trailing_zeros() as u8;
            rest &= rest.checked_sub(1)?;
            Some(Cell::new(bit / Self::STRIDE, bit % Self::STRIDE))
        })
    }
}

impl From<Cell> for Cells {
    fn from(Cell { row, column }: Cell) -> Self {
        let fits = row < Self::STRIDE && column < Self::STRIDE;
        Self(if fits { 1 << (row * Self::STRIDE + column) } else { 0 })
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().map(Self::from).fold(Self::default(), BitOr::bitor)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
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

    #[test]
    fn a_set_iterates_in_reading_order() {
        let cells = [Cell::new(0, 7), Cell::new(1, 0), Cell::new(7, 7)];
        let set: Cells = cells.into_iter().rev().chain(cells).collect();
        assert_eq!(set.iter().collect::<Vec<_>>(), cells);
    }

    #[test]
    fn a_set_leaves_out_cells_beyond_any_board() {
        assert!(
            Cells::from_iter([Cell::new(0, 8), Cell::new(8, 0), Cell::new(255, 255)]).is_empty()
        );
    }
}
