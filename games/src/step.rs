use std::str::FromStr;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::Level;

/// A place on the dial of strength, from random play at 1 to the computer's best at 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Step(u8);

impl Step {
    /// Random play.
    pub const LOWEST: Self = Self(1);
    /// The computer's best.
    pub const HIGHEST: Self = Self(20);

    /// Every step, weakest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::LOWEST.0..=Self::HIGHEST.0).map(Self)
    }

    /// From 1 to 20.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The step that many `steps` higher, or the end of the dial.
    #[must_use]
    pub fn moved(self, steps: i8) -> Self {
        Self(self.0.saturating_add_signed(steps)).clamp(Self::LOWEST, Self::HIGHEST)
    }

    /// The level that is closest in strength.
    pub fn nearest_level(self) -> Level {
        let distance = |&level: &Level| self.0.abs_diff(Self::from(level).0);
        Level::ALL.iter().copied().min_by_key(distance).unwrap_or_default()
    }

    /// The level that plays one move, in a game whose levels each have their own way of playing. A
    /// step between two levels picks the nearer one more often. A level's own step rolls no dice.
    pub(super) fn draw_level(self, dice: &mut impl Rng) -> Level {
        let mut levels = Level::ALL.iter().map(|&level| (level, Self::from(level).0));
        let below = levels.clone().rfind(|&(_, step)| step < self.0);
        match (below, levels.find(|&(_, step)| step >= self.0)) {
            (Some((weaker, low)), Some((_, high)))
                if self.0 < high && dice.random_range(low..high) >= self.0 =>
            {
                weaker
            }
            (_, above) => above.map_or(Level::Perfect, |(level, _)| level),
        }
    }
}

impl From<Level> for Step {
    fn from(level: Level) -> Self {
        match level {
            Level::Random => Self::LOWEST,
            Level::Easy => Self(5),
            Level::Medium => Self(10),
            Level::Hard => Self(15),
            Level::Perfect => Self::HIGHEST,
        }
    }
}

/// The text is not the number of a step.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a step: give a whole number from 1 to 20")]
pub struct ParseStepError(String);

impl TryFrom<u8> for Step {
    type Error = ParseStepError;

    fn try_from(number: u8) -> Result<Self, ParseStepError> {
        Self::all().find(|step| step.0 == number).ok_or_else(|| ParseStepError(number.to_string()))
    }
}

impl FromStr for Step {
    type Err = ParseStepError;

    fn from_str(text: &str) -> Result<Self, ParseStepError> {
        let number = text.trim().parse::<u8>().ok();
        number.and_then(|it| it.try_into().ok()).ok_or_else(|| ParseStepError(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    #[test]
    fn a_step_between_two_levels_plays_like_the_nearer_one_more_often() {
        let dice = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        for (step, hard) in [(10, 0..1), (11, 160..240), (14, 760..840), (15, 1000..1001)] {
            let levels = Vec::from_iter((0..1000).map(|_| Step(step).draw_level(dice)));
            let count = |level| levels.iter().filter(|&&it| it == level).count();
            assert!(hard.contains(&count(Level::Hard)), "{step}");
            assert_eq!(count(Level::Medium) + count(Level::Hard), 1000);
        }
    }

    #[test]
    fn only_1_to_20_are_steps() {
        assert!(Step::all().all(|step| step.0.to_string().parse() == Ok(step)));
        for text in ["0", "21", "-1", "2.5", "300", "", "hard"] {
            assert_eq!(text.parse::<Step>(), Err(ParseStepError(text.into())));
        }
        assert!(serde_json::from_str::<Step>("21").is_err());
    }
}
