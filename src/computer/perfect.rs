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
use crate::game::{Board, Cell, Cells};

/// How many single threats it may take to spring a trap.
const TRAP_THREATS: u8 = 2;

pub fn choose(
    solver: &mut Solver,
    board: &Board,
    position: &Position,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Option<Cell>, Cancelled> {
    if let Some(attack) = position.shortest_attack() {
        return Ok(Some(attack.first));
    }
    if position.free.len() <= odds::MOST_FREE_CELLS {
        let mut odds = Odds::default();
        let cells = shuffled(position.urgent(), rng);
        return Ok(cells.into_iter().max_by_key(|&cell| odds.of(position, cell)));
    }
    let candidates = match position.outlook() {
        Outlook::Won(cells) | Outlook::Open(cells) => cells,
        Outlook::Lost => position.urgent(),
    };
    let mut cells = shuffled(candidates, rng);
    let promise = position.promise();
    // The random factor varies the quiet moves, such as the opening.
    cells.sort_by_cached_key(|&cell| {
        Reverse((traps(position, cell), promise[cell] * rng.random_range(2..=4)))
    });
    let value = solver.value(board, cancel)?;
    solver.first_to_keep(value, board, &cells, cancel)
}

fn shuffled(cells: Cells, rng: &mut impl Rng) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.iter().collect();
    cells.shuffle(rng);
    cells
}

/// How many replies to a move in `cell` lose to a short attack.
///
/// A plain threat is taken to be blocked, so it is no trap. It keeps, and is worth more in reserve.
fn traps(position: &Position, cell: Cell) -> usize {
    let position = position.after(cell);
    let loses = |&reply: &Cell| position.after(reply).attack(TRAP_THREATS).is_some();
    position.urgent().iter().filter(loses).count()
}
