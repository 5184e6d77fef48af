//! What a search has learned, so that it need not learn it again by another order of moves, and can
//! try the best move first when it comes back to look deeper.

use super::estimate::{Points, WON};
use super::rules::{Spot, Ultimate};
use crate::games::{Cells, Mark};

/// 16 bytes each: 1 MiB.
const MOST_SLOTS: u32 = 1 << 16;

/// The score of a position lies from `least` to `most`, looking `depth` moves ahead.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bounds {
    pub least: Points,
    pub most: Points,
    pub depth: u8,
    pub best: Spot,
}

impl Bounds {
    /// What is known from a search between `low` and `high` that came to `score`.
    pub const fn new(score: Points, low: Points, high: Points, depth: u8, best: Spot) -> Self {
        let least = if score > low { score } else { -WON };
        let most = if score < high { score } else { WON };
        Self { least, most, depth, best }
    }

    /// What a search between `low` and `high` would come to, if that is known.
    pub fn answer(self, low: Points, high: Points) -> Option<Points> {
        if self.most <= low {
            Some(self.most)
        } else {
            (self.least >= high || self.least == self.most).then_some(self.least)
        }
    }
}

/// A 64-bit hash of a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PositionHash(u64);

impl PositionHash {
    pub fn of(position: &Ultimate) -> Self {
        let mut hash = u64::from(position.playable().0);
        for board in Cells::ALL.iter() {
            let (crosses, noughts) =
                (position.marks(board, Mark::X), position.marks(board, Mark::O));
            hash ^= u64::from(crosses.0) << 9 | u64::from(noughts.0) << 18;
            hash = hash.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            hash ^= hash >> 32;
        }
        Self(hash)
    }
}

/// A new entry replaces whatever is in its slot.
pub struct PointsTable(Vec<(PositionHash, Bounds)>);

impl PointsTable {
    /// A table for a search of that many positions, most of which are not worth remembering.
    pub fn for_budget(budget: u32) -> Self {
        let slots = (budget / 8).min(MOST_SLOTS).next_power_of_two();
        Self(vec![Default::default(); slots as usize])
    }

    pub fn get(&self, key: PositionHash) -> Option<Bounds> {
        let (stored, entry) = self.0[self.slot(key)];
        (stored == key).then_some(entry)
    }

    pub fn insert(&mut self, key: PositionHash, entry: Bounds) {
        let slot = self.slot(key);
        self.0[slot] = (key, entry);
    }

    fn slot(&self, key: PositionHash) -> usize {
        key.0 as usize & (self.0.len() - 1)
    }
}
