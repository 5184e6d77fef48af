//! How the game is asked to start: what a flag or the settings file can set.

mod language;
pub mod settings;
pub mod values;

pub use language::{first_offered_language, match_language, system_languages};
pub use settings::{IdleTimes, Setting, Settings, Startup, Venue};
pub use values::{ParseSeedError, Rotation, Scale, Seed};

use std::path::PathBuf;
use std::time::Duration;

use crate::store::Files;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub seed: u64,
    /// After this long the computer plays the best move that it has found.
    pub thinking_time: Option<Duration>,
    pub data_dir: Option<PathBuf>,
    pub files: Files,
    /// Used instead of the saved language, and not saved.
    pub language: Option<&'static str>,
    pub kiosk: bool,
    pub startup: Startup,
}
