//! The values that a flag or a setting can take, read as people type them.

use std::str::FromStr;
use std::time::Duration;

use rand::TryRng;
use rand::rngs::SysRng;

/// Why a value is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadValue {
    #[error("the choices are {0}")]
    NotAmong(String),
    /// A number such as `3.000`, which means three in English and three thousand in German.
    #[error("it is ambiguous, so write it with digits alone")]
    Ambiguous,
}

/// The value of the choice that `typed` names.
pub fn one_of<T>(
    choices: impl IntoIterator<Item = (impl ToString, T)>,
    typed: &str,
) -> Result<T, BadValue> {
    let mut names = Vec::new();
    for (name, value) in choices.into_iter().map(|(name, value)| (name.to_string(), value)) {
        if same_words(&name, typed) {
            return Ok(value);
        }
        names.push(name);
    }
    Err(BadValue::NotAmong(names.join(", ")))
}

/// Compares two names, ignoring case and word separators. For example, `early_ties`, `EarlyTies`
/// and `early ties` all match `early-ties`.
pub fn same_words(name: &str, typed: &str) -> bool {
    let joins_words = |c: char| c.is_whitespace() || matches!(c, '-' | '_' | '–');
    name.replace(joins_words, "").eq_ignore_ascii_case(&typed.replace(joins_words, ""))
}

/// A whole number from 0 to `most`. It may be written as `45.0`.
fn whole_number(typed: &str, most: u32) -> Result<u32, BadValue> {
    let typed = typed.trim().replace(',', ".");
    match typed.parse::<f64>() {
        Ok(_) if typed.split_once('.').is_some_and(|(_, rest)| rest.len() == 3) => {
            Err(BadValue::Ambiguous)
        }
        Ok(number) if number.fract() == 0.0 && (0.0..=most.into()).contains(&number) => {
            Ok(number as u32)
        }
        _ => Err(BadValue::NotAmong(format!("0–{most}"))),
    }
}

/// One of a kiosk's idle timeouts, counted from the last touch. It is written in seconds, and is at
/// most a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Idle(Duration);

impl Idle {
    pub const fn minutes(count: u64) -> Self {
        Self(Duration::from_mins(count))
    }

    /// The timeout, or `None` if it is zero, which disables it.
    pub fn get(self) -> Option<Duration> {
        (!self.0.is_zero()).then_some(self.0)
    }
}

impl FromStr for Idle {
    type Err = BadValue;

    fn from_str(typed: &str) -> Result<Self, BadValue> {
        whole_number(typed, 86_400).map(|seconds| Self(Duration::from_secs(seconds.into())))
    }
}

/// How far the display is rotated, in degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr)]
#[repr(u32)]
pub enum Rotation {
    #[default]
    None = 0,
    Quarter = 90,
    Half = 180,
    ThreeQuarters = 270,
}

impl Rotation {
    pub fn degrees(self) -> u16 {
        self as u16
    }
}

impl FromStr for Rotation {
    type Err = BadValue;

    fn from_str(typed: &str) -> Result<Self, BadValue> {
        let found = whole_number(typed, 270).ok().and_then(Self::from_repr);
        found.ok_or_else(|| BadValue::NotAmong("0, 90, 180, 270".into()))
    }
}

/// The number of physical pixels per logical pixel, from 0.5 to 4.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale(f32);

impl Scale {
    pub fn get(self) -> f32 {
        self.0
    }
}

impl FromStr for Scale {
    type Err = BadValue;

    /// Accepts a decimal comma or point. No valid scale is large enough for a thousands separator.
    fn from_str(typed: &str) -> Result<Self, BadValue> {
        match typed.trim().replace(',', ".").parse() {
            Ok(factor @ 0.5..=4.0) => Ok(Self(factor)),
            _ => Err(BadValue::NotAmong("0.5–4".into())),
        }
    }
}

/// How loud the sounds are, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volume(u32);

impl Volume {
    pub fn percent(self) -> u32 {
        self.0
    }

