use super::{Answer, Mode, Name, ReviewAction, Seat, Setting, Ticket};
use crate::computer::Level;
use crate::game::{Cell, Mark, MoveError, Shape};

/// Something that a person, the computer or a timer asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Choose(Choice),
    Rename(Seat, Name),
    /// Begins a match, after asking if that would discard one.
    Start,
    Continue,
    OpenAbout,
    OpenRecords,
    OpenSettings,

    Play(Cell),
    Undo,
    Redo,
    Hint,
    PlayAgain,
    /// Clears the board and the scores, after asking if there is a score to lose.
    Reset,
    Menu,
    Exit,
    OpenReview,
    Review(ReviewAction),

    ClearRecords,
    Set(Setting),

    /// Says yes to the open dialog.
    Confirm,
    /// The reset dialog's other answer.
    ResetBoardOnly,
    /// Steps out of whatever was opened last, as Esc does.
    Back,

    Answer(Ticket, Answer),
    /// A kiosk has been left alone for long enough to forget its visitor.
    Idle,
}

/// A pick on the dashboard, for the next match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Mode(Mode),
    Mark(Mark),
    Level(Level),
    Shape(Shape),
}

/// Why an action was refused. The session is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error("that can't be done now")]
    NotNow,
    #[error("the answer is to an earlier question")]
    Stale,
}

impl Refusal {
    /// Refuses with [`Refusal::NotNow`] unless `allowed`.
    pub(super) fn unless(allowed: bool) -> Result<(), Self> {
        if allowed { Ok(()) } else { Err(Self::NotNow) }
    }
}
