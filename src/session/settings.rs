//! What people set, on the settings screen or in a file.

use super::{Lineup, MatchSetup, Mode, OFFERED};
use crate::computer::Level;
use crate::game::Game;

/// What the settings screen changes, and what only the file can.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The name of one of the themes in `ui/`, or `system`; `None` is the brand's default.
    pub theme: Option<String>,
    /// A code such as `de`; `None` follows the system.
    pub language: Option<String>,
    pub reduced_motion: bool,
    /// Read when a round begins.
    pub early_ties: bool,
    /// The dashboard opens on "Take turns", until someone chooses otherwise.
    pub swap_marks: bool,
    pub sound: bool,
    /// Only a kiosk heeds it.
    pub venue: Venue,
}

/// A new value for one of the [`Settings`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme(String),
    Language(Option<String>),
    ReducedMotion(bool),
    EarlyTies(bool),
    SwapMarks(bool),
    Sound(bool),
}

impl Settings {
    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = Some(theme),
            Setting::Language(language) => self.language = language,
            Setting::ReducedMotion(on) => self.reduced_motion = on,
            Setting::EarlyTies(on) => self.early_ties = on,
            Setting::SwapMarks(on) => self.swap_marks = on,
            Setting::Sound(on) => self.sound = on,
        }
    }

    /// The dashboard that a kiosk's visitor finds.
    pub(super) fn visitors_setup(&self) -> MatchSetup {
        let Venue { game, level, mode, ref games, .. } = self.venue;
        let instead = games.first().filter(|_| !games.contains(&game));
        let lineup = Lineup { level, mode, takes_turns: self.swap_marks, ..Lineup::default() };
        MatchSetup { lineup, game: *instead.unwrap_or(&game) }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: None,
            language: None,
            reduced_motion: false,
            early_ties: true,
            swap_marks: false,
            sound: true,
            venue: Venue::default(),
        }
    }
}

/// What the owner of a kiosk offers its visitors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Venue {
    /// What each visitor starts with. The game is the first on offer if this one is not.
    pub game: Game,
    pub level: Level,
    pub mode: Mode,
    pub games: Vec<Game>,
    pub takes_names: bool,
}

impl Default for Venue {
    fn default() -> Self {
        let MatchSetup { game, lineup: Lineup { level, mode, .. }, .. } = MatchSetup::default();
        Self { game, level, mode, games: OFFERED.into(), takes_names: true }
    }
}
