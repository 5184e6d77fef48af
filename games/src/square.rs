//! The squares of a 3x3 grid. Vanishing is played on one such grid, and Ultimate uses them both for
//! its small boards and for the cells within each.
//!
//! ```text
//! 0 1 2
//! 3 4 5
//! 6 7 8
//! ```

use serde::{Deserialize, Serialize};

use super::cells::Place;
use super::{Cell, Cells};

/// One of the nine places.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Square(u8);

impl Square {
    pub const MIDDLE: Self = Self(4);

    /// The square that `cell` is, on a grid of 3x3.
    pub const fn of(cell: Cell) -> Option<Self> {
        let fits = cell.row() < 3 && cell.column() < 3;
        if fits { Some(Self(cell.row() * 3 + cell.column())) } else { None }
    }

    pub const fn cell(self) -> Cell {
        Cell::new(self.0 / 3, self.0 % 3)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Place for Square {
    type Bits = u16;

    #[inline(always)]
    fn widen(bits: u16) -> u64 {
        bits as u64
    }

    #[inline(always)]
    fn narrow(bits: u64) -> u16 {
        bits as u16
    }

    #[inline(always)]
    fn bit(self) -> u64 {
        1 << self.0
    }

    #[inline(always)]
    fn at(bit: u8) -> Self {
        Self(bit)
    }
}

/// For each set, the squares outside it that would give it a line.
static FINISHERS: [u16; 512] = {
    let mut table = [0; 512];
    let mut pair = 0;
    while pair < table.len() * Cells::LINES.len() {
        let (set, line) = (pair / Cells::LINES.len(), pair % Cells::LINES.len());
        let missing = Cells::LINES[line].0 & !(set as u16);
        if missing.count_ones() == 1 {
            table[set] |= missing;
        }
        pair += 1;
    }
    table
};

impl Cells<Square> {
    pub const ALL: Self = Self(0o777);

    /// The eight lines. Each octal digit is one row, and the last digit is the top row.
    pub const LINES: [Self; 8] = [
        Self(0o007),
        Self(0o070),
        Self(0o700),
        Self(0o111),
        Self(0o222),
        Self(0o444),
        Self(0o421),
        Self(0o124),
    ];

    /// The squares outside this set that would complete a line with it.
    pub fn finishers(self) -> Self {
        Self(FINISHERS[usize::from(self.0 & Self::ALL.0)])
    }

    /// The lines that lie wholly within the set.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        Self::LINES.into_iter().filter(move |&line| (line - self).is_empty())
    }
}
