/// What the settings screen changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    /// A code such as `de`; `None` follows the system.
    pub language: Option<String>,
    pub reduced_motion: bool,
    /// Read when a round begins.
    pub early_ties: bool,
    /// Read when a round begins.
    pub swap_marks: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Dark,
    Light,
    HighContrast,
}

/// A new value for one of the [`Settings`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme(Theme),
    Language(Option<String>),
    ReducedMotion(bool),
    EarlyTies(bool),
    SwapMarks(bool),
}

impl Settings {
    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Language(language) => self.language = language,
            Setting::ReducedMotion(on) => self.reduced_motion = on,
            Setting::EarlyTies(on) => self.early_ties = on,
            Setting::SwapMarks(on) => self.swap_marks = on,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::default(),
            language: None,
            reduced_motion: false,
            early_ties: true,
            swap_marks: false,
        }
    }
}
