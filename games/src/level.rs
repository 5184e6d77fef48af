use serde::{Deserialize, Serialize};

/// How well the computer plays. Stronger is greater.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::EnumString,
    Serialize,
    Deserialize,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = ParseLevelError, parse_err_fn = not_a_level)]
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
    /// Never gives away the value of a position, or as Master plays as well as it can.
    #[strum(to_string = "perfect", serialize = "master")]
    Perfect,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;
}

/// The text is not the name of a level.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a level: choose random, easy, medium, hard or perfect")]
pub struct ParseLevelError(String);

fn not_a_level(text: &str) -> ParseLevelError {
    ParseLevelError(text.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_reads_back_in_either_case() {
        for &level in Level::ALL {
            assert_eq!(level.to_string().parse(), Ok(level));
            assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
        }
        assert_eq!("Master".parse(), Ok(Level::Perfect));
        assert!("expert".parse::<Level>().is_err());
    }
}
