//! The levels and the coach. The levels differ in how many moves ahead they may see in the table.

use std::cmp::Reverse;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::rules::Vanishing;
use super::table::{Fate, TABLE};
use crate::{Cell, Hint, Level, Mark, Reason, Rules, Square, Stroke, Verdict};

/// Easy looks for the opponent's threat once in this many moves. Counting lucky blocks, it stops
/// about half of all threats.
const MOVES_PER_LOOK: u32 = 3;

/// The move that `level` plays, or `None` if the round is over.
pub fn choose(position: Vanishing, level: Level, rng: &mut impl Rng) -> Option<Cell> {
    let sight = match level {
        Level::Random => 0,
        Level::Easy if !rng.random_ratio(1, MOVES_PER_LOOK) => 1,
        Level::Easy | Level::Medium => 2,
        Level::Hard => 5,
        Level::Perfect => Vanishing::MOST_MOVES,
    };
    let mut moves: Vec<(Square, Fate)> = TABLE.moves(position).collect();
    moves.shuffle(rng);
    let (square, _) = moves.into_iter().max_by_key(|&(square, fate)| {
        let traps = if level == Level::Perfect { traps(position.after(square)) } else { 0 };
        (fate.within(sight), traps)
    })?;
    Some(square.cell())
}

/// How many moves lose for the player to move, other than by leaving a plain threat unblocked.
fn traps(position: Vanishing) -> usize {
    TABLE.moves(position).filter(|(_, fate)| matches!(fate, Fate::Loss(3..))).count()
}

/// The quickest win, a tie, or the longest defence. `None` if the round is over.
pub fn hint(position: Vanishing) -> Option<Hint> {
    let hints = TABLE.moves(position).map(|(square, fate)| (fate, explain(position, square, fate)));
    hints.min_by_key(|(fate, hint)| (Reverse(*fate), hint.reason)).map(|(_, hint)| hint)
}

fn explain(position: Vanishing, square: Square, fate: Fate) -> Hint {
    let (mover, next) = (position.to_move(), position.after(square));
    // A pair that includes the opponent's oldest mark is no threat, and nor is any pair once the
    // opponent has no move left.
    let blocks =
        next.ending().is_none() && position.staying(mover.other()).finishers().contains(square);
    let (reason, line) = match fate {
        Fate::Win(Reverse(1)) => (Reason::Wins, threat(position, mover)),
        _ if blocks => (Reason::Blocks, threat(position, mover.other())),
        // Two marks make only one threat, so a win in three is never a fork. Instead, the cell that
        // the line needs holds the opponent's oldest mark, which vanishes whatever they play.
        Fate::Win(Reverse(3)) => (Reason::Unblockable, threat(next, mover)),
        Fate::Win(_) => (Reason::ForcesWin, None),
        Fate::Draw => (Reason::HoldsTie, None),
        Fate::Loss(_) => (Reason::Resists, None),
    };
    let verdict = Verdict::Proved(fate.value());
    // A fate counts the moves of both players.
    let wins_in = if let Fate::Win(Reverse(moves)) = fate { Some(moves.div_ceil(2)) } else { None };
    Hint { cell: square.cell(), reason, verdict, wins_in, lines: line.into_iter().collect() }
}

/// The line that the two newest marks of `mark` lie on.
fn threat(position: Vanishing, mark: Mark) -> Option<Stroke> {
    let pair = position.staying(mark);
    Stroke::over((pair | pair.finishers()).iter().map(Square::cell), mark)
}
