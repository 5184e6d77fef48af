//! What a round against the computer can lead to: a star, and the offer of another level.

use crate::games::Level;
use crate::records::{NextStar, Series};

/// With this many stars at a level, a person who wins is offered the next level.
const STARS_TO_MOVE_UP: u8 = 2;
/// A person who is this many rounds behind in a match is offered an easier level.
const LOSSES_TO_MOVE_DOWN: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reward {
    /// The person's stars for this game and level.
    pub stars: u8,
    /// Whether this round earned the newest star.
    pub is_new_star: bool,
    /// `None` once the person has all three stars.
    pub next_star: Option<NextStar>,
    pub offer: Option<Offer>,
}

/// A suggestion to try another level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Harder(Level),
    Easier(Level),
}

impl Offer {
    pub fn level(self) -> Level {
        let (Self::Harder(level) | Self::Easier(level)) = self;
        level
    }

    /// The level to suggest after the finished round of `series`, to a person who has `stars` stars
    /// at the current level.
    pub(super) fn after(series: &Series, stars: u8) -> Option<Self> {
        let (level, score) = (series.lineup.level()?.level()?, series.score());
        let mut levels = Level::ALL.iter().copied();
        match series.winner()?.computer {
            None if stars >= STARS_TO_MOVE_UP => {
                levels.find(|&other| other > level).map(Self::Harder)
            }
            Some(_) if score.second.saturating_sub(score.first) >= LOSSES_TO_MOVE_DOWN => {
                levels.rfind(|&other| other < level).map(Self::Easier)
            }
            _ => None,
        }
    }
}
