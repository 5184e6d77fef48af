//! The computer: an exact [`Solver`], the five [`Level`]s that play, and a coach.
//!
//! ```
//! use tic_tac_toe::computer::{Cancel, Level, Solver, Value, choose};
//! use tic_tac_toe::game::Board;
//!
//! let (mut solver, cancel) = (Solver::new(), Cancel::default());
//! let board = Board::default().after("a1".parse()?)?;
//! assert_eq!(solver.value(&board, &cancel)?, Value::Draw);
//!
//! // Only the middle holds the tie.
//! let reply = choose(&mut solver, &board, Level::Perfect, 7, &cancel)?;
//! assert_eq!(reply, Some("b2".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attack;
mod cancel;
pub(crate) mod coach;
mod grid;
mod level;
mod odds;
mod perfect;
mod player;
mod position;
mod side;
mod solver;
mod value;

#[cfg(test)]
mod tests;

pub use cancel::{Cancel, Cancelled};
pub use level::{Level, ParseLevelError};
pub use player::choose;
pub(crate) use solver::Counter;
pub use solver::Solver;
pub use value::Value;
