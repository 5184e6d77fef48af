//! The games: their rules, their levels and their hints. Nothing here knows of players or screens.
//!
//! Each game is a folder that implements the trait in `playable.rs`, and a line in `list.rs`. The
//! rest of the program sees only a [`Game`] and its [`Facts`], a [`Position`] and the [`Thinker`].

mod classic;
mod five;
mod ultimate;
mod vanishing;

mod cancel;
mod cell;
mod cells;
mod dial;
mod facts;
mod game;
mod hint;
mod level;
mod list;
mod mark;
mod playable;
mod points;
mod position;
mod round;
mod shape;
mod small_board;
mod square;
mod step;
mod thinker;
mod unsolved;
mod verdict;

#[cfg(any(test, feature = "testing"))]
pub mod notation;
#[cfg(test)]
mod tests;

pub use cancel::{Cancel, Cancelled};
pub use cell::{Cell, ParseCellError};
use cells::Cells;
pub use facts::{Board, Facts, Rung};
pub use game::{Game, ParseGameError};
pub use hint::{Finding, Hint, Reason, Study};
pub use level::{Level, ParseLevelError};
pub use mark::{Ending, Mark, Stroke};
pub use playable::{Details, IllegalMove};
use playable::{Judgement, MoveVerdicts, Playable, Rules};
pub use position::Position;
pub use round::{BadMove, Round};
pub use shape::{Shape, Symmetry, read_cells};
pub use small_board::{Destination, SmallBoard, SmallBoards, Standing};
use square::Square;
pub use step::{ParseStepError, Step};
pub use thinker::Thinker;
pub use verdict::{Mistake, Value, Verdict};
