//! How far one player's line could reach from a cell, and which of those cells the player holds.

use super::rules::LINE;

/// The most cells on one side of a cell that can be in a line with it.
pub const REACH: u8 = LINE - 1;

/// The cells on one side of a cell, as far as the edge or an opposing mark. Each has a bit, nearest
/// first, which is set if the player holds it. One more set bit marks the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ray(u8);

impl Ray {
    pub const COUNT: usize = (2 << REACH) - 1;

    /// Every ray, in the order of [`Self::index`]. Adding a mark makes a later ray.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=Self::COUNT as u8).map(Self)
    }

    pub const fn empty(length: u8) -> Self {
        Self(1 << length)
    }

    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub const fn length(self) -> u8 {
        self.0.ilog2() as u8
    }

    /// How many of the nearest cells the player holds, without a gap.
    pub fn unbroken(self) -> u8 {
        self.length().min(self.0.trailing_ones() as u8)
    }

    /// The places of the empty cells, where 0 is the nearest.
    pub fn gaps(self) -> impl Iterator<Item = u8> + Clone {
        (0..self.length()).filter(move |place| self.0 >> place & 1 == 0)
    }

    /// The ray once the player has a mark at `place`.
    pub const fn marked(self, place: u8) -> Self {
        if place < self.length() { Self(self.0 | 1 << place) } else { self }
    }

    /// The ray once the opponent has a mark at `place`.
    pub const fn blocked(self, place: u8) -> Self {
        if place < self.length() { Self((self.0 % (1 << place)) | 1 << place) } else { self }
    }
}
