use serde::{Deserialize, Serialize};

use super::{Cell, Stroke, Verdict};

/// A best move, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// Where to play.
    pub cell: Cell,
    /// The simplest true reason for the move.
    pub reason: Reason,
    /// How the player stands. The move is a best move, so this holds both before and after it.
    pub verdict: Verdict,
    /// The player wins within this many moves of their own, counting this one, if that is known.
    pub wins_in: Option<u8>,
    /// The lines to draw on the board to illustrate the reason.
    pub lines: Vec<Stroke>,
}

/// A move that a search picked, and how it leaves the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// Where to play.
    pub cell: Cell,
    /// How the player stands after the move.
    pub verdict: Verdict,
    /// The player wins within this many moves of their own, counting this one, if that is known.
    pub wins_in: Option<u8>,
}

/// Why a move is best, simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Reason {
    /// It finishes a line.
    Wins,
    /// The opponent would finish a line there.
    Blocks,
    /// It makes a four that can be finished at either end.
    OpensFour,
    /// It makes two threats at once.
    Forks,
    /// It spoils a fork, and the opponent can't answer with another.
    StopsFork,
    /// It makes a threat on the cell that the opponent's oldest mark is about to leave.
    Unblockable,
    /// It wins further on, whatever the opponent does.
    ForcesWin,
    /// It wins a small board.
    WinsBoard,
    /// The opponent would win a small board there.
    SavesBoard,
    /// It keeps the opponent's three from becoming a four that can't be blocked.
    StopsThree,
    /// It makes a four, which has to be blocked.
    MakesFour,
    /// It makes a three that can become a four with two open ends.
    MakesThree,
    /// The opponent could have had three of a line there.
    Hinders,
    /// It adds to a line that still has room.
    Builds,
    /// It makes two in a small board, in line with a board that the player has won.
    BuildsOnBoards,
    /// It makes two in a small board that could still be part of a line of boards.
    MakesTwo,
    /// Another move would let the opponent choose a board, and this doesn't.
    DeniesChoice,
    /// It sends the opponent to a small board that they can't win with their move.
    SendsSafely,
    /// It keeps the draw.
    HoldsTie,
    /// The round is lost, and this puts up a fight.
    Resists,
    /// Nothing is proved, and the search likes it best.
    LooksBest,
}

/// The verdict on every move in one position. A finished round has no moves and no hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    /// How each legal move would leave the player who makes it, in reading order.
    pub moves: Vec<(Cell, Verdict)>,
    /// The best move.
    pub hint: Option<Hint>,
}
