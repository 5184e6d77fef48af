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

mod cell;
mod classic;
mod mark;
mod moves;

// What the program itself plays through, whichever the game. None of it is public.
pub(crate) mod boards;
pub(crate) mod ending;
pub(crate) mod history;
pub(crate) mod illegal;
pub(crate) mod kind;
pub(crate) mod position;
pub(crate) mod small_board;
pub(crate) mod squares;
pub(crate) mod stroke;
mod turn;
mod ultimate;
mod vanishing;

#[cfg(test)]
pub(crate) mod notation;
#[cfg(test)]
mod tests;

pub use cell::{Cell, ParseCellError};
pub use classic::{Board, Cells, Line, MoveError, Outcome, Round, Rules, Shape, ShapeError, Tie};
pub(crate) use ending::Ending;
pub(crate) use history::History;
pub(crate) use illegal::IllegalMove;
pub(crate) use kind::Game;
pub use mark::Mark;
pub(crate) use position::Position;
pub(crate) use small_board::{Destination, SmallBoard, Standing};
pub(crate) use stroke::Stroke;
pub(crate) use turn::Turn;
pub(crate) use ultimate::{Spot, Ultimate};
pub(crate) use vanishing::Vanishing;
