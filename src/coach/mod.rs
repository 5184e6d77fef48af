//! What reviews, lessons and puzzles need of the computer: what a move missed, what it leads to,
//! and which moves meet a goal. It is all built on the `Thinker`, for any game.

mod advice;
mod difficulty;
mod forcing;
mod goal;
mod key;
mod promises;
mod punishment;
mod puzzle;
mod review;
mod slip;
pub mod tactics;

#[cfg(test)]
mod tests;

pub use advice::{Advice, Line, win_to_the_end};
pub use difficulty::Difficulty;
pub use forcing::{best_defence, quickest_win};
pub use goal::{ExerciseGoal, ParseGoalError};
pub use key::{AnswerKey, Grade, Guess};
pub use promises::Promises;
pub use punishment::{Punishment, Upshot};
pub use puzzle::{Fingerprint, Puzzle};
pub use review::{Appraisal, Correction};
pub use slip::{Slip, missed_goal};
pub use tactics::Nudge;
