//! A grid that is nine small boards.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, Cells, Mark, Square};

/// One of the nine blocks of 3x3 in a grid of 9x9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SmallBoard(pub(super) Square);

/// How things stand in a small board. One that is won or full is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Nobody has a line there, and a cell is free.
    Open,
    /// This mark made a line there.
    Won(Mark),
    /// It filled up with no line, and counts for nobody.
    Full,
}

/// Where a move sends the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// To this small board.
    Only(SmallBoard),
    /// To a closed board, so the opponent may play in any open board.
    Anywhere,
}

/// The state of all nine small boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SmallBoards {
    /// The boards that X has won, and the boards that O has won.
    pub(super) won: [Cells<Square>; 2],
    /// The boards that are neither won nor full.
    pub(super) open: Cells<Square>,
    /// The boards in which the player to move may play. Empty once the round is over.
    pub(super) playable: Cells<Square>,
}

impl SmallBoards {
    /// How things stand in `board`.
    pub fn standing(self, board: SmallBoard) -> Standing {
        match Mark::BOTH.into_iter().find(|&mark| self.won[mark as usize].contains(board.0)) {
            Some(winner) => Standing::Won(winner),
            None if self.open.contains(board.0) => Standing::Open,
            None => Standing::Full,
        }
    }

    /// Each board with its standing, in reading order.
    pub fn standings(self) -> impl Iterator<Item = (SmallBoard, Standing)> {
        SmallBoard::all().map(move |board| (board, self.standing(board)))
    }

    /// Whether the next move may be made in `board`.
    pub fn may_play_in(self, board: SmallBoard) -> bool {
        self.playable.contains(board.0)
    }

    /// The board in which the next move must be made, if there is no choice.
    pub fn required(self) -> Option<SmallBoard> {
        self.playable.iter().next().filter(|_| self.playable.len() == 1).map(SmallBoard)
    }

    /// Where the last move sent the player to move, unless it ended the round.
    pub fn destination(self) -> Option<Destination> {
        let sent = self.required().map_or(Destination::Anywhere, Destination::Only);
        (!self.playable.is_empty()).then_some(sent)
    }
}

impl SmallBoard {
    /// All nine, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        Cells::ALL.iter().map(Self)
    }

    /// The small board that holds `cell`.
    pub fn of(cell: Cell) -> Option<Self> {
        Square::of(Cell::new(cell.row() / 3, cell.column() / 3)).map(Self)
    }

    /// Its place in reading order, from 0 to 8.
    pub const fn index(self) -> usize {
        self.0.index()
    }

    /// Its nine cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        Cells::ALL.iter().map(move |square| self.cell(square))
    }

    pub(super) const fn cell(self, square: Square) -> Cell {
        let (outer, inner) = (self.0.cell(), square.cell());
        Cell::new(outer.row() * 3 + inner.row(), outer.column() * 3 + inner.column())
    }
}

impl fmt::Display for SmallBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.0.cell();
        let row = ["top", "middle", "bottom"][usize::from(place.row())];
        let column = ["left", "middle", "right"][usize::from(place.column())];
        if row == column { f.write_str(row) } else { write!(f, "{row} {column}") }
    }
}
