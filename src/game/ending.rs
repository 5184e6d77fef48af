use super::{Mark, Outcome, Tie};

/// How a round of any game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// This mark made a line.
    Win(Mark),
    /// A tie: there is nowhere left to play.
    NoMoveLeft,
    /// A tie, called early: no way of playing on gives either player a line.
    NoLinePossible,
    /// A tie: the round has had as many moves as it may.
    MoveLimit,
}

impl Ending {
    /// The mark that won, if one did.
    pub const fn winner(self) -> Option<Mark> {
        if let Self::Win(mark) = self { Some(mark) } else { None }
    }
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(mark) => Self::Win(mark),
            Outcome::Tie(Tie::FullBoard) => Self::NoMoveLeft,
            Outcome::Tie(Tie::Early) => Self::NoLinePossible,
        }
    }
}
