//! The keys of `settings.toml`, and the values that each takes.

use toml_edit::Value;

use crate::session::{Setting, Settings, Theme};
use crate::store::{NotAChoice, Startup, match_language};

const VERSION: u64 = 1;
const SYSTEM: &str = "system";
const THEMES: [Theme; 4] = [Theme::System, Theme::Dark, Theme::Light, Theme::HighContrast];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Version,
    Theme,
    Language,
    ReducedMotion,
    EarlyTies,
    SwapMarks,
    Rotate,
    Scale,
    IdleSeconds,
}

impl Key {
    pub const ALL: [Self; 9] = [
        Self::Version,
        Self::Theme,
        Self::Language,
        Self::ReducedMotion,
        Self::EarlyTies,
        Self::SwapMarks,
        Self::Rotate,
        Self::Scale,
        Self::IdleSeconds,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Version => "version",
            Self::Theme => "theme",
            Self::Language => "language",
            Self::ReducedMotion => "reduced-motion",
            Self::EarlyTies => "early-ties",
            Self::SwapMarks => "swap-marks",
            Self::Rotate => "rotate",
            Self::Scale => "scale",
            Self::IdleSeconds => "idle-seconds",
        }
    }

    pub fn named(typed: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|key| same_words(key.name(), typed))
    }
}

/// Everything that the file can set.
#[derive(Debug, Default)]
pub struct Values {
    pub settings: Settings,
    pub startup: Startup,
}

impl Values {
    pub fn set(
        &mut self,
        key: Key,
        typed: &str,
        languages: &[&'static str],
    ) -> Result<(), NotAChoice> {
        let Self { settings, startup } = self;
        match key {
            Key::Version if typed.parse() == Ok(VERSION) => {}
            Key::Version => return Err(NotAChoice::among(VERSION.to_string())),
            Key::Theme => settings.theme = theme(typed)?,
            Key::Language => settings.language = language(typed, languages)?,
            Key::ReducedMotion => settings.reduced_motion = switch(typed)?,
            Key::EarlyTies => settings.early_ties = switch(typed)?,
            Key::SwapMarks => settings.swap_marks = switch(typed)?,
            Key::Rotate => startup.rotate = typed.parse()?,
            Key::Scale => startup.scale = Some(typed.parse()?),
            Key::IdleSeconds => startup.idle = typed.parse()?,
        }
        Ok(())
    }
}

/// How `setting` is written.
pub fn spell(setting: &Setting) -> (Key, Value) {
    match *setting {
        Setting::Theme(theme) => (Key::Theme, theme_name(theme).into()),
        Setting::Language(ref code) => (Key::Language, code.as_deref().unwrap_or(SYSTEM).into()),
        Setting::ReducedMotion(on) => (Key::ReducedMotion, on.into()),
        Setting::EarlyTies(on) => (Key::EarlyTies, on.into()),
        Setting::SwapMarks(on) => (Key::SwapMarks, on.into()),
    }
}

pub fn is_newer(version: &str) -> bool {
    version.parse().is_ok_and(|version: u64| version > VERSION)
}

fn theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::System => SYSTEM,
        Theme::Dark => "dark",
        Theme::Light => "light",
        Theme::HighContrast => "high-contrast",
    }
}

fn theme(typed: &str) -> Result<Theme, NotAChoice> {
    let found = THEMES.into_iter().find(|&theme| same_words(theme_name(theme), typed));
    found.ok_or_else(|| NotAChoice::among(THEMES.map(theme_name).join(", ")))
}

fn language(typed: &str, languages: &[&'static str]) -> Result<Option<String>, NotAChoice> {
    match match_language(typed, languages) {
        Some(code) => Ok(Some(code.to_owned())),
        None if same_words(SYSTEM, typed) => Ok(None),
        None => Err(NotAChoice::among([&[SYSTEM], languages].concat().join(", "))),
    }
}

fn switch(typed: &str) -> Result<bool, NotAChoice> {
    match typed.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(NotAChoice::among("true, false")),
    }
}

/// Takes `early_ties`, `EarlyTies` and `early ties` for `early-ties`.
fn same_words(name: &str, typed: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        let joins_words = |c: char| c.is_whitespace() || matches!(c, '-' | '_' | '–');
        text.chars().filter(move |&c| !joins_words(c)).map(|c| c.to_ascii_lowercase())
    }
    letters(name).eq(letters(typed))
}
