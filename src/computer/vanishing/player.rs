//! The levels all read the same table, and differ in how many moves ahead they may see.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::fate::Fate;
use super::table::Table;
use crate::computer::Level;
use crate::game::squares::Square;
use crate::game::{Cell, Vanishing};

/// Easy looks for the opponent's threat once in this many moves. With the blocks that it makes by
/// luck, it stops about half.
const MOVES_PER_LOOK: u32 = 3;

/// The move that `level` plays, or `None` if the round is over.
pub fn choose(
    table: &Table,
    position: Vanishing,
    level: Level,
    rng: &mut impl Rng,
) -> Option<Cell> {
    let sight = match level {
        Level::Random => 0,
        Level::Easy if !rng.random_ratio(1, MOVES_PER_LOOK) => 1,
        Level::Easy | Level::Medium => 2,
        Level::Hard => 5,
        Level::Perfect => Vanishing::MOST_MOVES,
    };
    let mut moves: Vec<(Square, Fate)> = table.moves(position).collect();
    moves.shuffle(rng);
    let (square, _) = moves.into_iter().max_by_key(|&(square, fate)| {
        let traps = if level == Level::Perfect { traps(table, position.after(square)) } else { 0 };
        (fate.within(sight), traps)
    })?;
    Some(square.cell())
}

/// How many moves lose for the player to move, other than by leaving a plain threat unblocked.
fn traps(table: &Table, position: Vanishing) -> usize {
    table.moves(position).filter(|(_, fate)| matches!(fate, Fate::Loss(3..))).count()
}
