use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::position::Position;
use super::{Cancel, Cancelled, Level, Solver, perfect};
use crate::game::{Board, Cell, Cells};

/// Hard fails to see a coming fork once in this many moves.
const MOVES_PER_SLIP: u32 = 6;

/// The move that `level` plays, or `None` if the round is over.
///
/// The same board, level and seed give the same move on every machine, whatever `solver` has
/// searched before.
pub fn choose(
    solver: &mut Solver,
    board: &Board,
    level: Level,
    seed: u64,
    cancel: &Cancel,
) -> Result<Option<Cell>, Cancelled> {
    if board.outcome().is_some() {
        return Ok(None);
    }
    // Mixed with the position, so that one seed can serve for a whole round.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ board.free().bits().reverse_bits());
    let position = Position::of(board);
    let (wins, blocks, forks) = (position.mover.wins, position.opponent.wins, position.mover.forks);
    let wishes: &[Cells] = match level {
        Level::Random => &[],
        Level::Easy => &[wins],
        Level::Medium => &[wins, blocks],
        Level::Hard if rng.random_ratio(1, MOVES_PER_SLIP) => {
            &[wins, blocks, forks, promising(&position)]
        }
        Level::Hard => &[wins, blocks, forks, against_forks(&position), promising(&position)],
        Level::Perfect => return perfect::choose(solver, board, &position, &mut rng, cancel),
    };
    let cells = wishes.iter().find(|cells| !cells.is_empty()).unwrap_or(&position.free);
    Ok(cells.iter().collect::<Vec<_>>().choose(&mut rng).copied())
}

/// Where no cell stops every fork this takes one of them, as a person might, and misses that a
/// threat elsewhere would have saved the round.
fn against_forks(position: &Position) -> Cells {
    let (forks, stoppers) = (position.opponent.forks, position.fork_stoppers());
    if forks.is_empty() || stoppers.is_empty() { forks } else { stoppers }
}

/// The cells that look more than half as good as the best.
fn promising(position: &Position) -> Cells {
    let promise = position.promise();
    let best = position.free.iter().map(|cell| promise[cell]).max().unwrap_or(0);
    position.free.iter().filter(|&cell| 2 * promise[cell] > best).collect()
}
