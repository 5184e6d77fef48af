use std::str::FromStr;

use super::NotAChoice;

/// How loud the sounds are, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volume(u8);

impl Volume {
    /// What to multiply a sample by. It is squared, so that half sounds about half as loud.
    pub fn gain(self) -> f32 {
        (f32::from(self.0) / 100.0).powi(2)
    }
}

impl Default for Volume {
    fn default() -> Self {
        Self(100)
    }
}

impl FromStr for Volume {
    type Err = NotAChoice;

    fn from_str(text: &str) -> Result<Self, NotAChoice> {
        match text.trim_end_matches('%').trim().parse() {
            Ok(percent @ 0..=100) => Ok(Self(percent)),
            _ => Err(NotAChoice::among("0–100")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_volume_is_a_percentage_and_never_amplifies() {
        let gain = |text: &str| text.parse().map(Volume::gain).ok();
        assert_eq!(["0", "50 %", "100"].map(gain), [0.0, 0.25, 1.0].map(Some));
        assert_eq!(["101", "-1", "0.5", "loud"].map(gain), [None; 4]);
    }
}
