//! Classic: marks stay where they are put, and the first line wins.

mod board;
mod cells;
mod line;
mod outcome;
mod round;
mod rules;
mod shape;

#[cfg(test)]
mod tests;

pub use board::{Board, MoveError};
pub use cells::Cells;
pub use line::Line;
pub use outcome::{Outcome, Tie};
pub use round::Round;
pub use rules::Rules;
pub use shape::{Shape, ShapeError};
