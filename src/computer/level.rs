use std::fmt;
use std::str::FromStr;

/// How well the computer plays. Stronger is greater.
///
/// ```
/// use tic_tac_toe::computer::Level;
///
/// assert_eq!("hard".parse(), Ok(Level::Hard));
/// assert!(Level::Hard < Level::Perfect);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Plays any free cell.
    Random,
    /// Takes a win when it has one, and blocks about half the time.
    Easy,
    /// Always blocks, and mostly stops a run before it has two open ends.
    #[default]
    Medium,
    /// Also makes forks, and mostly sees one coming.
    Hard,
    /// Never gives away the value of a position, and sets traps.
    Perfect,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 5] = [Self::Random, Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text is not the name of a level.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a level: choose random, easy, medium, hard or perfect")]
pub struct ParseLevelError(String);

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |level: &Self| level.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or_else(|| ParseLevelError(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_reads_back_in_either_case() {
        for level in Level::ALL {
            assert_eq!(level.to_string().parse(), Ok(level));
            assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
        }
        assert!("expert".parse::<Level>().is_err());
    }
}
