use super::{Cell, MoveError, SmallBoard};

/// Why a move in any game was refused. The position is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The cell has a mark in it.
    #[error("{0} is already occupied")]
    Occupied(Cell),
    /// The grid has no such cell.
    #[error("{0} is not on the board")]
    OffBoard(Cell),
    /// The round has been won or tied.
    #[error("the round is over")]
    RoundOver,
    /// The cell is free, but the player has to play in another small board.
    #[error("{cell} is not in the {required} board, where this move must be played")]
    WrongBoard {
        /// The cell that was asked for.
        cell: Cell,
        /// The only board that may be played in.
        required: SmallBoard,
    },
    /// The cell is free and the player has a choice of small boards, but this one has been won.
    #[error("{0} is in a board that has been won")]
    ClosedBoard(Cell),
}

impl From<MoveError> for IllegalMove {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::Occupied(cell) => Self::Occupied(cell),
            MoveError::OffBoard(cell) => Self::OffBoard(cell),
            MoveError::RoundOver => Self::RoundOver,
        }
    }
}
