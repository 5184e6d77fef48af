//! **Dominated cells.** Say that every open line through `a`, of either side, also runs through
//! `b`. Then a move in `b` builds and blocks all that a move in `a` would, and leaves the lesser
//! cell to the opponent. Whatever can be forced after `a` can be forced after `b`, by playing the
//! same way with the two cells swapped.
//!
//! **Dead cells**, which lie on no open line, are the extreme case: any cell dominates them.

use crate::computer::classic::grid::Grid;
use crate::computer::classic::race::Race;
use crate::game::Cells;

/// The `candidates` that no other dominates. Of cells that dominate each other, one is kept.
pub fn undominated(race: &Race, candidates: Cells) -> Cells {
    let mut on_every_line = Grid::filled(candidates);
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
