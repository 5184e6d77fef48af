//! The order in which to try moves. The sooner the best comes, the less there is to search.

use std::hint::select_unpredictable;

use super::outlook::Glance;
use super::rules::Spot;
use crate::games::Mark;

/// No record goes beyond this, either way. It is on the scale of a glance's score.
const BEST_RECORD: i32 = 576;

/// From this depth on, one result replaces a move's record.
const TELLING_DEPTH: i32 = 8;

/// A move, after how promising it is.
pub type Candidate = (i32, Glance);

/// For each player, board and square: how well that move has done elsewhere in the search.
#[derive(Default)]
pub struct Records([[[i32; 9]; 9]; 2]);

impl Records {
    /// Notes whether a move was good enough. A deeper search counts for more, as does a later one.
    #[inline(always)]
    pub fn note(&mut self, mover: Mark, spot: Spot, depth: u8, was_enough: bool) {
        let weight = i32::from(depth).min(TELLING_DEPTH).pow(2);
        let target = if was_enough { BEST_RECORD } else { -BEST_RECORD };
        let record = &mut self.0[mover as usize][spot.board.index()][spot.square.index()];
        *record += (target - *record) * weight / const { TELLING_DEPTH.pow(2) };
    }

    /// Nothing is more promising than the `favourite`.
    #[inline(always)]
    pub fn rate(&self, mover: Mark, glance: Glance, favourite: Option<Spot>) -> Candidate {
        let record = self.0[mover as usize][glance.spot.board.index()][glance.spot.square.index()];
        let promise = i32::from(glance.score) + record;
        (select_unpredictable(Some(glance.spot) == favourite, i32::MAX, promise), glance)
    }
}

/// Brings the most promising to the front. One or two are usually enough, so a sort would be wasted.
#[inline(always)]
pub fn bring_forward(candidates: &mut [Candidate]) {
    let mut best = (i32::MIN, 0);
    for (index, &(promise, _)) in candidates.iter().enumerate() {
        best = select_unpredictable(promise > best.0, (promise, index), best);
    }
    candidates.swap(0, best.1);
}
