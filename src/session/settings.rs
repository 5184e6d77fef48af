use super::Venue;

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
    /// Read when a round begins.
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
