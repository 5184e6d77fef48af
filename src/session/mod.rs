//! The state machine: everything that the window shows, and every way in which it can change.
//!
//! It touches no file, thread or clock. When it needs the computer to think it poses a
//! [`Question`], and the answer comes back as one more [`Action`].

mod action;
mod apply;
mod area;
mod cue;
mod exercise;
mod forecast;
mod games;
mod kiosk;
mod learner;
mod lesson;
mod lineup;
mod misses;
mod name;
mod practice;
mod progress;
mod question;
mod records;
mod refusal;
mod score;
mod screen;
mod screens;
mod series;
mod settings;
mod stars;
mod thinking;
mod venue;

#[cfg(test)]
pub(crate) mod tests;

pub use crate::computer::teaching::Grade;
pub use action::Action;
pub use area::Area;
pub use cue::{Applied, Cue};
pub use exercise::{Exercise, ExerciseAction, Stage};
pub use forecast::Forecast;
pub use games::{OFFERED, has_forced_win};
pub use learner::{Learner, Miss, Puzzles};
pub use lesson::{Lesson, LessonError};
pub use lineup::{Lineup, Mode, Player, Seat, Setup, Starter};
pub use name::Name;
pub use practice::{Practice, Topic};
pub use progress::Progress;
pub use question::{Answer, Question, Task, Ticket};
pub use records::{Matchup, Opponent, Records, Tally, Who};
pub use refusal::Refusal;
pub use score::Score;
pub use screen::{Dialog, Overlay, Screen};
pub use screens::dashboard::{Choice, DashboardAction};
pub use screens::dialog::DialogAction;
pub use screens::game::GameAction;
pub use screens::learn::LearnAction;
pub use screens::practice::PracticeAction;
pub use screens::records::RecordsAction;
pub use screens::review::{Review, ReviewAction};
pub use series::Series;
pub use settings::{Setting, Settings};
pub use stars::{Offer, Reward};
pub use venue::Venue;

use std::collections::VecDeque;

use crate::computer::Hint;
use crate::game::IllegalMove;
use kiosk::Kiosk;
use misses::Unexamined;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    progress: Progress,
    settings: Settings,
    kiosk: Option<Kiosk>,
    screen: Screen,
    dialog: Option<Dialog>,
    /// Why the cell that was just picked can't be played.
    illegal_move: Option<IllegalMove>,
    /// Who earned a star by the last round to end, if anyone did.
    star_winner: Option<Who>,
    unexamined: VecDeque<Unexamined>,
    is_saving: bool,
    ticket: Ticket,
    seed: u64,
    /// Exercises count too. It gives each a seed of its own.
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
            illegal_move: None,
            star_winner: None,
            unexamined: VecDeque::new(),
            is_saving: true,
            ticket: Ticket::default(),
            seed,
            rounds_begun: 0,
            has_quit: false,
        }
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

    pub fn illegal_move(&self) -> Option<IllegalMove> {
        self.illegal_move
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn hint(&self) -> Option<&Hint> {
        match &self.screen {
            Screen::Game(Overlay::Hint(hint)) => Some(hint),
            _ => None,
        }
    }

    pub fn review(&self) -> Option<&Review> {
        match &self.screen {
            Screen::Review(review) => Some(review),
            _ => None,
        }
    }

    /// The exercise that is on the screen, in a review or from Learn.
    pub fn exercise(&self) -> Option<&Exercise> {
        match &self.screen {
            Screen::Review(review) => review.exercise.as_ref(),
            Screen::Practice(practice) => practice.exercise.as_ref(),
            _ => None,
        }
    }

    fn exercise_mut(&mut self) -> Result<&mut Exercise, Refusal> {
        let exercise = match &mut self.screen {
            Screen::Review(review) => review.exercise.as_mut(),
            Screen::Practice(practice) => practice.exercise.as_mut(),
            _ => None,
        };
        exercise.ok_or(Refusal::NotNow)
    }

    pub fn shows_result(&self) -> bool {
        self.screen == Screen::Game(Overlay::None) && self.series().ending().is_some()
    }

    fn show(&mut self, screen: Screen) -> Applied {
        self.screen = screen;
        Ok(Cue::Quiet)
    }
}
