use std::ops::{BitAnd, BitOr, Sub};

use crate::game::Cell;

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
///
/// `&`, `|` and `-` combine sets:
///
/// ```
/// use tic_tac_toe::game::{Cell, Shape};
///
/// let rim = Shape::CLASSIC.cells() - Cell::new(1, 1).into();
/// assert_eq!(rim.len(), 8);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells(u64);

impl Cells {
    const STRIDE: u8 = 8;

    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    pub(crate) const fn but_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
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
    fn from(cell: Cell) -> Self {
        let (row, column) = (cell.row(), cell.column());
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
