//! The bit set of cells that the games' searches are built on.
//!
//! Its operations are inlined even in a debug build, where they are most of a test's time.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use super::Cell;

/// A board location that maps to one bit of an integer. `Bits` is that integer's type, so each game
/// can use the smallest that fits.
pub trait Place: Copy {
    type Bits: Copy + Debug + Eq + Hash + Serialize + for<'de> Deserialize<'de>;

    fn widen(bits: Self::Bits) -> u64;
    fn narrow(bits: u64) -> Self::Bits;
    fn bit(self) -> u64;
    fn at(bit: u8) -> Self;
}

/// A set of places, which iterates in reading order. `&`, `|` and `-` combine sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Cells<P: Place = Cell>(pub P::Bits);

impl<P: Place> Cells<P> {
    #[inline(always)]
    pub fn len(self) -> usize {
        P::widen(self.0).count_ones() as usize
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        P::widen(self.0) == 0
    }

    #[inline(always)]
    pub fn but_first(self) -> Self {
        Self(P::narrow(P::widen(self.0) & P::widen(self.0).wrapping_sub(1)))
    }

    /// Quicker than counting, where the processor has no instruction for that.
    #[inline(always)]
    pub fn is_one_at_most(self) -> bool {
        self.but_first().is_empty()
    }

    #[inline(always)]
    pub fn contains(self, place: P) -> bool {
        P::widen(self.0) & place.bit() != 0
    }

    #[inline(always)]
    pub fn iter(self) -> Places<P> {
        Places(self)
    }
}

/// An iterator over the places in a set.
#[derive(Clone)]
pub struct Places<P: Place>(Cells<P>);

impl<P: Place> Iterator for Places<P> {
    type Item = P;

    #[inline(always)]
    fn next(&mut self) -> Option<P> {
        let rest = P::widen(self.0.0);
        if rest == 0 {
            return None;
        }
        self.0 = Cells(P::narrow(rest & (rest - 1)));
        Some(P::at(rest.trailing_zeros() as u8))
    }
}

impl<P: Place> Default for Cells<P> {
    #[inline(always)]
    fn default() -> Self {
        Self(P::narrow(0))
    }
}

impl<P: Place> From<P> for Cells<P> {
    #[inline(always)]
    fn from(place: P) -> Self {
        Self(P::narrow(place.bit()))
    }
}

impl<P: Place> FromIterator<P> for Cells<P> {
    fn from_iter<I: IntoIterator<Item = P>>(places: I) -> Self {
        places.into_iter().fold(Self::default(), |set, place| set | place.into())
    }
}

impl<P: Place> BitAnd for Cells<P> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(P::narrow(P::widen(self.0) & P::widen(other.0)))
    }
}

impl<P: Place> BitOr for Cells<P> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(P::narrow(P::widen(self.0) | P::widen(other.0)))
    }
}

impl<P: Place> Sub for Cells<P> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(P::narrow(P::widen(self.0) & !P::widen(other.0)))
    }
}

/// Each row takes eight bits, so a set holds only cells in the first eight rows and columns.
impl Place for Cell {
    type Bits = u64;

    #[inline(always)]
    fn widen(bits: u64) -> u64 {
        bits
    }

    #[inline(always)]
    fn narrow(bits: u64) -> u64 {
        bits
    }

    #[inline(always)]
    fn bit(self) -> u64 {
        let (row, column) = (self.row(), self.column());
        if row < 8 && column < 8 { 1 << (row * 8 + column) } else { 0 }
    }

    #[inline(always)]
    fn at(bit: u8) -> Self {
        Self::new(bit / 8, bit % 8)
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
