//! The settings that are read once, before there is a window. Flags share their types.

use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use super::folders::Folders;
use super::settings::SettingsFile;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Startup {
    pub rotate: Rotation,
    /// `None` leaves it to the platform.
    pub scale: Option<Scale>,
    pub idle: Idle,
}

impl Startup {
    /// Reads `settings.toml` and touches nothing. Its problems are left for the store to report.
    pub fn read(data_dir: Option<&Path>) -> Self {
        SettingsFile::new(Folders::find(data_dir).config).load(&[], &mut Vec::new()).startup
    }
}

/// The value is not one that its setting can take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the choices are {choices}")]
pub struct NotAChoice {
    pub(super) choices: String,
}

impl NotAChoice {
    pub(super) fn among(choices: impl Into<String>) -> Self {
        Self { choices: choices.into() }
    }
}

/// How far the picture is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rotation {
    #[default]
    None,
    Quarter,
    Half,
    ThreeQuarters,
}

impl Rotation {
    const ALL: [Self; 4] = [Self::None, Self::Quarter, Self::Half, Self::ThreeQuarters];

    pub fn degrees(self) -> u16 {
        match self {
            Self::None => 0,
            Self::Quarter => 90,
            Self::Half => 180,
            Self::ThreeQuarters => 270,
        }
    }
}

impl FromStr for Rotation {
    type Err = NotAChoice;

    fn from_str(text: &str) -> Result<Self, NotAChoice> {
        let degrees = text.trim().parse();
        let found = Self::ALL.into_iter().find(|rotation| degrees == Ok(rotation.degrees()));
        found.ok_or_else(|| NotAChoice::among("0, 90, 180, 270"))
    }
}

/// Physical pixels to a logical one, from 0.5 to 4.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale(f32);

impl Scale {
    pub fn get(self) -> f32 {
        self.0
    }
}

impl FromStr for Scale {
    type Err = NotAChoice;

    /// Takes a decimal comma too: in this range it can't be a thousands separator.
    fn from_str(text: &str) -> Result<Self, NotAChoice> {
        match text.trim().replace(',', ".").parse() {
            Ok(factor @ 0.5..=4.0) => Ok(Self(factor)),
            _ => Err(NotAChoice::among("0.5–4")),
        }
    }
}

/// How long a kiosk waits before it forgets its visitor: up to a day, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Idle(Duration);

impl Idle {
    /// `None` if it never does.
    pub fn get(self) -> Option<Duration> {
        (!self.0.is_zero()).then_some(self.0)
    }
}

impl Default for Idle {
    fn default() -> Self {
        Self(Duration::from_secs(120))
    }
}

impl FromStr for Idle {
    type Err = NotAChoice;

    fn from_str(text: &str) -> Result<Self, NotAChoice> {
        match text.trim().parse() {
            Ok(seconds @ 0..=86_400) => Ok(Self(Duration::from_secs(seconds))),
            _ => Err(NotAChoice::among("0–86400")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal<T: FromStr<Err = NotAChoice>>(text: &str) -> Option<String> {
        text.parse::<T>().err().map(|error| error.to_string())
    }

    #[test]
    fn a_rotation_is_a_number_of_quarter_turns() {
        for rotation in Rotation::ALL {
            assert_eq!(rotation.degrees().to_string().parse(), Ok(rotation));
        }
        for text in ["45", "360", "-90", "left", ""] {
            assert_eq!(refusal::<Rotation>(text).unwrap(), "the choices are 0, 90, 180, 270");
        }
    }

    #[test]
    fn a_scale_is_from_a_half_to_four() {
        for (text, factor) in [("0.5", 0.5), ("1,5", 1.5), (" 4 ", 4.0)] {
            assert_eq!(text.parse().map(Scale::get), Ok(factor));
        }
        for text in ["0.49", "4.01", "nan", "inf", "-1", ""] {
            assert_eq!(refusal::<Scale>(text).unwrap(), "the choices are 0.5–4");
        }
    }

    #[test]
    fn an_idle_time_is_at_most_a_day_and_zero_is_never() {
        assert_eq!("0".parse().map(Idle::get), Ok(None));
        assert_eq!("86400".parse().map(Idle::get), Ok(Some(Duration::from_hours(24))));
        for text in ["86401", "-1", "1.5", "2m"] {
            assert_eq!(refusal::<Idle>(text).unwrap(), "the choices are 0–86400");
        }
    }
}
