use std::str::FromStr;

use rand::TryRng;
use rand::rngs::SysRng;

/// Decides each of the computer's choices, so that the same seed repeats them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Default for Seed {
    /// A fresh one. A system with no randomness still gets a game, if a predictable one.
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
