//! The lower levels follow rules of thumb, and the upper two search.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::rules::{Spot, Ultimate};
use super::search::best_move;
use crate::games::{Cancel, Cancelled, Cell, Level, Mark, Rules};

/// Enough to see about two moves ahead. Hard does so half the time, and otherwise plays as Medium.
const HARD_BUDGET: u32 = 120;

/// The move that `level` plays, or `None` if the round is over. The top level glances at
/// `budget` moves.
pub fn choose(
    position: &Ultimate,
    level: Level,
    budget: u32,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Option<Cell>, Cancelled> {
    let mut moves: Vec<Spot> = position.moves().collect();
    moves.shuffle(rng);
    let (mover, opponent) = (position.to_move(), position.to_move().other());
    let wins = |spot| position.wins_round(spot, mover);
    let takes = |spot| position.wins_board(spot, mover);
    let blocks = |spot| position.wins_board(spot, opponent);
    let search = |moves, budget| Ok(best_move(position, moves, budget, cancel)?.map(|it| it.cell));
    let spot = match level {
        Level::Random => moves.pop(),
        Level::Easy => {
            // Counting lucky moves, Easy takes a board about one time in three, and blocks about
            // half the time.
            let (sees_board, sees_threat) = (rng.random_ratio(1, 6), rng.random_ratio(2, 5));
            moves.into_iter().max_by_key(|&spot| {
                (wins(spot), sees_board && takes(spot), sees_threat && blocks(spot))
            })
        }
        Level::Hard if rng.random_ratio(1, 2) => return search(moves, HARD_BUDGET),
        Level::Medium | Level::Hard => moves.into_iter().max_by_key(|&spot| {
            let survives = !allows(position, spot, Ultimate::wins_round);
            (
                wins(spot),
                survives,
                takes(spot),
                blocks(spot),
                !allows(position, spot, Ultimate::wins_board),
            )
        }),
        Level::Perfect => return search(moves, budget),
    };
    Ok(spot.map(Spot::cell))
}

/// Whether the opponent could answer a move at `spot` with one that `wins`.
fn allows(position: &Ultimate, spot: Spot, wins: fn(&Ultimate, Spot, Mark) -> bool) -> bool {
    let next = position.after(spot);
    next.moves().any(|reply| wins(&next, reply, next.to_move()))
}
