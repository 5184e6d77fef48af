//! **Symmetry.** If a reflection or a turn leaves every mark where it is, it carries each move to
//! one of the same value, and only one of the two needs a search.

use crate::game::{Board, Cell, Cells, Game, Mark, Turn};

/// Symmetries of a position. A few moves from the root none is left, and they cost nothing.
#[derive(Debug)]
pub struct Symmetries(Vec<Turn>);

impl Symmetries {
    pub fn of(board: &Board) -> Self {
        let marks = Mark::BOTH.map(|mark| board.cells_of(mark));
        let holds = |turn: &Turn| {
            marks.iter().all(|cells| cells.iter().all(|cell| cells.contains(turn.image(cell))))
        };
        Self(Turn::all(Game::Classic(board.shape())).skip(1).filter(holds).collect())
    }

    /// Those that survive a move in `cell`.
    pub fn after(&self, cell: Cell) -> Self {
        Self(self.0.iter().copied().filter(|turn| turn.image(cell) == cell).collect())
    }

    /// The first in reading order of `cell` and its images.
    pub fn first_image(&self, cell: Cell) -> Cell {
        self.0.iter().map(|turn| turn.image(cell)).fold(cell, Cell::min)
    }

    /// One cell from each group of images among `cells`.
    pub fn distinct(&self, cells: Cells) -> Cells {
        if self.0.is_empty() {
            cells
        } else {
            cells.iter().map(|cell| self.first_image(cell)).collect()
        }
    }
}
