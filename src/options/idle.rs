use std::str::FromStr;
use std::time::Duration;

use super::NotAChoice;

/// How long after the last touch a kiosk does something: up to a day, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Idle(Duration);

impl Idle {
    /// `None` if it never does.
    pub fn get(self) -> Option<Duration> {
        (!self.0.is_zero()).then_some(self.0)
    }
}

/// What a kiosk does when it is left alone, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IdleTimes {
    pub forget: Idle,
    pub invite: Idle,
    pub dim: Idle,
    pub dark: Idle,
}

impl Default for IdleTimes {
    fn default() -> Self {
        let minutes = |count| Idle(Duration::from_mins(count));
        Self { forget: minutes(2), invite: minutes(3), dim: minutes(10), dark: minutes(30) }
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

    #[test]
    fn an_idle_time_is_at_most_a_day_and_zero_is_never() {
        assert_eq!("0".parse().map(Idle::get), Ok(None));
        assert_eq!("86400".parse().map(Idle::get), Ok(Some(Duration::from_hours(24))));
        for text in ["86401", "-1", "1.5", "2m"] {
            assert_eq!(text.parse::<Idle>().unwrap_err().to_string(), "the choices are 0–86400");
        }
    }
}
