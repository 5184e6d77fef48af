//! Three by three, which is all that Vanishing has and what Ultimate is made of twice over.
//!
//! ```text
//! 0 1 2
//! 3 4 5
//! 6 7 8
//! ```

use std::ops::{BitAnd, BitOr, Sub};

use super::Cell;

/// One of the nine places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

/// A set of squares, one bit to each. It iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares(u16);

/// For each set, the squares outside it that would give it a line.
static FINISHERS: [u16; 512] = {
    let mut table = [0; 512];
    let mut pair = 0;
    while pair < table.len() * Squares::LINES.len() {
        let (set, line) = (pair / Squares::LINES.len(), pair % Squares::LINES.len());
        let missing = Squares::LINES[line].0 & !(set as u16);
        if missing.count_ones() == 1 {
            table[set] |= missing;
        }
        pair += 1;
    }
    table
};

impl Squares {
    pub const ALL: Self = Self(0o777);

    /// An octal digit is a row, with the top row last.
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

    pub const fn bits(self) -> u16 {
        self.0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    /// The other squares that would finish a line of these.
    pub fn finishers(self) -> Self {
        Self(FINISHERS[usize::from(self.0 & Self::ALL.0)])
    }

    /// The lines that lie wholly within the set.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        Self::LINES.into_iter().filter(move |&line| (line - self).is_empty())
    }

    pub fn iter(self) -> impl Iterator<Item = Square> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let square = Square(rest.trailing_zeros() as u8);
            rest &= rest.checked_sub(1)?;
            Some(square)
        })
    }
}

impl From<Square> for Squares {
    fn from(square: Square) -> Self {
        Self(1 << square.0)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().map(Self::from).fold(Self::default(), BitOr::bitor)
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Squares {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
