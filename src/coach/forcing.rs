//! Searches for short forced wins, and for the best defence against them.

use super::tactics;
use crate::games::{Cancel, Cancelled, Cell, Position, Thinker};

/// The fewest moves in which the player to move can force a win, if that is `most` or fewer.
pub fn quickest_win(
    thinker: &mut Thinker,
    position: Position,
    most: u8,
    cancel: &Cancel,
) -> Result<Option<u8>, Cancelled> {
    for moves in 1..=most {
        if thinker.wins_within(&position, position.to_move(), moves, cancel)? {
            return Ok(Some(moves));
        }
    }
    Ok(None)
}

/// Every move that forces a win within `moves` moves, counting the move itself.
pub fn winning_moves(
    thinker: &mut Thinker,
    position: Position,
    moves: u8,
    cancel: &Cancel,
) -> Result<Vec<Cell>, Cancelled> {
    let mut winning = Vec::new();
    for (cell, next) in tactics::moves(position) {
        if thinker.wins_within(&next, position.to_move(), moves.saturating_sub(1), cancel)? {
            winning.push(cell);
        }
    }
    Ok(winning)
}

/// The move that holds out longest against a win within `moves` moves, or `None` if the round is
/// over. Among equally good moves it prefers a block, since anything else looks like giving up.
pub fn best_defence(
    thinker: &mut Thinker,
    position: Position,
    moves: u8,
    cancel: &Cancel,
) -> Result<Option<Cell>, Cancelled> {
    let blocks = tactics::blocks(position);
    let mut defences = Vec::new();
    for (cell, next) in tactics::moves(position) {
        let lasts = quickest_win(thinker, next, moves, cancel)?.unwrap_or(u8::MAX);
        defences.push((lasts, blocks.contains(&cell), cell));
    }
    Ok(defences.into_iter().max().map(|(_, _, cell)| cell))
}
