use std::ops::RangeInclusive;

use super::{Shape, Value};

/// What a game says of itself. The rest of the program asks these, and never which game it is.
#[derive(Debug)]
pub struct Facts {
    /// Its name in saves, settings and commands, and the key to its words in `ui/`.
    pub id: &'static str,
    /// Other names that people may type for it.
    pub also_called: &'static [&'static str],
    /// The boards that the dashboard offers. The first is the default.
    pub boards: &'static [Board],
    /// How long the sides of other boards may be. The game that has these is written as its shape.
    pub sides: Option<RangeInclusive<u8>>,
    /// Whether the computer can prove the value of every position. If not, the top level is called
    /// Master in place of Perfect.
    pub is_solved: bool,
    /// Whether a round can end as soon as nobody can make a line.
    pub has_early_ties: bool,
    /// How many moves make a round a tie.
    pub move_limit: Option<u8>,
    /// Whether the grid is nine small boards.
    pub has_small_boards: bool,
    /// Whether a newcomer has to be told the rules.
    pub needs_explaining: bool,
}

/// One of the boards that a game is offered on.
#[derive(Debug)]
pub struct Board {
    /// Its size, and the length of a line.
    pub shape: Shape,
    /// How best play ends for X, if that is known.
    pub value: Option<Value>,
    /// The puzzles that it has. To name a rung twice makes the board twice as common there.
    pub puzzles: &'static [Rung],
    /// A few moves for its pictures. The last shows the rule that sets the game apart.
    pub sample: &'static str,
}

/// A kind of puzzle, easiest first. Each needs a board with thousands of such puzzles, so that
/// there is always one that is new.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    /// A win on the spot that is easy to see.
    WinInOne,
    /// One that takes some looking for.
    HardWinInOne,
    /// A save, perhaps by a plain block. A save needs a proof, so it suits only small boards.
    Block,
    /// A win in two moves on a small board.
    WinInTwo,
    /// One on a large board.
    HardWinInTwo,
    /// A save with no threat on the board.
    Save,
    /// A win in three moves.
    WinInThree,
    /// A win in four moves.
    WinInFour,
}
