//! The keys of `settings.toml`, and the values that each takes.

use toml_edit::Value;

use super::venue;
use super::words::{one_of, same_words, switch};
use crate::options::{NotAChoice, Startup, match_language};
use crate::session::{Setting, Settings};

const VERSION: u64 = 1;
const SYSTEM: &str = "system";

/// What the file may name: the languages and the themes that `ui/` has.
#[derive(Clone, Debug, Default)]
pub struct Offered {
    pub languages: &'static [&'static str],
    pub themes: Vec<String>,
    /// Whether a message should list the keys for venues too. They would not fit on a screen.
    pub is_kiosk: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Version,
    Theme,
    Language,
    ReducedMotion,
    EarlyTies,
    SwapMarks,
    Sound,
    Rotate,
    Scale,
    IdleSeconds,
    Volume,
    InviteSeconds,
    DimSeconds,
    DarkSeconds,
    StartGame,
    StartLevel,
    StartMode,
    Games,
    Names,
    SaveMatch,
}

impl Key {
    pub const COMMON: [Self; 11] = [
        Self::Version,
        Self::Theme,
        Self::Language,
        Self::ReducedMotion,
        Self::EarlyTies,
        Self::SwapMarks,
        Self::Sound,
        Self::Volume,
        Self::Rotate,
        Self::Scale,
        Self::IdleSeconds,
    ];

    /// Those that are there for the owner of a kiosk.
    pub const FOR_VENUES: [Self; 9] = [
        Self::InviteSeconds,
        Self::DimSeconds,
        Self::DarkSeconds,
        Self::StartGame,
        Self::StartLevel,
        Self::StartMode,
        Self::Games,
        Self::Names,
        Self::SaveMatch,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Version => "version",
            Self::Theme => "theme",
            Self::Language => "language",
            Self::ReducedMotion => "reduced-motion",
            Self::EarlyTies => "early-ties",
            Self::SwapMarks => "swap-marks",
            Self::Sound => "sound",
            Self::Rotate => "rotate",
            Self::Scale => "scale",
            Self::IdleSeconds => "idle-seconds",
            Self::Volume => "volume",
            Self::InviteSeconds => "invite-seconds",
            Self::DimSeconds => "dim-seconds",
            Self::DarkSeconds => "dark-seconds",
            Self::StartGame => "start-game",
            Self::StartLevel => "start-level",
            Self::StartMode => "start-mode",
            Self::Games => "games",
            Self::Names => "names",
            Self::SaveMatch => "save-match",
        }
    }

    pub fn named(typed: &str) -> Option<Self> {
        Self::COMMON.into_iter().chain(Self::FOR_VENUES).find(|key| same_words(key.name(), typed))
    }
}

/// Everything that the file can set.
#[derive(Debug, Default)]
pub struct Values {
    pub settings: Settings,
    pub startup: Startup,
}

impl Values {
    pub fn set(&mut self, key: Key, typed: &str, offered: &Offered) -> Result<(), NotAChoice> {
        let Self { settings, startup } = self;
        match key {
            Key::Version if typed.parse() == Ok(VERSION) => {}
            Key::Version => return Err(NotAChoice::among(VERSION.to_string())),
            Key::Theme => settings.theme = Some(theme(typed, &offered.themes)?),
            Key::Language => settings.language = language(typed, offered.languages)?,
            Key::ReducedMotion => settings.reduced_motion = switch(typed)?,
            Key::EarlyTies => settings.early_ties = switch(typed)?,
            Key::SwapMarks => settings.swap_marks = switch(typed)?,
            Key::Sound => settings.sound = switch(typed)?,
            Key::Rotate => startup.rotate = typed.parse()?,
            Key::Scale => startup.scale = Some(typed.parse()?),
            Key::IdleSeconds => startup.idle.forget = typed.parse()?,
            Key::Volume => startup.volume = typed.parse()?,
            Key::InviteSeconds => startup.idle.invite = typed.parse()?,
            Key::DimSeconds => startup.idle.dim = typed.parse()?,
            Key::DarkSeconds => startup.idle.dark = typed.parse()?,
            Key::StartGame => settings.venue.game = venue::game(typed)?,
            Key::StartLevel => settings.venue.level = venue::level(typed)?,
            Key::StartMode => settings.venue.mode = venue::mode(typed)?,
            Key::Games => settings.venue.games = venue::games(typed)?,
            Key::Names => settings.venue.takes_names = switch(typed)?,
            Key::SaveMatch => startup.keeps_match_in_memory = !switch(typed)?,
        }
        Ok(())
    }
}

/// How `setting` is written.
pub fn spell(setting: &Setting) -> (Key, Value) {
    match *setting {
        Setting::Theme(ref name) => (Key::Theme, name.into()),
        Setting::Language(ref code) => (Key::Language, code.as_deref().unwrap_or(SYSTEM).into()),
        Setting::ReducedMotion(on) => (Key::ReducedMotion, on.into()),
        Setting::EarlyTies(on) => (Key::EarlyTies, on.into()),
        Setting::SwapMarks(on) => (Key::SwapMarks, on.into()),
        Setting::Sound(on) => (Key::Sound, on.into()),
    }
}

pub fn is_newer(version: &str) -> bool {
    version.parse().is_ok_and(|version: u64| version > VERSION)
}

fn theme(typed: &str, themes: &[String]) -> Result<String, NotAChoice> {
    let names = [SYSTEM].into_iter().chain(themes.iter().map(String::as_str));
    one_of(names.map(|name| (name, name.to_owned())), typed)
}

fn language(typed: &str, languages: &[&'static str]) -> Result<Option<String>, NotAChoice> {
    match match_language(typed, languages) {
        Some(code) => Ok(Some(code.to_owned())),
        None if same_words(SYSTEM, typed) => Ok(None),
        None => Err(NotAChoice::among([&[SYSTEM], languages].concat().join(", "))),
    }
}
