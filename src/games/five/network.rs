//! The evaluation: a neural network with one hidden layer.
//!
//! Its inputs are how often each pair of runs crosses in an empty cell, and which threats each
//! player could make. The hidden units' sums are linear in those, so a move only has to add what it
//! changes.

use super::runs::Threat;
use super::worth::PAIRS;
use crate::games::points::Points;

pub const UNITS: usize = 16;

/// The sum at which a hidden unit's output is 1. The output stays between 0 and `FULL`.
pub const ONE: i32 = 2_048;
pub const FULL: i32 = 2 * ONE;

/// The cap on an estimate, which keeps estimates well clear of the scores of wins.
const MOST: i32 = 6_000;

/// One weight for each hidden unit.
pub type Row = [i16; UNITS];

/// Each table of inputs has a half for the player to move and a half for the opponent.
#[derive(Clone, Debug)]
pub struct Network {
    pub pairs: [[Row; PAIRS]; 2],
    /// These apply if some cell would make that threat.
    pub threats: [[Row; Threat::COUNT]; 2],
    pub bias: Row,
    /// What each hidden unit's output is worth, in points.
    pub output: Row,
}

const LANES: usize = (u128::BITS / i16::BITS) as usize;

/// A sum for each hidden unit. Eight sums share an integer, so that one addition updates them all:
/// the release profile optimises for size, and so doesn't vectorise loops.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sums([u128; UNITS / LANES]);

impl Sums {
    /// A negative sum borrows from the next lane. Adding this offset repays every such loan.
    const OFFSET: Self = Self([u128::MAX / 0xffff * 0x8000; UNITS / LANES]);

    pub fn of(row: &Row) -> Self {
        let pack = |packed: u128, &sum: &i16| (packed << i16::BITS).wrapping_add_signed(sum.into());
        Self(std::array::from_fn(|word| row[word * LANES..][..LANES].iter().rfold(0, pack)))
    }

    #[inline(always)]
    pub fn plus(self, Self([c, d]): Self) -> Self {
        let [a, b] = self.0;
        Self([a.wrapping_add(c), b.wrapping_add(d)])
    }

    #[inline(always)]
    pub fn minus(self, Self([c, d]): Self) -> Self {
        let [a, b] = self.0;
        Self([a.wrapping_sub(c), b.wrapping_sub(d)])
    }

    /// The network's estimate for the player to move.
    #[inline(always)]
    pub fn estimate(self, output: &Row) -> Points {
        let mut total = 0;
        for (word, weights) in self.plus(Self::OFFSET).0.iter().zip(output.as_chunks::<LANES>().0) {
            for (lane, &weight) in word.to_le_bytes().as_chunks().0.iter().zip(weights) {
                let sum = i32::from(u16::from_le_bytes(*lane)) - 0x8000;
                total += sum.clamp(0, FULL) * i32::from(weight);
            }
        }
        (total / ONE).clamp(-MOST, MOST) as Points
    }
}
