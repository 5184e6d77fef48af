//! **The table.** The transposition table. A position's value follows from what each side's open
//! lines still need, so the key holds nothing else about the board. Positions that differ only in
//! marks that no longer matter share an entry, and so do boards of different shapes.

use std::fmt;

use crate::classic::race::Race;
use crate::classic::side::Side;

/// Each slot takes 8 bytes, so the table takes 4 MiB.
const SLOTS: usize = 1 << 19;

/// What the player to move is trying to achieve. A search only asks whether the aim can be reached,
/// so it stops at the first move that succeeds. Two searches settle a position's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// To force a line.
    Win,
    /// To keep the opponent from forcing one.
    Hold,
}

impl Aim {
    /// The aim that the opponent reaches exactly when the player misses this one.
    pub const fn opposed(self) -> Self {
        match self {
            Self::Win => Self::Hold,
            Self::Hold => Self::Win,
        }
    }
}

/// A 63-bit hash of an [`Aim`] and a [`Race`]. The lowest bit is left clear to store the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RaceHash(u64);

impl RaceHash {
    pub fn new(aim: Aim, race: &Race) -> Self {
        // Sum the hashes, because the needs come in no fixed order.
        let hash = |side: &Side| {
            side.needs.iter().map(|need| scramble(need.cells.0)).fold(0, u64::wrapping_add)
        };
        let question = scramble(hash(&race.mover) ^ (aim as u64 + 1));
        Self(question.wrapping_add(hash(&race.opponent)) & !1)
    }

    const fn slot(self) -> usize {
        (self.0 >> (u64::BITS - SLOTS.ilog2())) as usize
    }
}

/// The finaliser of SplitMix64: each bit of the input changes about half of the output.
const fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// A cache of proved answers. A new entry replaces whatever is in its slot.
#[derive(Default)]
pub struct ProofTable {
    slots: Vec<u64>,
}

impl ProofTable {
    pub fn get(&self, key: RaceHash) -> Option<bool> {
        let entry = self.slots.get(key.slot())?;
        (entry & !1 == key.0).then_some(entry & 1 == 1)
    }

    pub fn insert(&mut self, key: RaceHash, answer: bool) {
        if self.slots.is_empty() {
            self.slots = vec![0; SLOTS];
        }
        self.slots[key.slot()] = key.0 | u64::from(answer);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.slots.as_slice())
    }
}

impl fmt::Debug for ProofTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ProofTable").field("bytes", &self.bytes()).finish()
    }
}
