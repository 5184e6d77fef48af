//! Alpha-beta search with iterative deepening, which runs until its budget is spent.
//!
//! Poor moves are searched less deeply, or not at all. A loss therefore counts as proved only where
//! the player faced a four or an open three, which leaves few enough replies to search them all. If
//! the player was not forced and every move tried loses, the score is only [`DOOMED`].

use super::field::Field;
use super::order::Order;
use super::pruning::{
    MOVE, agrees, cost, is_settled, most_gained, most_lag, most_lost, reduction, with_no_favourite,
    worth_trying,
};
use super::spots::{Spot, Spots};
use super::threats::Threat;
use crate::points::{self, Bounds, PROVED, Points, PointsTable, TIED, WON};
use crate::unsolved::Stop;
use crate::{Cancel, Finding};

/// The evaluation score at which a player's expected result is 85%, where a win is 100%.
const CLEAR_LEAD: f32 = 450.0;

/// An unproved win or loss scores this much closer to zero than a proved one, so an unproved loss
/// scores `DOOMED` or less.
const DOUBT: Points = 10_000;
pub const DOOMED: Points = -(PROVED - DOUBT);

/// The most moves in any searched line of play, which bounds the recursion.
const LONGEST_LINE: u8 = 60;

/// Rating this many moves takes about as long as visiting a position, and is charged as one.
const MOVES_PER_VISIT: u32 = 24;

struct AlphaBeta {
    table: PointsTable<Option<Spot>>,
    order: Order,
    /// How many more positions may be visited.
    budget: u32,
    limit: Cancel,
    /// How many moves had been played when the search began.
    start: u8,
    /// The search stops at a win that scores at least this. Quicker wins score higher.
    enough: Points,
}

/// A move to consider, and the points by which it is favoured.
pub type Favoured = (Spot, Points);

/// The best of `moves`, from a look at about `budget` positions. The search goes on if the win that
/// it finds takes more than `most_moves`.
pub fn best_move(
    field: &Field,
    moves: Vec<Favoured>,
    most_moves: u8,
    budget: u32,
    cancel: &Cancel,
) -> Option<Finding> {
    let enough = points::win_within(most_moves, field.played());
    let (spot, score) = deepen(field, moves, enough, budget, cancel)?;
    let wins_in = points::moves_to_win(score, field.played());
    Some(Finding { cell: spot.cell(), verdict: points::verdict(score, CLEAR_LEAD), wins_in })
}

#[cfg(test)]
pub fn best_and_score(field: &Field, budget: u32) -> (Spot, Points) {
    let moves = field.near().map(|spot| (spot, 0)).collect();
    deepen(field, moves, PROVED, budget, &Cancel::default()).unwrap()
}

/// Searches ever deeper, until it has a score that is `enough`, a proved loss, a settled choice,
/// or no budget left.
fn deepen(
    field: &Field,
    mut moves: Vec<Favoured>,
    enough: Points,
    budget: u32,
    cancel: &Cancel,
) -> Option<(Spot, Points)> {
    let is_given = |spot| moves.iter().any(|&(given, _)| given == spot);
    let win = field.cells_for(Threat::FIVE, field.mover()).find(|&spot| is_given(spot));
    let win = win.map(|spot| (spot, WON - Points::from(field.played()) - 1));
    if let Some(plain) = win.or(at_a_glance(field).filter(|&(spot, _)| is_given(spot))) {
        return Some(plain);
    }
    let (sound, is_forced) = choices(field);
    if is_forced && sound.into_iter().any(is_given) {
        moves.retain(|&(spot, _)| sound.contains(spot));
    }
    let taste = field.taste();
    moves.sort_by_cached_key(|&(spot, favour)| -field.appeal(&taste, spot) - i32::from(favour));
    let mut best = (moves.first()?.0, field.estimate());
    let mut search = AlphaBeta {
        table: PointsTable::for_budget(budget.saturating_mul(2)),
        order: Order::new(),
        budget,
        limit: cancel.or_hurry(),
        enough,
        start: field.played(),
    };
    let mut agreements = 0;
    for depth in 1..=i32::from(LONGEST_LINE) {
        let before = best;
        let stopped = search.try_first_moves(field, &mut moves, depth * MOVE, &mut best).is_err();
        agreements = if agrees(before, best) { agreements + 1 } else { 0 };
        let is_settled = is_settled(best.1, agreements, budget - search.budget, budget);
        // The search for a quicker win goes on however well the player stands.
        if stopped || (is_settled && enough == PROVED) || best.1 >= enough || best.1 <= -PROVED {
            break;
        }
    }
    Some(best)
}

