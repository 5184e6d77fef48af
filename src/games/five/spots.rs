//! Cells as the search has them: one byte each, and sets of 256 bits.

use super::rules::{DIRECTIONS, LINE};
use super::runs::STEPS;
use crate::games::Cell;

/// For each direction and each bit of a sight, the offset to the spot that the bit stands for.
const OFFSETS: [i8; 32] = {
    let (mut offsets, mut index) = ([0; 32], 0);
    while index < offsets.len() {
        let (down, across) = DIRECTIONS[index / 8];
        offsets[index] = (down * 16 + across) * STEPS[index % 8];
        index += 1;
    }
    offsets
};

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

    /// The spot that `bit` of this spot's sight in `direction` stands for. It must be on the board.
    #[inline(always)]
    pub const fn seen(self, direction: usize, bit: u32) -> Self {
        Self(self.0.wrapping_add_signed(OFFSETS[(direction * 8 + bit as usize) % OFFSETS.len()]))
    }
}

/// A set of spots. Iterating removes them from the set in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spots([u64; 4]);

impl Spots {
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
