//! Exact answers about wins that are only a few moves off.
//!
//! Playing in a cell that is on no line that either player could finish in time amounts to passing,
//! and a pass is never better than a move. The search therefore skips those cells.

use super::field::Field;
use super::rules::LINE;
use super::spots::Spots;
use super::threats::Threat;
use crate::{Cancel, Cancelled, Mark};

/// Whether the player to move can force five with that many `moves`.
pub fn wins(field: &Field, moves: u8, cancel: &Cancel) -> Result<bool, Cancelled> {
    cancel.check()?;
    let can = |threat| field.can_make(threat, field.mover());
    if moves <= 1 || can(Threat::FIVE) {
        return Ok(moves > 0 && can(Threat::FIVE));
    }
    if moves == 2 && !can(Threat::UNSTOPPABLE) {
        return Ok(false);
    }
    for spot in choices(field, moves, moves - 1) {
        if loses(&field.after(spot), moves - 1, cancel)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether the opponent of the player to move can force five with that many `moves`.
pub fn loses(field: &Field, moves: u8, cancel: &Cancel) -> Result<bool, Cancelled> {
    let can_win = field.can_make(Threat::FIVE, field.mover());
    if can_win || !wins(&field.after_a_pass(), moves, cancel)? {
        return Ok(false);
    }
    // The likeliest defences come first, since one is enough.
    for spot in field.by_appeal(choices(field, moves, moves)) {
        if !wins(&field.after(spot), moves, cancel)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The forced blocks, if any. Otherwise the cells on lines that the player could finish in `own`
/// moves, or the opponent in `other` moves.
fn choices(field: &Field, own: u8, other: u8) -> Spots {
    let blocks = field.cells_for(Threat::FIVE, field.mover().other());
    if !blocks.is_empty() {
        return blocks;
    }
    let serves = |spot, mark: Mark, moves| {
        field.runs(spot, mark).iter().any(|run| run.marks() > 0 && run.marks() + moves > LINE)
    };
    let matters =
        |&spot: &_| serves(spot, field.mover(), own) || serves(spot, field.mover().other(), other);
    field.free().filter(matters).collect()
}

/// Whether the player to move gets five with that many `moves`, each of which has to be blocked.
pub fn wins_by_fours(field: &Field, moves: u8) -> bool {
    let mover = field.mover();
    if moves <= 1 || field.can_make(Threat::FIVE, mover) {
        return moves > 0 && field.can_make(Threat::FIVE, mover);
    }
    field.cells_for(Threat::ANY_FOUR, mover).map(|four| field.after(four)).any(|next| {
        let block = next.cells_for(Threat::FIVE, mover).first();
        !next.can_make(Threat::FIVE, mover.other())
            && block.is_some_and(|block| wins_by_fours(&next.after(block), moves - 1))
    })
}