    /// The next louder or quieter multiple of ten, if there is one.
    pub fn stepped(self, is_louder: bool) -> Option<Self> {
        let tens = if is_louder { self.0 / 10 + 1 } else { self.0.checked_sub(1)? / 10 };
        (tens <= 10).then_some(Self(10 * tens))
    }

    /// The factor to multiply each sample by. The volume is squared, so that 50% sounds about half
    /// as loud.
    pub fn gain(self) -> f32 {
        (self.0 as f32 / 100.0).powi(2)
    }
}

impl Default for Volume {
    fn default() -> Self {
        Self(100)
    }
}

impl FromStr for Volume {
    type Err = BadValue;

    fn from_str(typed: &str) -> Result<Self, BadValue> {
        whole_number(typed.trim_end_matches('%'), 100).map(Self)
    }
}

/// The digits that open a kiosk's staff page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pin(String);

impl Pin {
    pub const LONGEST: usize = 12;

    pub fn is(&self, typed: &str) -> bool {
        self.0 == typed
    }
}

impl FromStr for Pin {
    type Err = BadValue;

    fn from_str(typed: &str) -> Result<Self, BadValue> {
        let digits = typed.replace([' ', '-'], "");
        let is_pin = (4..=Self::LONGEST).contains(&digits.len())
            && digits.bytes().all(|digit| digit.is_ascii_digit());
        is_pin.then_some(Self(digits)).ok_or_else(|| BadValue::NotAmong("4–12 digits".into()))
    }
}

/// The seed for the computer's random choices. The same seed gives the same choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Default for Seed {
    /// Generates a random seed. If the system has no source of randomness, the seed is 0.
    fn default() -> Self {
        Self(SysRng.try_next_u64().unwrap_or_default())
    }
}

/// The text is not a whole number that fits in 64 bits.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a seed: write a whole number from 0 to {max}", max = u64::MAX)]
pub struct ParseSeedError(String);

impl FromStr for Seed {
    type Err = ParseSeedError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self).map_err(|_| ParseSeedError(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal<T: FromStr<Err = BadValue>>(typed: &str) -> String {
        typed.parse::<T>().err().expect(typed).to_string()
    }

    #[test]
    fn an_idle_time_is_at_most_a_day_and_zero_is_never() {
        assert_eq!("0".parse().map(Idle::get), Ok(None));
        assert_eq!("86400".parse().map(Idle::get), Ok(Some(Duration::from_hours(24))));
        assert_eq!(
            ["86401", "-1", "1.5", "2m"].map(refusal::<Idle>),
            ["the choices are 0–86400"; 4]
        );
    }

    #[test]
    fn a_rotation_is_a_number_of_quarter_turns() {
        for degrees in [0, 90, 180, 270] {
            assert_eq!(degrees.to_string().parse().map(Rotation::degrees), Ok(degrees));
        }
        let refusals = ["45", "360", "-90", "left", ""].map(refusal::<Rotation>);
        assert_eq!(refusals, ["the choices are 0, 90, 180, 270"; 5]);
    }

    #[test]
    fn a_scale_is_from_a_half_to_four() {
        for (text, factor) in [("0.5", 0.5), ("1,5", 1.5), ("1.250", 1.25), (" 4 ", 4.0)] {
            assert_eq!(text.parse().map(Scale::get), Ok(factor));
        }
        let refusals = ["0.49", "4.01", "nan", "inf", "-1", ""].map(refusal::<Scale>);
        assert_eq!(refusals, ["the choices are 0.5–4"; 6]);
    }

    #[test]
    fn a_volume_is_a_percentage_and_never_amplifies() {
        let gain = |text: &str| text.parse().map(Volume::gain).ok();
        assert_eq!(["0", "50 %", "100"].map(gain), [0.0, 0.25, 1.0].map(Some));
        assert_eq!(["101", "-1", "0.5", "loud"].map(gain), [None; 4]);
    }
}
