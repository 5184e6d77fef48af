//! Heuristics for how deeply to search each move. They were tuned by playing matches, so no proof
//! depends on them.

use super::field::Field;
use super::spots::Spot;
use super::threats::Threat;
use crate::points::Points;

/// The depth of one whole move. Depth is counted in fractions of a move.
pub const MOVE: i32 = 4;

/// The depth that a move at `spot` uses up. A forced reply costs less, and a four that only delays
/// the next real move costs more.
pub fn cost(field: &Field, spot: Spot, is_forced: bool) -> i32 {
    let stalls = field.would_make(Threat::BARE_FOUR, field.mover(), spot)
        || (is_forced && !field.would_make(Threat::ANY_FOUR, field.mover().other(), spot));
    MOVE - 2 * i32::from(is_forced) + i32::from(stalls)
}

/// Late move reduction: how much depth to take off the first search of the move at `rank` in the
/// move order, which has `lag` less appeal than the most appealing move.
pub fn reduction(rank: u32, lag: i32, depth: i32, is_main_line: bool) -> i32 {
    let lateness = 10 * (rank + 1).pow(2).ilog2() as i32 + lag.max(0) / 3;
    (lateness * (depth / 2 + 1).ilog2() as i32 / 64 - i32::from(is_main_line)).max(0)
}

/// Internal iterative reduction: a position that no search has found a good move for is seldom
/// worth its full `depth`.
pub const fn with_no_favourite(depth: i32) -> i32 {
    if depth >= 4 * MOVE { depth - MOVE } else { depth }
}

/// How many moves to try, where none is forced.
pub fn worth_trying(depth: i32, if_all_so_far_lose: bool) -> u32 {
    3 + (depth * depth / 94) as u32 + 12 * u32::from(if_all_so_far_lose)
}

/// A move that is not forced is pruned if it has this much less appeal than the most appealing.
pub const fn most_lag(depth: i32) -> i32 {
    430 + 35 * depth
}

/// The margin for reverse futility pruning: the most that a score is assumed to fall with `depth`
/// left to search.
pub const fn most_lost(depth: i32) -> i32 {
    20 * depth
}

/// The margin for futility pruning: the most that a score is assumed to rise with `depth` left to
/// search, other than by a run of fours.
pub const fn most_gained(depth: i32) -> i32 {
    90 + 3 * depth * depth
}

/// Whether a deeper search has kept the best move, without its score falling much.
pub fn agrees(before: (Spot, Points), now: (Spot, Points)) -> bool {
    now.0 == before.0 && now.1 > before.1.saturating_sub(60)
}

/// Whether to leave the rest of the `budget` unspent. The more searches in a row have agreed, the
/// less likely a deeper one is to differ, and the larger a lead is, the less that would matter. A
/// budget as small as the coach's is always spent.
pub fn is_settled(score: Points, agreements: u32, spent: u32, budget: u32) -> bool {
    let sixty_fourths = match score.abs() {
        ..1_000 => 64 - 5 * agreements.min(6),
        1_000..10_000 => 24,
        10_000.. => 8,
    };
    spent > (budget / 64 * sixty_fourths).max(50_000)
}
