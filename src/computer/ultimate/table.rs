//! What a search has learned, so that it need not learn it again by another order of moves, and can
//! try the best move first when it comes back to look deeper.

use super::score::{Score, WON};
use crate::game::squares::Squares;
use crate::game::{Mark, Spot, Ultimate};

/// 16 bytes each: 1 MiB.
const MOST_SLOTS: u32 = 1 << 16;

/// The score of a position lies from `least` to `most`, looking `depth` moves ahead.
#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    pub least: Score,
    pub most: Score,
    pub depth: u8,
    pub best: Spot,
}

impl Entry {
    /// What is known from a search between `low` and `high` that came to `score`.
    pub const fn new(score: Score, low: Score, high: Score, depth: u8, best: Spot) -> Self {
        let least = if score > low { score } else { -WON };
        let most = if score < high { score } else { WON };
        Self { least, most, depth, best }
    }

    /// What a search between `low` and `high` would come to, if that is known.
    pub fn answer(self, low: Score, high: Score) -> Option<Score> {
        if self.most <= low {
            Some(self.most)
        } else {
            (self.least >= high || self.least == self.most).then_some(self.least)
        }
    }
}

/// A 64-bit hash of a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Key(u64);

impl Key {
    pub fn of(position: &Ultimate) -> Self {
        let mut hash = u64::from(position.playable().bits());
        for board in Squares::ALL.iter() {
            let (crosses, noughts) =
                (position.marks(board, Mark::X), position.marks(board, Mark::O));
            hash ^= u64::from(crosses.bits()) << 9 | u64::from(noughts.bits()) << 18;
            hash = hash.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            hash ^= hash >> 32;
        }
        Self(hash)
    }
}

/// A new entry replaces whatever is in its slot.
pub struct Table(Vec<(Key, Entry)>);

impl Table {
    /// A table for a search of that many positions, most of which are not worth remembering.
    pub fn for_budget(budget: u32) -> Self {
        let slots = (budget / 8).min(MOST_SLOTS).next_power_of_two();
        Self(vec![Default::default(); slots as usize])
    }

    pub fn get(&self, key: Key) -> Option<Entry> {
        let (stored, entry) = self.0[self.slot(key)];
        (stored == key).then_some(entry)
    }

    pub fn insert(&mut self, key: Key, entry: Entry) {
        let slot = self.slot(key);
        self.0[slot] = (key, entry);
    }

    fn slot(&self, key: Key) -> usize {
        key.0 as usize & (self.0.len() - 1)
    }
}
