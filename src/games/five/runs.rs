//! What a mark in an empty cell would make along one line.

/// The eight neighbours of a cell along one line, in the order of [`STEPS`]. The low byte holds the
/// player's marks and the high byte the opponent's. A place off the board is set in both bytes.
pub type Sight = u16;

/// How far along the line each bit of a sight is.
pub const STEPS: [i8; 8] = [-4, -3, -2, -1, 1, 2, 3, 4];

/// The pattern that a mark would make along one line, weakest first. The number is the most marks
/// in any five consecutive cells that hold none of the opponent's. One more mark turns an open run
/// into the next longer open run, and a wide run has more ways to do that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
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
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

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

    /// A lookup table from every [`Sight`] to its run.
    pub fn table() -> Vec<Self> {
        let mut runs = vec![Self::Dead; 1 << Sight::BITS];
        // Adding a mark makes a sight numerically larger, so going downwards means that the runs it
        // leads to are already known.
        for sight in (0..=Sight::MAX).rev() {
            let [own, other] = sight.to_le_bytes();
            // Each mask is a window of five cells through the middle cell, without the middle cell.
            let fives = [0x0f, 0x1e, 0x3c, 0x78, 0xf0].into_iter().filter(|five| five & other == 0);
            let room = fives.clone().fold(0, |room, five| room | five) & !own;
            let bits = (0..8).map(|bit| 1 << bit).filter(|bit| room & bit != 0);
            let next = bits.map(|bit| runs[usize::from(sight | Sight::from(bit))]);
            let is_five = fives.clone().any(|five| five & own == five);
            runs[usize::from(sight)] = if is_five { Self::Five } else { Self::leading_to(next) };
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

/// What a mark would make along all four lines, least pressing first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    OpenThree,
    TwoThrees,
    /// A four and nothing else, which leads nowhere once it is blocked.
    BareFour,
    Four,
    FourAndThree,
    /// An open four, or two fours: five follows, unless the opponent has five first.
    Unstoppable,
    Five,
}

impl Threat {
    pub const COUNT: usize = Self::Five as usize + 1;

    pub fn of(mut runs: [Run; 4]) -> Self {
        runs.sort_unstable();
        match (runs[3], runs[2]) {
            (Run::Five, _) => Self::Five,
            (Run::OpenFour, _) | (_, Run::Four) => Self::Unstoppable,
            (Run::Four, second) if second >= Run::OpenThree => Self::FourAndThree,
            (Run::Four, second) if second >= Run::OpenTwo => Self::Four,
            (Run::Four, _) => Self::BareFour,
            (_, second) if second >= Run::OpenThree => Self::TwoThrees,
            (best, _) if best >= Run::OpenThree => Self::OpenThree,
            _ => Self::None,
        }
    }
}
