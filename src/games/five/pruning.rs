//! How much of a look each move deserves. These are guesses, tuned by matches, so no proof rests
//! on them.

use super::field::Field;
use super::runs::Threat;
use super::spots::Spot;

/// Depth is counted in parts of a move.
pub const MOVE: i32 = 4;

/// The depth that a move at `spot` uses up. A forced reply is cheap, and a four that only puts off
/// the next real move is dear.
pub fn cost(field: &Field, spot: Spot, is_forced: bool) -> i32 {
    let stalls = field.threat(spot, field.mover()) == Threat::BareFour
        || (is_forced && field.threat(spot, field.mover().other()) < Threat::BareFour);
    MOVE - i32::from(is_forced) + 2 * i32::from(stalls)
}

/// The depth that is spared on a first look at the move of that `rank`.
pub fn skimped(rank: u32, depth: i32, is_main_line: bool) -> i32 {
    let parts = (rank + 1).pow(2).ilog2() * (depth as u32 / 2 + 1).ilog2() * 7 / 16;
    parts.saturating_sub(2 * u32::from(is_main_line)) as i32
}

/// How many moves to try, where none is forced.
pub fn worth_trying(depth: i32, if_all_so_far_lose: bool) -> u32 {
    4 + (depth * depth / (MOVE * MOVE)) as u32 + 12 * u32::from(if_all_so_far_lose)
}

/// How much of a lead a player is taken to lose, at most, with that depth to go.
pub const fn most_lost(depth: i32) -> i32 {
    25 * depth
}

/// How much a player is taken to catch up, at most, other than by a run of fours.
pub const fn most_gained(depth: i32) -> i32 {
    150 + 3 * depth * depth
}
