//! The computer at Vanishing. The game is small enough to solve whole, so every answer is exact.

mod coach;
mod fate;
mod player;
mod table;

#[cfg(test)]
mod tests;

pub use coach::hint;
pub use player::choose;
pub use table::Table;
