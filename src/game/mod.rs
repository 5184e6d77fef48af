//! The rules of the game, on a board of any [`Shape`]. Nothing here knows of players or screens.
//!
//! ```
//! use tic_tac_toe::game::{Board, Mark, Outcome};
//!
//! let mut board = Board::default();
//! for cell in ["a1", "a2", "b1", "b2", "c1"] {
//!     board.play(cell.parse()?)?;
//! }
//! assert_eq!(board.outcome(), Some(Outcome::Win(Mark::X)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cell;
mod line;
mod mark;
mod outcome;
mod round;
mod rules;
mod shape;

#[cfg(test)]
pub(crate) mod notation;
#[cfg(test)]
mod tests;

pub use board::{Board, MoveError};
pub use cell::{Cell, Cells, ParseCellError};
pub use line::Line;
pub use mark::Mark;
pub use outcome::{Outcome, Tie};
pub use round::Round;
pub use rules::Rules;
pub use shape::{Shape, ShapeError};
