use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::perfect;
use super::race::Race;
use super::rules::Classic;
use super::solver::Solver;
use crate::{Cancel, Cancelled, Cell, Cells, Level, Rules, Shape, Step, Value};

/// The chance that Easy notices a threat. Counting lucky blocks, it stops about half of all
/// threats.
const EASY_SEES_THREAT: f64 = 0.4;
const MEDIUM_SEES_RUN: f64 = 0.85;

/// The move that `step` plays, or `None` if the round is over.
pub fn choose(
    solver: &mut Solver,
    board: &Classic,
    step: Step,
    seed: u64,
    cancel: &Cancel,
) -> Result<Option<Cell>, Cancelled> {
    if board.ending().is_some() {
        return Ok(None);
    }
    // Mix the position into the seed, so that one seed can serve for a whole round.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ board.free().0.reverse_bits());
    let race = Race::of(board);
    let (wins, blocks, forks) = (race.mover.wins, race.opponent.wins, race.mover.forks);
    let wishes: &[Cells] = match step.draw_level(&mut rng) {
        Level::Random => &[],
        Level::Easy => &[wins, noticed(blocks, EASY_SEES_THREAT, &mut rng)],
        Level::Medium => &[wins, blocks, noticed(open_runs(board), MEDIUM_SEES_RUN, &mut rng)],
        Level::Hard if rng.random_bool(carelessness(board)) => {
            &[wins, blocks, forks, noticed(open_runs(board), MEDIUM_SEES_RUN, &mut rng)]
        }
        Level::Hard if board.shape() == Shape::THREE_BY_THREE => {
            let moves = solver.move_values(board, cancel)?.into_iter();
            let safe =
                moves.filter(|&(_, value)| value > Value::Loss).map(|(cell, _)| cell).collect();
            &[wins, blocks, forks, promising(&race, safe), safe]
        }
        Level::Hard => &[wins, blocks, forks, against_forks(&race), promising(&race, race.free)],
        Level::Perfect => return perfect::choose(solver, board, &race, &mut rng, cancel),
    };
    let cells = wishes.iter().find(|cells| !cells.is_empty()).unwrap_or(&race.free);
    Ok(cells.iter().collect::<Vec<_>>().choose(&mut rng).copied())
}

/// The chance that Hard plays a careless move: as Medium would, except that it still makes forks.
///
/// On 3x3 one careless move can lose the round. Hard therefore takes a 10% risk on only the two
/// moves that matter, so no opponent beats it in more than one round in five.
fn carelessness(board: &Classic) -> f64 {
    match board.shape() {
        Shape::THREE_BY_THREE if board.free().len() > 4 => 0.1,
        Shape::THREE_BY_THREE => 0.0,
        _ => 0.35,
    }
}

/// Returns `cells` with probability `chance`, and otherwise the empty set.
fn noticed(cells: Cells, chance: f64, rng: &mut impl Rng) -> Cells {
    if cells.is_empty() || rng.random_bool(chance) { cells } else { Cells::default() }
}

/// The cells that would give the opponent a run one short of a line, with both of its ends free.
fn open_runs(board: &Classic) -> Cells {
    let missing = |line: Cells| line & board.free();
    let lines = board.open_lines(board.to_move().other()).filter(|&line| missing(line).len() == 2);
    let lines: Vec<Cells> = lines.collect();
    let pairs = lines.iter().flat_map(|&first| lines.iter().map(move |&second| (first, second)));
    // An open run is the overlap of two lines that each have one cell, a free one, outside the
    // other.
    let runs = pairs.filter(|&(first, second)| {
        let ends = (first - second) | (second - first);
        ends.len() == 2 && (ends - board.free()).is_empty()
    });
    runs.flat_map(|(first, second)| (missing(first) & missing(second)).iter()).collect()
}

/// The cells that stop all of the opponent's forks. If no cell does, returns the fork cells
/// themselves. That is a natural human mistake, since only a threat elsewhere could save the round.
fn against_forks(race: &Race) -> Cells {
    let (forks, stoppers) = (race.opponent.forks, race.fork_stoppers());
    if forks.is_empty() || stoppers.is_empty() { forks } else { stoppers }
}

/// Those of `cells` that look more than half as good as the best of them.
fn promising(race: &Race, cells: Cells) -> Cells {
    let promise = race.promise();
    let best = cells.iter().map(|cell| promise[cell]).max().unwrap_or(0);
    cells.iter().filter(|&cell| 2 * promise[cell] > best).collect()
}
