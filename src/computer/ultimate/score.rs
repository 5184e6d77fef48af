//! One scale for proofs and estimates, for the player to move.
//!
//! ```text
//! -WON ... -PROVED | ......... 0 ......... | PROVED ... WON
//!   proved losses  |  estimates, and ties  |  proved wins
//! ```
//!
//! No estimate reaches either end, so a score there can only have come from rounds that were won.

use crate::computer::{Value, Verdict};
use crate::game::Ultimate;

pub type Score = i16;

/// Better than any score that a position has.
pub const WON: Score = 30_000;
pub const PROVED: Score = WON - 100;
pub const TIED: Score = 0;

/// The estimate at which a player can expect 85% of the points.
const CLEAR_LEAD: f32 = 2_000.0;

/// The score of a round that is over, or that the next move wins. A sooner win scores more.
pub fn at_the_end(position: &Ultimate) -> Option<Score> {
    let (mover, win_now) = (position.to_move(), WON - Score::from(position.played()));
    if position.playable().is_empty() {
        return Some(if position.ending()?.winner().is_some() { -win_now } else { TIED });
    }
    let deciders = position.won(mover).finishers() & position.playable();
    deciders.iter().any(|board| !position.takers(board, mover).is_empty()).then_some(win_now - 1)
}

/// What `score` says. `is_exact` if no estimate had a part in it.
pub fn verdict(score: Score, is_exact: bool) -> Verdict {
    if score >= PROVED {
        Verdict::Proved(Value::Win)
    } else if score <= -PROVED {
        Verdict::Proved(Value::Loss)
    } else if is_exact {
        Verdict::Proved(Value::Draw)
    } else {
        // An S-shaped curve, from arithmetic that is the same on every machine.
        let lead = f32::from(score) / CLEAR_LEAD;
        Verdict::Estimate((50.0 + 49.0 * lead / (1.0 + lead * lead).sqrt()).round() as u8)
    }
}
