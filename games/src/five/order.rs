//! The order in which the search tries moves: by the network's appeal, and by how each move has
//! done elsewhere in the search.

use super::field::Field;
use super::spots::{Spot, Spots};

const KILLER_APPEAL: i32 = 150;
/// The most appeal that a move gains or loses by its history.
const HISTORY_APPEAL: i16 = 300;

/// What one search has learnt about moves, and which it has yet to try.
pub struct Order {
    /// The history heuristic: for each player and spot, how often that move has cut off.
    history: [[i16; 256]; 2],
    /// The killer heuristic: for each move number, the last move that was good enough to cut off.
    killers: [Option<Spot>; 256],
    /// The untried moves of each position on the current search path. Each packs the move's appeal
    /// above its spot, which is in the low byte.
    stack: Vec<i32>,
}

/// How far the search has got through one position's moves.
pub struct Queue {
    /// The move to try first. It often cuts off, and then no move needs rating.
    favourite: Option<Spot>,
    is_fresh: bool,
    unrated: Spots,
    rated: u32,
    most_appeal: i32,
    /// The index in the stack where this position's moves start.
    below: usize,
}

impl Order {
    pub const fn new() -> Self {
        Self { history: [[0; 256]; 2], killers: [None; 256], stack: Vec::new() }
    }

    #[inline(always)]
    pub fn begin(&self, moves: Spots, favourite: Option<Spot>) -> Queue {
        Queue {
            favourite: favourite.filter(|&spot| moves.contains(spot)),
            is_fresh: true,
            unrated: moves,
            rated: 0,
            most_appeal: i32::MIN,
            below: self.stack.len(),
        }
    }

    /// The next move to try, and its lag: how much less appeal it has than the most appealing.
    pub fn next(&mut self, field: &Field, queue: &mut Queue) -> Option<(Spot, i32)> {
        if std::mem::take(&mut queue.is_fresh)
            && let Some(favourite) = queue.favourite
        {
            return Some((favourite, 0));
        }
        if !queue.unrated.is_empty() {
            self.rate(field, queue);
        }
        // Few of the moves get their turn, so picking the best each time is quicker than sorting.
        let (mut index, mut most) = (queue.below, *self.stack.get(queue.below)?);
        for (other, &appeal) in self.stack.iter().enumerate().skip(queue.below) {
            if appeal > most {
                (index, most) = (other, appeal);
            }
        }
        self.stack.swap_remove(index);
        Some((Spot(most as u8), queue.most_appeal - (most >> 8)))
    }

    /// Drops the moves that are left, and returns how many were rated.
    #[inline(always)]
    pub fn end(&mut self, queue: Queue) -> u32 {
        self.stack.truncate(queue.below);
        queue.rated
    }

    /// Notes whether a search of a move to `depth` `has_cut_off`. Deeper and more recent searches
    /// count for more.
    #[inline(always)]
    pub fn note(&mut self, field: &Field, spot: Spot, depth: i32, has_cut_off: bool) {
        let record = &mut self.history[field.mover() as usize][spot.index()];
        let target = if has_cut_off { HISTORY_APPEAL } else { -HISTORY_APPEAL };
        *record += (target - *record) * depth.min(32) as i16 / 64;
        if has_cut_off {
            self.killers[usize::from(field.played())] = Some(spot);
        }
    }

    #[inline(always)]
    fn rate(&mut self, field: &Field, queue: &mut Queue) {
        let (taste, history) = (field.taste(), &self.history[field.mover() as usize]);
        let killer = self.killers[usize::from(field.played())];
        for spot in std::mem::take(&mut queue.unrated) {
            let appeal = field.appeal(&taste, spot)
                + i32::from(history[spot.index()])
                + KILLER_APPEAL * i32::from(killer == Some(spot));
            queue.most_appeal = queue.most_appeal.max(appeal);
            if Some(spot) != queue.favourite {
                self.stack.push(appeal << 8 | i32::from(spot.0));
            }
        }
        queue.rated = (self.stack.len() - queue.below) as u32;
    }
}
