use super::Refusal;
use crate::computer::Grade;
use crate::game::{IllegalMove, Mark};

/// What came of an action.
pub type Applied = Result<Cue, Refusal>;

/// What an action made happen, for sound and motion to mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Nothing but a change on the screen.
    Quiet,
    /// This mark was played, and the round goes on.
    Played(Mark),
    /// A cell was picked that can't be played. The screen says why.
    Illegal(IllegalMove),
    /// A person made a line.
    Won,
    /// The computer made a line.
    Lost,
    Tied,
    /// The round ended, and earned a star. It stands for the win or the tie as well.
    Star,
    /// A guess was wrong, or was right with more to find.
    Guessed(Grade),
    /// The last right move of an exercise was found.
    Solved,
}

impl Cue {
    /// A cell on the board that can't be played is explained. Any other pick is refused.
    pub(super) fn of_illegal(why: IllegalMove) -> Applied {
        match why {
            IllegalMove::RoundOver | IllegalMove::OffBoard(_) => Err(why.into()),
            _ => Ok(Self::Illegal(why)),
        }
    }
}
