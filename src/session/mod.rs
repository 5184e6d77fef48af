//! The state machine: everything that the window shows, and every way in which it can change.
//!
//! It touches no file, thread or clock. When it needs the computer to think it poses a
//! [`Question`], and the answer comes back as one more [`Action`].

mod action;
mod apply;
mod lineup;
mod name;
mod question;
mod records;
mod review;
mod score;
mod series;
mod settings;

#[cfg(test)]
mod tests;

pub use action::{Action, Choice, Refusal};
pub use lineup::{Lineup, Mode, Player, Seat, Setup};
pub use name::Name;
pub use question::{Answer, Question, Task, Ticket};
pub use records::{Opponent, Pairing, Records, Tally, Who};
pub use review::{Attempt, Review, ReviewAction, Verdict};
pub use score::Score;
pub use series::Series;
pub use settings::{Setting, Settings, Theme};

use crate::computer::coach::Hint;

/// What outlives the program, apart from the settings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub setup: Setup,
    pub series: Series,
    pub records: Records,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    Dashboard,
    Game(Aside),
    Review(Review),
    Records,
    Settings,
}

/// What the game screen adds to the position. It lasts until the position changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aside {
    Nothing,
    HintWanted,
    Hint(Hint),
    ResultDismissed,
}

/// A dialog that holds all input until it is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    About,
    ClearRecords,
    Discard,
    Quit,
    Reset,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    progress: Progress,
    settings: Settings,
    /// In a kiosk, the settings that each visitor starts with.
    kiosk: Option<Settings>,
    screen: Screen,
    dialog: Option<Dialog>,
    ticket: Ticket,
    seed: u64,
    rounds_begun: u64,
    has_quit: bool,
}

impl Session {
    /// A session on its dashboard. The same `seed` and actions give the same computer moves.
    pub fn new(progress: Progress, settings: Settings, seed: u64) -> Self {
        Self {
            progress,
            settings,
            kiosk: None,
            screen: Screen::Dashboard,
            dialog: None,
            ticket: Ticket::default(),
            seed,
            rounds_begun: 0,
            has_quit: false,
        }
    }

    /// The same session for the public: no exit, no records, and no setting but the language.
    pub fn into_kiosk(self) -> Self {
        Self { kiosk: Some(self.settings.clone()), ..self }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn series(&self) -> &Series {
        &self.progress.series
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.dialog
    }

    pub fn is_kiosk(&self) -> bool {
        self.kiosk.is_some()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn hint(&self) -> Option<&Hint> {
        match &self.screen {
            Screen::Game(Aside::Hint(hint)) => Some(hint),
            _ => None,
        }
    }

    pub fn shows_result(&self) -> bool {
        self.screen == Screen::Game(Aside::Nothing) && self.series().outcome().is_some()
    }
}
