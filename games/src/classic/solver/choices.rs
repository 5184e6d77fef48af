//! Moves that need no search, because another is at least as good.

use crate::classic::race::{PerCell, Race};
use crate::classic::rules::Classic;
use crate::{Cell, Cells, Mark, Rules, Symmetry};

/// The `candidates` that no other dominates. Of cells that dominate each other, one is kept.
///
/// **Dominated cells.** Say that every open line through `a`, of either side, also runs through
/// `b`. Then a move in `b` builds and blocks all that a move in `a` would, and leaves the lesser
/// cell to the opponent. Whatever can be forced after `a` can be forced after `b`, by playing the
/// same way with the two cells swapped.
///
/// **Dead cells**, which lie on no open line, are the extreme case: any cell dominates them.
pub fn undominated(race: &Race, candidates: Cells) -> Cells {
    let mut on_every_line = PerCell::filled(candidates);
    for need in race.mover.needs.iter().chain(&race.opponent.needs) {
        for cell in (need.cells & candidates).iter() {
            on_every_line[cell] = on_every_line[cell] & need.cells;
        }
    }
    candidates.iter().fold(candidates, |kept, cell| {
        let others = kept - cell.into();
        if (on_every_line[cell] & others).is_empty() { kept } else { others }
    })
}

/// The symmetries of a position. A few moves into a search the list is empty, so it costs nothing.
///
/// **Symmetry.** If a reflection or a turn leaves every mark where it is, it carries each move to
/// one of the same value, and only one of the two needs a search.
#[derive(Debug)]
pub struct Symmetries(Vec<Symmetry>);

impl Symmetries {
    pub fn of(board: &Classic) -> Self {
        let marks = Mark::BOTH.map(|mark| board.cells_of(mark));
        let holds = |symmetry: &Symmetry| {
            marks.iter().all(|cells| cells.iter().all(|cell| cells.contains(symmetry.image(cell))))
        };
        Self(Symmetry::all(board.shape()).skip(1).filter(holds).collect())
    }

    /// The symmetries that still hold after a move in `cell`.
    pub fn after(&self, cell: Cell) -> Self {
        Self(self.0.iter().copied().filter(|symmetry| symmetry.image(cell) == cell).collect())
    }

    /// The first in reading order of `cell` and its images.
    pub fn first_image(&self, cell: Cell) -> Cell {
        self.0.iter().map(|symmetry| symmetry.image(cell)).fold(cell, Cell::min)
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
