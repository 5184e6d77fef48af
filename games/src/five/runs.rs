//! What a mark in an empty cell would make along one line.

use super::rays::{REACH, Ray};

/// The pattern that a mark would make along one line, weakest first. The number is the most marks
/// in any five consecutive cells that hold none of the opponent's. One more mark turns an open run
/// into the next longer open run, and a wide run has more ways to do that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Run {
    /// There is no room for five.
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    /// Either of two cells would make it five.
    OpenFour,
    Five,
}

impl Run {
    pub const fn marks(self) -> u8 {
        match self {
            Self::Dead => 0,
            Self::One | Self::OpenOne => 1,
            Self::Two | Self::OpenTwo | Self::WideTwo => 2,
            Self::Three | Self::OpenThree | Self::WideThree => 3,
            Self::Four | Self::OpenFour => 4,
            Self::Five => 5,
        }
    }

    /// The run for each two rays that leave a cell in opposite ways, by [`Ray::index`].
    pub fn table() -> [[Self; Ray::COUNT]; Ray::COUNT] {
        let mut runs = [[Self::Dead; Ray::COUNT]; Ray::COUNT];
        // Going backwards means that the runs that one more mark would make are already known.
        for one in Ray::all().rev() {
            for other in Ray::all().rev().filter(|it| one.length() + it.length() >= REACH) {
                let this_way = one.gaps().map(|gap| (one.marked(gap), other));
                let next = this_way.chain(other.gaps().map(|gap| (one, other.marked(gap))));
                let next = next.map(|(one, other)| runs[one.index()][other.index()]);
                let is_five = one.unbroken() + other.unbroken() >= REACH;
                let run = if is_five { Self::Five } else { Self::leading_to(next) };
                runs[one.index()][other.index()] = run;
            }
        }
        runs
    }

    /// Classifies a run by `next`, the runs that each possible extra mark would turn it into.
    fn leading_to(next: impl Iterator<Item = Self> + Clone) -> Self {
        let ways = |least| next.clone().filter(|&run| run >= least).count();
        match next.clone().max() {
            Some(Self::Five) if ways(Self::Five) > 1 => Self::OpenFour,
            Some(Self::Five) => Self::Four,
            Some(Self::OpenFour) if ways(Self::OpenFour) > 1 => Self::WideThree,
            Some(Self::OpenFour) => Self::OpenThree,
            Some(Self::Four) => Self::Three,
            Some(Self::OpenThree | Self::WideThree) if ways(Self::OpenThree) > 3 => Self::WideTwo,
            Some(Self::OpenThree | Self::WideThree) => Self::OpenTwo,
            Some(Self::Three) => Self::Two,
            Some(Self::OpenTwo | Self::WideTwo) => Self::OpenOne,
            Some(_) => Self::One,
            None => Self::Dead,
        }
    }
}
