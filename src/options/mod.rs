//! How the game is asked to start: the values that a flag or the settings file can set.

mod choice;
mod idle;
mod language;
mod rotation;
mod scale;
mod seed;
mod volume;

pub use choice::NotAChoice;
pub use idle::IdleTimes;
pub use language::{first_offered_language, match_language};
pub use rotation::Rotation;
pub use scale::Scale;
pub use seed::{ParseSeedError, Seed};
pub use volume::Volume;

use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub seed: u64,
    /// After this long the computer plays the best move that it has found.
    pub thinking_time: Option<Duration>,
    pub data_dir: Option<PathBuf>,
    /// Used instead of the saved language, and not saved.
    pub language: Option<&'static str>,
    pub kiosk: bool,
    pub startup: Startup,
}

/// The settings that are read once, before there is a window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Startup {
    pub rotate: Rotation,
    /// `None` leaves it to the platform.
    pub scale: Option<Scale>,
    pub idle: IdleTimes,
    pub volume: Volume,
    /// A kiosk then writes no file, and starts afresh after a power cut.
    pub keeps_match_in_memory: bool,
}
