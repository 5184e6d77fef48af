//! The lower levels follow rules of thumb, and the upper two search.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::field::Field;
use super::runs::{Run, Threat};
use super::search::best_move;
use super::spots::{Spot, Spots};
use crate::games::{Cancel, Cancelled, Cell, Level, Mark};

/// Hard's search budget, which is enough to see a trap or two ahead.
const HARD_BUDGET: u32 = 100;

/// The move that `level` plays in a round that is not over. The top level looks at `budget`
/// positions.
pub fn choose(
    field: &Field,
    level: Level,
    budget: u32,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Option<Cell>, Cancelled> {
    let (mover, opponent) = (field.mover(), field.mover().other());
    let wins = field.cells_for(Threat::Five, mover);
    let blocks = field.cells_for(Threat::Five, opponent);
    let search = |budget, shuffle| Ok(Some(best_move(field, budget, shuffle, cancel)?.cell));
    let best_run = |spot, mark: Mark| field.runs(spot, mark).into_iter().max().unwrap_or(Run::Dead);
    let choices = match level {
        Level::Random => field.free(),
        _ if !wins.is_empty() => wins,
        Level::Easy if !blocks.is_empty() && rng.random_ratio(1, 2) => blocks,
        Level::Easy if rng.random_ratio(3, 5) => field.near(),
        Level::Easy => greatest(field.near(), |spot| best_run(spot, mover).marks()),
        _ if !blocks.is_empty() => blocks,
        // Medium looks along one line at a time, so it neither plans a fork nor sees one coming.
        Level::Medium => greatest(field.near(), |spot| {
            let threat = best_run(spot, opponent);
            let own = best_run(spot, mover);
            let own = if own == Run::Four { Run::Three } else { own };
            (own == Run::OpenFour, threat == Run::OpenFour, own.max(threat.min(Run::Three)), own)
        }),
        Level::Hard => return search(HARD_BUDGET.min(budget), rng.random()),
        Level::Perfect => return search(budget, rng.random()),
    };
    Ok(choices.choose(rng).map(Spot::cell))
}

fn greatest<T: Ord>(spots: Spots, merit: impl Fn(Spot) -> T) -> Spots {
    let most = spots.map(&merit).max();
    spots.filter(|&spot| Some(merit(spot)) == most).collect()
}
