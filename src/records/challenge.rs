//! How strong the computer is asked to be, and how Just right follows a player's results.

use std::fmt;
use std::str::FromStr;

use super::{Records, Series, Who};
use crate::games::{Game, Level, ParseLevelError, Step, Value};

/// How many steps Just right moves after each of a player's first wins and losses in a game. After
/// those it moves one step at a time.
const FIRST_STRIDES: [i8; 6] = [4, 3, 3, 2, 2, 2];

/// The choice of how well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Challenge {
    Level(Level),
    /// A step that goes up after a win and down after a loss, for each player and game.
    JustRight,
}

impl Challenge {
    /// The level, unless it follows the player. Only a level has stars.
    pub fn level(self) -> Option<Level> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }
}

impl Default for Challenge {
    fn default() -> Self {
        Level::default().into()
    }
}

impl From<Level> for Challenge {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::JustRight => f.write_str("just-right"),
        }
    }
}

impl FromStr for Challenge {
    type Err = ParseLevelError;

    /// A link's fields can't hold a hyphen, so the one in `just-right` is optional.
    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        match text.replace('-', "").eq_ignore_ascii_case("justright") {
            true => Ok(Self::JustRight),
            false => text.parse().map(Self::Level),
        }
    }
}

/// One player's rounds against Just right in one game, oldest first: each step, and its result.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Climb(pub Vec<(Step, Value)>);

impl Climb {
    /// The step of the next round. The first is played at Medium.
    pub fn next_step(&self) -> Step {
        let Some(((step, result), earlier)) = self.0.split_last() else {
            return Level::Medium.into();
        };
        let moves = earlier.iter().filter(|(_, result)| *result != Value::Draw).count();
        let stride = FIRST_STRIDES.get(moves).copied().unwrap_or(1);
        match result {
            Value::Win => step.moved(stride),
            Value::Draw => *step,
            Value::Loss => step.moved(-stride),
        }
    }
}

impl Records {
    /// The step that `challenge` means in the next round that `who` plays of `game`.
    pub fn next_step(&self, who: &Who, game: Game, challenge: Challenge) -> Step {
        let climb = self.profile(who).climbs.get(&game);
        challenge.level().map_or_else(|| climb.unwrap_or(&Climb::default()).next_step(), Step::from)
    }

    /// The computer's step in the current round of `series`, even after that round has moved it.
    pub fn step_in(&self, series: &Series) -> Option<Step> {
        let (challenge, who) = (series.lineup.level()?, series.lineup.first());
        let climb = self.profile(&who).climbs.get(&series.game());
        let has_moved = series.recorded && challenge == Challenge::JustRight;
        let played = climb.filter(|_| has_moved).and_then(|climb| climb.0.last());
        Some(played.map_or_else(|| self.next_step(&who, series.game(), challenge), |it| it.0))
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn just_right_moves_quickly_at_first_and_stays_put_after_a_tie() {
        let (mut climb, mut steps) = (Climb::default(), Vec::new());
        for result in "WWTWWLLLLW".chars() {
            let result = [Value::Win, Value::Draw, Value::Loss]["WTL".find(result).unwrap()];
            climb.0.push((climb.next_step(), result));
            steps.push(climb.next_step().number());
        }
        assert_eq!(steps, [14, 17, 17, 20, 20, 18, 16, 15, 14, 15]);
    }

    /// The player here is only a model, who beats the step below theirs two times in three.
    /// `benches/levels.rs` does the same with real rounds.
    #[test]
    fn just_right_finds_a_player_of_any_step_within_ten_rounds() {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
        for own in Step::all() {
            let lead = |step: Step| f64::from(own.number()) - f64::from(step.number());
            let (mut distance, mut wins) = (0.0, 0);
            for _ in 0..100 {
                let mut climb = Climb::default();
                for round in 0..40 {
                    let step = climb.next_step();
                    let has_won = dice.random_bool(1.0 / (1.0 + (-lead(step)).exp2()));
                    climb.0.push((step, if has_won { Value::Win } else { Value::Loss }));
                    distance += if round == 10 { lead(step).abs() / 100.0 } else { 0.0 };
                    wins += u32::from(has_won && round >= 10);
                }
            }
            assert!(distance < 1.5, "{own:?} is {distance} away");
            // At either end of the dial, the step can only be off in one direction.
            let is_at_an_end = [Step::LOWEST, Step::HIGHEST].contains(&own);
            assert!(is_at_an_end || (1_200..1_800).contains(&wins), "{own:?} won {wins} of 3,000");
        }
    }
}
