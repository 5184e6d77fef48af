//! The order in which to try moves. The sooner the best comes, the less there is to search.

use std::hint::select_unpredictable;

use super::outlook::Glance;
use super::rules::Spot;
use crate::Mark;

/// History scores stay within plus or minus this. They are on the same scale as a glance's score.
const MAX_HISTORY: i32 = 576;

/// A result from a search this deep or deeper replaces a move's history score completely.
const FULL_WEIGHT_DEPTH: i32 = 8;

/// A move's priority, and the move.
pub type Candidate = (i32, Glance);

/// The history heuristic: for each player, board and square, how well that move has done elsewhere
/// in the search.
#[derive(Default)]
pub struct MoveHistory([[[i32; 9]; 9]; 2]);

impl MoveHistory {
    /// Records whether a move caused a cutoff. Deeper and more recent searches count for more.
    #[inline(always)]
    pub fn note(&mut self, mover: Mark, spot: Spot, depth: u8, was_enough: bool) {
        let weight = i32::from(depth).min(FULL_WEIGHT_DEPTH).pow(2);
        let target = if was_enough { MAX_HISTORY } else { -MAX_HISTORY };
        let record = &mut self.0[mover as usize][spot.board.index()][spot.square.index()];
        *record += (target - *record) * weight / const { FULL_WEIGHT_DEPTH.pow(2) };
    }

    /// Gives a move its priority. The `favourite` always gets the highest.
    #[inline(always)]
    pub fn rate(&self, mover: Mark, glance: Glance, favourite: Option<Spot>) -> Candidate {
        let record = self.0[mover as usize][glance.spot.board.index()][glance.spot.square.index()];
        let promise = i32::from(glance.score) + record;
        (select_unpredictable(Some(glance.spot) == favourite, i32::MAX, promise), glance)
    }
}

/// Swaps the most promising candidate to the front. A cutoff usually comes after one or two moves,
/// so a full sort would be wasted.
#[inline(always)]
pub fn bring_forward(candidates: &mut [Candidate]) {
    let mut best = (i32::MIN, 0);
    for (index, &(promise, _)) in candidates.iter().enumerate() {
        best = select_unpredictable(promise > best.0, (promise, index), best);
    }
    candidates.swap(0, best.1);
}
