//! The computer at Ultimate. The game is too large to solve, so a search looks as far as its budget
//! allows, and says whether what it found is proved.

mod chances;
mod coach;
mod estimate;
mod order;
mod player;
mod quick_win;
mod score;
mod search;
mod table;
mod tactics;
mod verdicts;

#[cfg(test)]
mod tests;

pub use coach::hint;
pub use player::choose;
pub use quick_win::wins_within;
pub use verdicts::{move_verdicts, standings, verdict};
