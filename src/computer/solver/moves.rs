use std::cmp::Reverse;

use super::search::Goal;
use crate::computer::grid::Grid;
use crate::computer::position::Position;
use crate::game::{Cell, Cells};

pub fn best_first(_goal: Goal, position: &Position, candidates: Cells) -> Vec<Cell> {
    let mut promise = Grid::filled(0);
    let mut shared = Grid::filled(position.free);
    for need in position.mover.needs.iter().chain(&position.opponent.needs) {
        for cell in (need.cells & candidates).iter() {
            promise[cell] += need.weight;
            shared[cell] = shared[cell] & need.cells;
        }
    }
    let mut kept = candidates;
    for cell in candidates.iter() {
        let others = kept - cell.into();
        if !(shared[cell] & others).is_empty() {
            kept = others;
        }
    }
    let mut cells: Vec<Cell> = kept.iter().collect();
    cells.sort_by_key(|&cell| Reverse(promise[cell]));
    cells
}
