//! What a mark in an empty cell would make along all four lines together.

use wide::u8x16;

use super::runs::Run;
use super::spots::{Spot, Spots};

/// A set of kinds of threat. A cell has one kind at most.
#[derive(Clone, Copy, Debug, Default)]
pub struct Threat(u8);

impl Threat {
    pub const NONE: Self = Self(0);
    pub const TWO_THREES: Self = Self(1);
    /// A four and nothing else, which leads nowhere once it is blocked.
    pub const BARE_FOUR: Self = Self(2);
    /// A four, and a run that could become the next threat.
    pub const FOUR: Self = Self(4);
    pub const FOUR_AND_THREE: Self = Self(8);
    /// An open four, or two fours: five follows, unless the opponent has five first.
    pub const UNSTOPPABLE: Self = Self(16);
    pub const FIVE: Self = Self(32);

    pub const FORK: Self = Self::TWO_THREES.or(Self::FOUR_AND_THREE);
    pub const USEFUL_FOUR: Self = Self::FOUR.or(Self::FOUR_AND_THREE);
    pub const ANY_FOUR: Self = Self::USEFUL_FOUR.or(Self::BARE_FOUR).or(Self::UNSTOPPABLE);

    /// The tallies of a cell's four runs add up to less than this.
    pub const TALLIES: usize = 1_024;

    /// A number for a run, such that the sum for a cell's four runs tells its threat.
    pub const fn tally(run: Run) -> u16 {
        match run {
            Run::Dead | Run::One | Run::OpenOne | Run::Two => 0,
            Run::OpenTwo | Run::WideTwo | Run::Three => 1,
            Run::OpenThree | Run::WideThree => 5,
            Run::Four => 25,
            Run::OpenFour => 50,
            Run::Five => 225,
        }
    }

    pub const fn of(tallies: usize) -> Self {
        match tallies {
            0..10 => Self::NONE,
            10..25 => Self::TWO_THREES,
            25 => Self::BARE_FOUR,
            26..30 => Self::FOUR,
            30..50 => Self::FOUR_AND_THREE,
            50..225 => Self::UNSTOPPABLE,
            225.. => Self::FIVE,
        }
    }

    const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub const fn includes_any(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// One player's threat in each cell. A row of the board is a vector, so it is read in one step.
#[derive(Clone, Copy, Default)]
pub struct Threats([u8x16; 16]);

impl Threats {
    #[inline(always)]
    pub fn at(&self, spot: Spot) -> Threat {
        Threat(bytemuck::cast_ref::<_, [u8; 256]>(&self.0)[spot.index()])
    }

    #[inline(always)]
    pub fn set(&mut self, spot: Spot, threat: Threat) {
        bytemuck::cast_mut::<_, [u8; 256]>(&mut self.0)[spot.index()] = threat.0;
    }

    /// Every kind of threat that some cell has.
    #[inline(always)]
    pub fn kinds(&self) -> Threat {
        let rows = |top: usize| self.0[top] | self.0[top + 1] | self.0[top + 2] | self.0[top + 3];
        let [left, right]: [u64; 2] = bytemuck::cast(rows(0) | rows(4) | rows(8) | rows(12));
        let halved = |bytes: u64, bits: u32| bytes | bytes >> bits;
        Threat(halved(halved(halved(left | right, 32), 16), 8) as u8)
    }

    pub fn cells_for(&self, Threat(kinds): Threat) -> Spots {
        let kinds = bytemuck::cast::<_, u8x16>(u128::MAX / 0xff * u128::from(kinds));
        Spots::in_rows(|row| !(self.0[row] & kinds).simd_eq(u8x16::ZERO).to_bitmask() as u16)
    }
}
