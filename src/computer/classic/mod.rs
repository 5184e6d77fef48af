//! The computer at Classic: an exact solver, the levels, and the coach.

mod attack;
mod coach;
mod grid;
mod odds;
mod perfect;
mod player;
mod quick_win;
mod race;
mod side;
mod solver;

#[cfg(test)]
mod tests;

pub use coach::hint;
pub use perfect::guess;
pub use player::choose;
pub use quick_win::{wins_by_threats, wins_within};
pub use solver::Solver;
