//! How the Perfect level chooses among the moves that keep a position's value.
//!
//! The moves are ranked without the solver, which then finds the first move that keeps the value.
//! The solver is exact, so the choice doesn't depend on what it has cached. A hurried search
//! returns the safest move according to what has been proved so far.

use std::cmp::Reverse;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::odds::{self, Odds};
use super::race::{Outlook, Race};
use super::rules::Classic;
use super::solver::Solver;
use crate::{Cancel, Cancelled, Cell, Cells};

/// A reply falls into a trap if it loses to an attack with no more single threats than this.
const TRAP_THREATS: u8 = 2;

pub fn choose(
    solver: &mut Solver,
    board: &Classic,
    race: &Race,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Option<Cell>, Cancelled> {
    if let Some(attack) = race.shortest_attack() {
        return Ok(Some(attack.first));
    }
    if race.free.len() <= odds::MOST_FREE_CELLS {
        let mut odds = Odds::default();
        let cells = shuffled(race.urgent(), rng);
        return Ok(cells.into_iter().max_by_key(|&cell| odds.of(race, cell)));
    }
    let (cells, limit) = (ranked(race, rng), cancel.or_hurry());
    let value = solver.value(board, &limit);
    match value.and_then(|value| solver.first_to_keep(value, board, &cells, &limit)) {
        Err(Cancelled) => cancel.check().map(|()| solver.safest_so_far(board, &cells)),
        proved => proved,
    }
}

/// The moves that are worth a look, the best-looking first.
fn ranked(race: &Race, rng: &mut impl Rng) -> Vec<Cell> {
    let candidates = match race.outlook() {
        Outlook::Won(cells) | Outlook::Open(cells) => cells,
        Outlook::Lost => race.urgent(),
    };
    let mut cells = shuffled(candidates, rng);
    let promise = race.promise();
    // The random factor varies the quiet moves, such as the opening.
    cells.sort_by_cached_key(|&cell| {
        Reverse((traps(race, cell), promise[cell] * rng.random_range(2..=4)))
    });
    cells
}

fn shuffled(cells: Cells, rng: &mut impl Rng) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.iter().collect();
    cells.shuffle(rng);
    cells
}

/// How many replies to a move in `cell` lose to a short attack.
///
/// If the move makes a threat, only the block counts as a reply, since anyone would see it. So a
/// bare threat scores low, and is saved for later, when it may be part of an attack.
fn traps(race: &Race, cell: Cell) -> usize {
    let race = race.after(cell);
    let loses = |&reply: &Cell| race.after(reply).attack(TRAP_THREATS).is_some();
    race.urgent().iter().filter(loses).count()
}
