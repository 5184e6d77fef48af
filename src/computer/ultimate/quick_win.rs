//! Whether a win comes within a few moves, by trying them all.

use crate::computer::{Cancel, Cancelled};
use crate::game::{Mark, Ultimate};

/// Whether `mark` can force a win with that many more `moves` of its own.
pub fn wins_within(
    position: &Ultimate,
    mark: Mark,
    moves: u8,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    cancel.check()?;
    let ending = position.ending();
    if ending.is_some() || moves == 0 {
        return Ok(ending.is_some_and(|ending| ending.winner() == Some(mark)));
    }
    // One win is enough on its own turn, and one escape on the opponent's.
    let is_own_turn = position.to_move() == mark;
    let moves_left = moves - u8::from(is_own_turn);
    for spot in position.moves() {
        if wins_within(&position.after(spot), mark, moves_left, cancel)? == is_own_turn {
            return Ok(is_own_turn);
        }
    }
    Ok(!is_own_turn)
}
