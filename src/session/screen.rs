//! The stack of open screens. Opening a screen pushes it, and Back pops it.

use super::{
    Exercise, Face, GameScreen, Invitation, Link, Practice, Review, Seat, StudyBoard, Who,
};
use crate::games::Game;
use crate::records::Id;

/// One screen, with the state that lasts only for as long as the screen is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    Dashboard,
    /// The list from which a game is chosen.
    Games,
    /// The list from which a level is chosen.
    Levels,
    /// The list of matches that can be continued.
    Waiting,
    Game(GameScreen),
    Review(Box<Review>),
    Study(Box<StudyBoard>),
    /// A second try at one move of the review that is below it on the stack, or the rest of a round
    /// from the study board.
    Retry(Box<Exercise>),
    /// Shows a link for the user to send, or to scan as a QR code.
    Share(Link),
    Invitation(Invitation),
    Learn,
    Practice(Box<Practice>),
    /// The list from which the player in that seat is chosen.
    Players(Seat),
    /// One person's name and face. The seat is the one from which the page was opened.
    Player(Seat, Who),
    /// The page on which a new player enters a name and chooses a face.
    NewPlayer(Seat, Face),
    /// The page on which a friend is renamed or removed.
    Friend(Id),
    Records(Who),
    Settings,
    /// The pad on which a kiosk's staff enter their PIN, with the digits so far.
    Pin(String),
    /// A kiosk's staff page.
    Staff,
    /// A brand's own page.
    Page,
}

/// The stack of screens. The dashboard is always at the bottom, and can't be popped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Screens {
    /// Whether the user has chosen who starts on the dashboard. Until then, choosing a match length
    /// also sets the default starter for that length.
    pub has_chosen_starter: bool,
    /// The game that puzzles come from, or `None` for any game.
    pub puzzle_game: Option<Game>,
    above_dashboard: Vec<Screen>,
}

impl Screens {
    pub fn top(&self) -> &Screen {
        self.above_dashboard.last().unwrap_or(&Screen::Dashboard)
    }

    /// The top screen, or `None` if that is the dashboard.
    pub fn top_mut(&mut self) -> Option<&mut Screen> {
        self.above_dashboard.last_mut()
    }

    /// The screens above the dashboard, from the bottom up.
    pub fn open(&self) -> &[Screen] {
        &self.above_dashboard
    }

    pub fn push(&mut self, screen: Screen) {
        self.above_dashboard.push(screen);
    }

    pub fn pop(&mut self) -> Option<Screen> {
        self.above_dashboard.pop()
    }

    pub fn pop_to_dashboard(&mut self) {
        self.above_dashboard.clear();
    }

    /// Pops the lowest screen for which `stays_open` returns false, and all the screens above it.
    /// Returns whether any screen was popped.
    pub fn keep_while(&mut self, mut stays_open: impl FnMut(&mut Screen) -> bool) -> bool {
        let kept = self.above_dashboard.iter_mut().map(&mut stays_open).take_while(|&stays| stays);
        let count = kept.count();
        !self.above_dashboard.split_off(count).is_empty()
    }
}
