//! Reads moves as people type them.

use crate::game::{Board, Cell, MoveError, ParseCellError, Rules, Shape};

/// A move that can't be played, counted from one.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMove {
    #[error("move {0}: {1}")]
    Unreadable(usize, ParseCellError),
    #[error("move {0}: {1} comes after the round is over")]
    TooLate(usize, Cell),
    #[error("move {0}: {1}")]
    Refused(usize, MoveError),
}

/// The board after the moves in `lists`, each of which holds any number of them.
///
/// Early ties are off, so that a round may be given to its last cell.
pub fn replay(shape: Shape, lists: &[String]) -> Result<Board, BadMove> {
    let words = lists.iter().flat_map(|list| list.split(',')).flat_map(str::split_whitespace);
    let mut board = Board::new(Rules::new(shape).with_early_ties(false));
    for (number, word) in (1..).zip(words) {
        let cell = cell(shape, word).map_err(|error| BadMove::Unreadable(number, error))?;
        board.play(cell).map_err(|error| match error {
            MoveError::RoundOver => BadMove::TooLate(number, cell),
            _ => BadMove::Refused(number, error),
        })?;
    }
    Ok(board)
}

fn cell(shape: Shape, word: &str) -> Result<Cell, ParseCellError> {
    match word.as_bytes() {
        [digit @ b'1'..=b'9'] if shape == Shape::CLASSIC => {
            let index = digit - b'1';
            Ok(Cell::new(index / 3, index % 3))
        }
        _ => word.parse(),
    }
}
