use crate::game::Mark;

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This mark made a line.
    Win(Mark),
    /// Nobody did.
    Tie(Tie),
}

/// The two ways to tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tie {
    /// No cell is left.
    FullBoard,
    /// Two or more cells are free, but no way of playing on gives either player a line.
    Early,
}

impl Outcome {
    /// The mark that won, if one did.
    pub const fn winner(self) -> Option<Mark> {
        match self {
            Self::Win(mark) => Some(mark),
            Self::Tie(_) => None,
        }
    }
}
