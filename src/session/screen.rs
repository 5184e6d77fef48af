//! Where the session is.

use super::{Practice, Review};
use crate::computer::Hint;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    Dashboard,
    /// The dashboard's choice of a game.
    Games,
    /// The dashboard's choice of a level.
    Levels,
    Game(Overlay),
    Review(Review),
    Learn,
    Practice(Practice),
    Records,
    Settings,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    About,
    /// Reset, when there are moves to lose but no score.
    ClearBoard,
    ClearRecords,
    Discard,
    Quit,
    Reset,
    /// How the match's game is played.
    Rules,
}
