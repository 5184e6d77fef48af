use std::ops::RangeInclusive;

use super::{Shape, Value};

/// A game's static properties. The rest of the program checks these, and never which game it is.
#[derive(Debug)]
pub struct Facts {
    /// The game's name in saves, settings and commands, and the key to its words in `ui/`.
    pub id: &'static str,
    /// Other names that people may type for it.
    pub also_called: &'static [&'static str],
    /// The boards that the dashboard offers. The first is the default.
    pub boards: &'static [Board],
    /// The side lengths allowed for a custom board, if the game has custom boards. Such a game is
    /// written as its shape, such as `4x4x4`, instead of its id.
    pub sides: Option<RangeInclusive<u8>>,
    /// Whether the computer can prove the value of every position. If not, the top level is called
    /// Master in place of Perfect.
    pub is_solved: bool,
    /// Whether a round can end as soon as nobody can make a line.
    pub has_early_ties: bool,
    /// The number of moves after which a round is a tie, if there is a limit.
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
    /// The kinds of puzzle offered on this board. Listing a rung twice makes the board twice as
    /// likely to be picked for it.
    pub puzzles: &'static [Rung],
    /// A few moves to show in pictures of the game. The last shows the rule that sets the game
    /// apart.
    pub sample: &'static str,
}

/// A kind of puzzle, easiest first. Each kind needs a board with thousands of such puzzles, so that
/// the generator can always find a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    /// A win in one move that is easy to see.
    WinInOne,
    /// A win in one move that takes some looking for.
    HardWinInOne,
    /// Avoiding a loss, perhaps by a plain block. This needs a proof, so it suits only small
    /// boards.
    Block,
    /// A win in two moves on a small board.
    WinInTwo,
    /// A win in two moves on a large board.
    HardWinInTwo,
    /// Avoiding a loss when there is no immediate threat to block.
    Save,
    /// A win in three moves.
    WinInThree,
    /// A win in four moves.
    WinInFour,
}
