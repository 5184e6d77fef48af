//! Reads moves as people type them.

use crate::game::{Cell, Game, IllegalMove, ParseCellError, Position};

/// A move that can't be played, counted from one.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMove {
    #[error("move {0}: {1}")]
    Unreadable(usize, ParseCellError),
    #[error("move {0}: {1} comes after the round is over")]
    TooLate(usize, Cell),
    #[error("move {0}: {1}")]
    Refused(usize, IllegalMove),
}

/// The position after the moves in `lists`, each of which holds any number of them.
///
/// Early ties are off, so that a round may be given to its last cell.
pub fn replay(game: Game, lists: &[String]) -> Result<Position, BadMove> {
    let words = lists.iter().flat_map(|list| list.split(',')).flat_map(str::split_whitespace);
    let mut position = Position::new(game, false);
    for (number, word) in (1..).zip(words) {
        let cell = cell(game, word).map_err(|error| BadMove::Unreadable(number, error))?;
        position.play(cell).map_err(|error| match error {
            IllegalMove::RoundOver => BadMove::TooLate(number, cell),
            _ => BadMove::Refused(number, error),
        })?;
    }
    Ok(position)
}

fn cell(game: Game, word: &str) -> Result<Cell, ParseCellError> {
    match word.as_bytes() {
        [digit @ b'1'..=b'9'] if (game.rows(), game.columns()) == (3, 3) => {
            let index = digit - b'1';
            Ok(Cell::new(index / 3, index % 3))
        }
        _ => word.parse(),
    }
}
