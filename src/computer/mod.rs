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

mod cancel;
mod classic;
mod level;
mod ultimate;
mod value;
mod vanishing;

// What the program itself thinks through, whichever the game. None of it is public.
pub(crate) mod counter;
pub(crate) mod hint;
pub(crate) mod teaching;
pub(crate) mod thinker;
pub(crate) mod verdict;

#[cfg(test)]
mod tests;

pub use cancel::{Cancel, Cancelled};
pub use classic::{Solver, choose};
pub(crate) use counter::Counter;
pub(crate) use hint::{Hint, Reason};
pub use level::{Level, ParseLevelError};
pub(crate) use teaching::{ExerciseGoal, Grade, Guess, Nudge, Punishment, Slip, Upshot};
pub(crate) use thinker::{Study, Thinker};
pub use value::Value;
pub(crate) use verdict::{Mistake, Verdict};
