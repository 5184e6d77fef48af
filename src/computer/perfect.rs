//! How the Perfect level chooses among the moves that keep a position's value.
//!
//! The moves are ranked without the solver, which only vetoes them. Its answers are exact, so the
//! choice can't depend on what its table holds.

use std::cmp::Reverse;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::odds::{self, Odds};
use super::position::{Outlook, Position};
use super::{Cancel, Cancelled, Solver};
use crate::game::{Board, Cell};

/// How many single threats a trap may take to spring.
const TRAP_DEPTH: u8 = 2;

pub fn choose(
    solver: &mut Solver,
    board: &Board,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Option<Cell>, Cancelled> {
    let position = Position::of(board);
    if let Some((cell, _)) = position.shortest_attack() {
        return Ok(Some(cell));
    }
    let exact = position.free.len() <= odds::MOST_FREE_CELLS;
    let candidates = match position.outlook() {
        Outlook::Open(cells) if !exact => cells,
        _ => position.urgent(),
    };
    let mut cells: Vec<Cell> = candidates.iter().collect();
    cells.shuffle(rng);
    if exact || cells.len() == 1 {
        let mut odds = Odds::default();
        return Ok(cells.into_iter().max_by_key(|&cell| exact.then(|| odds.of(&position, cell))));
    }
    let promise = position.promise();
    cells.sort_by_cached_key(|&cell| {
        Reverse((losing_replies(&position, cell), promise[cell] * rng.random_range(2..=4)))
    });
    let value = solver.value(board, cancel)?;
    solver.first_to_keep(value, board, cells, cancel)
}

/// How many replies to a move in `cell` lose to a short attack.
fn losing_replies(position: &Position, cell: Cell) -> usize {
    let position = position.after(cell);
    position.free.iter().filter(|&reply| position.after(reply).attack(TRAP_DEPTH).is_some()).count()
}
