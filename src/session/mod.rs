//! The state machine: everything that the window shows, and every way in which it can change.
//!
//! It touches no file, thread or clock. When it needs the computer to think it poses a
//! [`Question`], and the answer comes back as one more [`Action`].

mod action;
mod apply;
mod dashboard;
mod dialog;
mod exercise;
mod kiosk;
mod learn;
mod lesson;
mod link;
mod play;
mod players;
mod question;
mod review;
mod reward;
mod saving;
mod sharing;
mod thinking;
mod transfer;

#[cfg(test)]
pub(crate) mod tests;

pub use crate::coach::Grade;
pub use crate::options::{Setting, Settings, Venue};
pub use crate::records::{
    Day, Effort, Face, Friend, Learner, Lineup, MatchLength, MatchSetup, Matchup, Miss, Mode, Name,
    NextStar, Opponent, PastRound, Player, Profile, Progress, Puzzles, Records, Score, Seat,
    Series, Starter, Tally, Unexamined, Who,
};
pub use action::{Action, Applied, Cue, Refusal};
pub use dashboard::{Choice, DashboardAction};
pub use dialog::{Dialog, DialogAction};
pub use exercise::{Area, Exercise, ExerciseAction, Stage};
pub use learn::{LearnAction, Practice, Topic};
pub use lesson::{Lesson, LessonError};
pub use link::{BadLink, Link, Links, Side};
pub use play::{GameAction, LastStep};
pub use players::{PlayerAction, PlayersAction, RecordsAction};
pub use question::{Question, Task, TaskAnswer, Ticket};
pub use review::{Forecast, Review, ReviewAction};
pub use reward::{Offer, Reward};
pub use sharing::LinkNews;
pub use transfer::{ImportReport, LARGEST_IMPORT_MIB, NotImported, SaveFile};

use crate::games::{Hint, IllegalMove};
use kiosk::Kiosk;
use transfer::PendingImport;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    Dashboard,
    /// The dashboard's choice of a game.
    Games,
    /// The dashboard's choice of a level.
    Levels,
    Game(Overlay),
    Review(Box<Review>),
    Learn,
    Practice(Practice),
    /// Asks who is playing in that seat.
    Players(Seat),
    /// One person's name and face, opened from that seat.
    Player(Seat, Who),
    /// The same for somebody who has yet to give a name.
    NewPlayer(Seat, Face),
    Records(Who),
    Settings,
    /// A brand's own page.
    Page,
    /// The dashboard's choice of a match to continue.
    Waiting,
    /// A round's link, and the screen to go back to.
    Share(Link, Box<Screen>),
}

/// What the game screen shows over the position, until the position changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Overlay {
    /// Nothing, or the result if the round is over.
    None,
    HintWanted,
    Hint(Hint),
    ResultDismissed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    /// All that is saved. A kiosk's visitor has records of their own, and never sees these.
    records: Records,
    progress: Progress,
    import: Option<PendingImport>,
    settings: Settings,
    kiosk: Option<Kiosk>,
    screen: Screen,
    dialog: Option<Dialog>,
    /// Why the cell that was just picked can't be played.
    illegal_move: Option<IllegalMove>,
    /// Who earned a star by the last round to end, if anyone did.
    star_winner: Option<Who>,
    last_step: LastStep,
    promises: crate::coach::Promises,
    has_chosen_starter: bool,
    today: Day,
    is_saving: bool,
    ticket: Ticket,
    seed: u64,
    /// Exercises count too. It gives each a seed of its own.
    rounds_begun: u64,
    has_quit: bool,
}

impl Session {
    /// A session on its dashboard. The same `seed` and actions give the same computer moves.
    pub fn new(records: Records, settings: Settings, seed: u64) -> Self {
        let mut progress = records.progress();
        progress.setup.lineup.takes_turns |= settings.swap_marks;
        Self {
            records,
            progress,
            import: None,
            settings,
            kiosk: None,
            screen: Screen::Dashboard,
            dialog: None,
            illegal_move: None,
            star_winner: None,
            last_step: LastStep::Move,
            promises: Default::default(),
            has_chosen_starter: false,
            today: Day::default(),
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

    pub fn has_quit(&self) -> bool {
        self.has_quit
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

    fn show(&mut self, screen: Screen) -> Applied {
        self.screen = screen;
        Ok(Cue::Quiet)
    }
}