/// The best move and its score, where the result is plain without a search.
#[inline(always)]
pub fn at_a_glance(field: &Field) -> Option<(Spot, Points)> {
    let (mover, now) = (field.mover(), WON - Points::from(field.played()));
    let first = |threat| field.cells_for(threat, mover).first();
    if field.can_make(Threat::FIVE, mover) {
        return Some((first(Threat::FIVE)?, now - 1));
    }
    if field.can_make(Threat::FIVE, mover.other()) {
        let mut blocks = field.cells_for(Threat::FIVE, mover.other());
        return blocks.next().filter(|_| !blocks.is_empty()).map(|block| (block, 2 - now));
    }
    if field.can_make(Threat::UNSTOPPABLE, mover) {
        return Some((first(Threat::UNSTOPPABLE)?, now - 3));
    }
    // Only a four of the opponent's could get in the way of two threats.
    if field.can_make(Threat::FORK, mover) && !field.can_make(Threat::ANY_FOUR, mover.other()) {
        return Some((first(Threat::FORK)?, now - 5));
    }
    None
}

/// The moves to try, and whether the player is forced: that is, every other move is sure to lose.
pub fn choices(field: &Field) -> (Spots, bool) {
    let blocks = field.cells_for(Threat::FIVE, field.mover().other());
    if !blocks.is_empty() {
        return (blocks, true);
    }
    match field.defences() {
        Some(defences) => (defences.or(field.cells_for(Threat::ANY_FOUR, field.mover())), true),
        None => (field.near(), false),
    }
}

impl AlphaBeta {
    /// Searches each of `moves`, and brings the best to the front. The previous best move is tried
    /// first, so `found` only improves, even if the search stops partway.
    fn try_first_moves(
        &mut self,
        field: &Field,
        moves: &mut [Favoured],
        depth: i32,
        found: &mut (Spot, Points),
    ) -> Result<(), Stop> {
        let (mut best, is_forced, taste) = (-WON, choices(field).1, field.taste());
        for rank in 0..moves.len() {
            let (spot, favour) = moves[rank];
            if best <= DOOMED {
                // Every move so far loses, so one that has not been tried is a better bet.
                found.0 = spot;
            }
            let low = points::to_beat(best, moves[0].1 - favour);
            let lag = field.appeal(&taste, moves[0].0) - field.appeal(&taste, spot);
            let reduction = (rank > 0).then(|| reduction(rank as u32, lag, depth, true));
            let left = depth - cost(field, spot, is_forced);
            let score = self.try_move(&field.after(spot), reduction, left, low, WON)?;
            if score > low {
                best = score;
                moves[..=rank].rotate_right(1);
                if score > DOOMED {
                    *found = (spot, score);
                }
            }
            if score >= self.enough {
                break;
            }
        }
        let is_doubtful = !is_forced && best <= -PROVED;
        *found = (moves[0].0, if is_doubtful { best + DOUBT } else { best });
        Ok(())
    }

    /// The score for the player to move, if it lies between `low` and `high`. Otherwise a bound on
    /// it that lies outside them, which is all that the caller needs to know.
    fn score(
        &mut self,
        field: &Field,
        depth: i32,
        low: Points,
        high: Points,
    ) -> Result<Points, Stop> {
        self.budget = self.budget.saturating_sub(1);
        if let Some((_, score)) = at_a_glance(field) {
            return Ok(score);
        }
        if field.free().is_empty() {
            return Ok(TIED);
        }
        if field.played() - self.start >= LONGEST_LINE {
            return Ok(field.estimate());
        }
        let opponent = field.mover().other();
        if let Some(block) = field.cells_for(Threat::FIVE, opponent).first() {
            return Ok(-self.score(&field.after(block), depth, -high, -low)?);
        }
        let guess = field.estimate();
        if depth <= 0 {
            let win = if guess < high { self.win_by_fours(field, None) } else { None };
            return Ok(win.unwrap_or(guess));
        }
        if self.budget == 0 || self.limit.check().is_err() {
            return Err(Stop);
        }
        // No win from here can be quicker than one that is already known.
        let quickest = WON - Points::from(field.played()) - 1;
        if self.enough > PROVED && low >= quickest {
            return Ok(quickest);
        }
        let known = self.table.get(field.hash());
        let is_deep_enough = |entry: &Bounds<_>| {
            i32::from(entry.depth) >= depth
                || entry.least >= self.enough
                || entry.most <= -self.enough
        };
        if let Some(score) = known.filter(is_deep_enough).and_then(|it| it.answer(low, high)) {
            return Ok(score);
        }
        if high == low + 1 && high.abs() < -DOOMED {
            // An earlier search sharpens the guess, but must not turn it into a win or a loss.
            let guess = known.map_or(guess, |it| guess.max(it.least).min(it.most));
            let guess = guess.clamp(DOOMED + 1, -DOOMED - 1);
            let is_calm = !field.can_make(Threat::UNSTOPPABLE, opponent);
            if is_calm && i32::from(guess) - most_lost(depth) >= high.into() {
                return Ok(guess);
            }
            if i32::from(guess) + most_gained(depth) <= low.into() {
                return Ok(self.win_by_fours(field, None).unwrap_or(guess));
            }
        }
        let favourite = known.and_then(|it| it.best);
        let depth = if favourite.is_some() { depth } else { with_no_favourite(depth) };
        let (best, score) = self.try_moves(field, favourite, depth, low, high)?;
        // If no move reached the window, their scores are only bounds, and don't tell the best.
        let best = if score > low { Some(best) } else { favourite };
        self.table.insert(field.hash(), Bounds::new(score, low, high, depth as u8, best));
        Ok(score)
    }

