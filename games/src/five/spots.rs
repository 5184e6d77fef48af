//! Cells as the search has them: one byte each, and sets of 256 bits.

use super::rays::REACH;
use super::rules::{DIRECTIONS, LINE};
use crate::Cell;

/// One of the 32 cells that can be in a line with a cell.
#[derive(Clone, Copy, Debug)]
pub struct Neighbour(u8);

impl Neighbour {
    /// How many there are along one line: first those behind the cell, then those ahead of it.
    pub const IN_LINE: usize = 2 * REACH as usize;

    const OFFSETS: [i8; 32] = {
        let (mut offsets, mut index) = ([0; 32], 0);
        while index < offsets.len() {
            let (down, across) = DIRECTIONS[index / Self::IN_LINE];
            let steps = [-1, -2, -3, -4, 1, 2, 3, 4][index % Self::IN_LINE];
            offsets[index] = (down * 16 + across) * steps;
            index += 1;
        }
        offsets
    };

    /// The members of a set that has a byte for each direction, and a bit for each place in line.
    #[inline(always)]
    pub fn each_of(mut set: u32) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let first = (set != 0).then_some(Self(set.trailing_zeros() as u8));
            set &= set.wrapping_sub(1);
            first
        })
    }

    /// An index into [`DIRECTIONS`].
    #[inline(always)]
    pub const fn direction(self) -> usize {
        self.0 as usize / Self::IN_LINE % DIRECTIONS.len()
    }

    #[inline(always)]
    pub const fn place_in_line(self) -> usize {
        self.0 as usize % Self::IN_LINE
    }

    /// This neighbour of `spot`. It must be on the board.
    #[inline(always)]
    pub const fn of(self, spot: Spot) -> Spot {
        Spot(spot.0.wrapping_add_signed(Self::OFFSETS[self.0 as usize % Self::OFFSETS.len()]))
    }
}

/// A cell packed into a byte, sixteen to a row, so that indexing a 256-entry array needs no bounds
/// check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot(pub u8);

impl Spot {
    pub const fn of(cell: Cell) -> Self {
        Self(cell.row() << 4 | cell.column())
    }

    pub const fn cell(self) -> Cell {
        Cell::new(self.0 >> 4, self.0 & 15)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether `self` and `other` can both be part of one line of five cells.
    pub fn is_in_line_with(self, other: Self) -> bool {
        let (one, other) = (self.cell(), other.cell());
        let (down, across) =
            (one.row().abs_diff(other.row()), one.column().abs_diff(other.column()));
        down.max(across) < LINE && (down == 0 || across == 0 || down == across)
    }
}

/// A set of spots. Iterating removes them from the set in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spots([u64; 4]);

impl Spots {
    /// A set from the bits of each row.
    #[inline(always)]
    pub fn in_rows(row: impl Fn(usize) -> u16) -> Self {
        let bits = |index: usize| u64::from(row(index)) << (index % 4 * 16);
        let word = |top: usize| bits(top) | bits(top + 1) | bits(top + 2) | bits(top + 3);
        Self([word(0), word(4), word(8), word(12)])
    }

    #[inline(always)]
    pub fn toggle(&mut self, spot: Spot) {
        self.0[spot.index() / 64] ^= 1 << (spot.0 % 64);
    }

    #[inline(always)]
    pub fn contains(&self, spot: Spot) -> bool {
        self.0[spot.index() / 64] >> (spot.0 % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline(always)]
    pub fn first(mut self) -> Option<Spot> {
        self.next()
    }

    #[inline(always)]
    pub fn or(self, Self([e, f, g, h]): Self) -> Self {
        let [a, b, c, d] = self.0;
        Self([a | e, b | f, c | g, d | h])
    }

    #[inline(always)]
    pub fn and(self, Self([e, f, g, h]): Self) -> Self {
        let [a, b, c, d] = self.0;
        Self([a & e, b & f, c & g, d & h])
    }
}

impl Iterator for Spots {
    type Item = Spot;

    #[inline(always)]
    fn next(&mut self) -> Option<Spot> {
        let mut first = 0_u8;
        for word in &mut self.0 {
            if *word != 0 {
                let spot = Spot(first + word.trailing_zeros() as u8);
                *word &= *word - 1;
                return Some(spot);
            }
            first = first.wrapping_add(64);
        }
        None
    }
}

impl FromIterator<Spot> for Spots {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut set = Self::default();
        spots.into_iter().for_each(|spot| set.0[spot.index() / 64] |= 1 << (spot.0 % 64));
        set
    }
}
