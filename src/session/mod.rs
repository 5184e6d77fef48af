//! The state machine: everything that the window shows, and every way in which it can change.
//!
//! The session touches no file, thread or clock. [`Session::apply`] takes an [`Action`] and returns
//! the [`Effect`]s that its caller must run. Their results come back as further actions.

mod action;
mod apply;
mod dashboard;
mod dialog;
mod effect;
mod exercise;
mod friend;
mod kiosk;
mod learn;
mod lesson;
mod links;
mod live;
mod play;
mod players;
mod question;
mod receiving;
mod review;
mod reward;
mod saving;
mod screen;
mod staff;
mod study;
mod thinking;
mod transfer;

#[cfg(test)]
pub(crate) mod tests;

pub use crate::coach::Grade;
pub use crate::friend::{BadLink, Link, Links};
pub use crate::options::{Setting, Settings, Venue};
pub use crate::records::{
    Challenge, Climb, Day, Effort, Face, Friend, Learner, Lineup, MatchLength, MatchSetup, Matchup,
    Miss, Mode, Name, NextStar, Opponent, PastRound, Player, Profile, Progress, Puzzles, Records,
    Rival, Score, Seat, Series, Starter, Tally, Terms, Unexamined, Use, Who,
};
pub use action::{Action, Cue, Refusal};
pub use dashboard::{Choice, DashboardAction};
pub use dialog::{Dialog, DialogAction};
pub use effect::Effect;
pub use exercise::{Area, Exercise, ExerciseAction, Stage};
pub use friend::Invitation;
pub use learn::{LearnAction, Practice, Topic};
pub use lesson::{Lesson, LessonError};
pub use links::LinkNews;
pub use live::{Connection, Reach, RelayNews, Room, Transit};
pub use play::{GameAction, GameScreen, LastStep, Overlay};
pub use players::{PlayerAction, PlayersAction, RecordsAction};
pub use question::{Question, Task, TaskAnswer, Ticket};
pub use review::{Forecast, Review, ReviewAction};
pub use reward::{Offer, Reward};
pub use screen::Screen;
pub use staff::StaffAction;
pub use study::{ShownAdvice, StudyAction, StudyBoard};
pub use transfer::{ImportReport, LARGEST_IMPORT_MIB, NotImported, Safekeeping, SaveFile};

use crate::games::IllegalMove;
use action::Applied;
use kiosk::Kiosk;
use live::Online;
use screen::Screens;
use thinking::Thinking;
use transfer::PendingImport;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    screens: Screens,
    /// The modal dialog, if one is open. The screen below gets no input until the dialog closes.
    dialog: Option<Dialog>,
    /// Why the cell that was just picked can't be played. The next action clears it.
    illegal_move: Option<IllegalMove>,
    /// The saved records. Use [`Self::records`], which in a kiosk gives the visitor's instead.
    records: Records,
    /// This window's dashboard and open match. They are copied to the records after each action.
    progress: Progress,
    settings: Settings,
    kiosk: Option<Kiosk>,
    thinking: Thinking,
    online: Online,
    import: Option<PendingImport>,
    today: Day,
    is_saving: bool,
    /// The effects of the action that is being applied. Between actions it is empty.
    effects: Vec<Effect>,
}

impl Session {
    /// A session on its dashboard. The same `seed` and actions give the same computer moves.
    pub fn new(records: Records, settings: Settings, seed: u64) -> Self {
        let mut progress = records.progress();
        progress.setup.terms.takes_turns |= settings.default_starter == Starter::TakeTurns;
        Self {
            screens: Screens::default(),
            dialog: None,
            illegal_move: None,
            records,
            progress,
            settings,
            kiosk: None,
            thinking: Thinking::new(seed),
            online: Online::default(),
            import: None,
            today: Day::default(),
            is_saving: true,
            effects: Vec::new(),
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The open match.
    pub fn series(&self) -> &Series {
        &self.progress.series
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The screen that is shown, which is the top of the stack.
    pub fn screen(&self) -> &Screen {
        self.screens.top()
    }

    /// The number of screens and dialogs open above the dashboard. A browser has a history entry
    /// for each.
    pub fn depth(&self) -> usize {
        self.screens.open().len() + usize::from(self.dialog.is_some())
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.dialog.clone()
    }

    /// Sets the day that rounds are recorded under.
    pub fn set_today(&mut self, today: Day) {
        self.today = today;
    }

    pub fn days_ago(&self, day: Day) -> u16 {
        self.today.0.saturating_sub(day.0)
    }

    pub fn illegal_move(&self) -> Option<IllegalMove> {
        self.illegal_move
    }

    /// The review that is on the screen, or whose move is being tried again.
    pub fn review(&self) -> Option<&Review> {
        match self.screens.open() {
            [.., Screen::Review(review)] | [.., Screen::Review(review), Screen::Retry(_)] => {
                Some(review)
            }
            _ => None,
        }
    }

    /// The exercise that is on the screen, from a review or from Learn.
    pub fn exercise(&self) -> Option<&Exercise> {
        match self.screen() {
            Screen::Retry(exercise) => Some(exercise),
            Screen::Practice(practice) => practice.exercise.as_ref(),
            _ => None,
        }
    }

    fn exercise_mut(&mut self) -> Result<&mut Exercise, Refusal> {
        match self.screens.top_mut() {
            Some(Screen::Retry(exercise)) => Ok(exercise),
            Some(Screen::Practice(practice)) => practice.exercise.as_mut().ok_or(Refusal::NotNow),
            _ => Err(Refusal::NotNow),
        }
    }

    fn open(&mut self, screen: Screen) -> Applied {
        self.screens.push(screen);
        Ok(Cue::Quiet)
    }

    fn close(&mut self) -> Applied {
        self.screens.pop().map(|_| Cue::Quiet).ok_or(Refusal::NotNow)
    }

    fn replace_screen(&mut self, screen: Screen) -> Applied {
        self.screens.pop();
        self.open(screen)
    }

    fn show_dashboard(&mut self) -> Applied {
        self.screens.pop_to_dashboard();
        Ok(Cue::Quiet)
    }
}