    /// The best move and its score. Stops early at a move that reaches `high` or wins soon enough.
    fn try_moves(
        &mut self,
        field: &Field,
        favourite: Option<Spot>,
        depth: i32,
        low: Points,
        high: Points,
    ) -> Result<(Spot, Points), Stop> {
        let (moves, is_forced) = choices(field);
        let mut queue = self.order.begin(moves, favourite);
        let mut best = (Spot::default(), -WON);
        for rank in 0.. {
            let is_desperate = best.1 <= DOOMED;
            if !is_forced && rank >= worth_trying(depth, is_desperate) {
                break;
            }
            let Some((spot, lag)) = self.order.next(field, &mut queue) else { break };
            if !is_desperate && lag > most_lag(depth) {
                break;
            }
            let reduction = (rank > 0).then(|| reduction(rank, lag, depth, high > low + 1));
            let left = depth - cost(field, spot, is_forced);
            let score =
                self.try_move(&field.after(spot), reduction, left, low.max(best.1), high)?;
            if score > best.1 {
                best = (spot, score);
            }
            if score >= high || high == low + 1 {
                self.order.note(field, spot, depth, score >= high);
            }
            if score >= high.min(self.enough) {
                break;
            }
        }
        self.budget = self.budget.saturating_sub(self.order.end(queue) / MOVES_PER_VISIT);
        let is_doubtful = !is_forced && best.1 <= -PROVED;
        Ok((best.0, if is_doubtful { best.1 + DOUBT } else { best.1 }))
    }

    /// The score of the move that led to `next`, for the player who made it.
    ///
    /// This is principal variation search. Moves after the first get a null-window search, with the
    /// depth reduced by `reduction`, and are searched in full only if they beat `low`.
    #[inline(always)]
    fn try_move(
        &mut self,
        next: &Field,
        reduction: Option<i32>,
        depth: i32,
        low: Points,
        high: Points,
    ) -> Result<Points, Stop> {
        if let Some(reduction) = reduction.filter(|_| depth > 0) {
            let score = -self.score(next, depth - reduction, -low - 1, -low)?;
            if score <= low || (reduction == 0 && score >= high) {
                return Ok(score);
            }
        }
        Ok(-self.score(next, depth, -high, -low)?)
    }

    /// Looks for a win by consecutive fours, each in line with the `last`, and returns its score.
    fn win_by_fours(&mut self, field: &Field, last: Option<Spot>) -> Option<Points> {
        let mover = field.mover();
        let blocks = field.cells_for(Threat::FIVE, mover.other());
        let fours = match blocks.is_empty() {
            true => field.cells_for(Threat::USEFUL_FOUR, mover),
            false => blocks.and(field.cells_for(Threat::ANY_FOUR, mover)),
        };
        let follows =
            |spot: &Spot| last.is_none_or(|last| !blocks.is_empty() || last.is_in_line_with(*spot));
        for four in fours.filter(follows) {
            if self.budget == 0 || field.played() - self.start >= LONGEST_LINE {
                break;
            }
            self.budget = self.budget.saturating_sub(2);
            let mut next = field.clone();
            next.play_for_threats(four);
            next.play_for_threats(next.cells_for(Threat::FIVE, mover).first()?);
            let score = match at_a_glance(&next) {
                Some((_, score)) => Some(score),
                None => self.win_by_fours(&next, Some(four)),
            };
            if score.is_some_and(|score| score >= PROVED) {
                return score;
            }
        }
        None
    }
}
