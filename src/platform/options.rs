//! How the game is asked to start, after the flags and the settings file have been read.

use std::path::PathBuf;
use std::time::Duration;

use super::alarm::FakeTime;
use crate::options::Startup;
use crate::store::Files;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub seed: u64,
    /// After this long the computer plays the best move that it has found.
    pub thinking_time: Option<Duration>,
    /// Replaces Master's search budget. The design check uses a small one, to be quick.
    pub search_budget: Option<u32>,
    pub fake_time: Option<FakeTime>,
    pub data_dir: Option<PathBuf>,
    pub files: Files,
    /// Used instead of the saved language, and not saved.
    pub language: Option<&'static str>,
    pub kiosk: bool,
    pub startup: Startup,
}
