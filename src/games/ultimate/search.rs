//! Alpha-beta search, one move deeper each time until the budget is spent.
//!
//! Poor moves get a shorter look, but a win or a loss is scored only when every reply has been
//! followed to it, so such a score is a proof. A tie is proved by a search that used no estimate.

use super::estimate::{self, CLEAR_LEAD, estimate};
use super::order::MoveOrder;
use super::rules::{Spot, Ultimate};
use crate::games::points::{self, Bounds, PROVED, Points, PointsTable, TIED, WON};
use crate::games::unsolved::{Finding, Stop};
use crate::games::{Cancel, Cancelled, Cells, Mark, Value, Verdict};

/// In the table, the depth of a search that followed every line to its end.
const TO_THE_END: u8 = u8::MAX;

/// How much of a lead a player is taken to lose, at most, with each move still to be looked at.
const SWING: i32 = 200;

struct AlphaBeta {
    table: PointsTable<Spot>,
    order: MoveOrder,
    /// The moves of each position on the way to the present one.
    stack: Vec<(i32, Spot)>,
    /// How many more positions may be visited.
    budget: u32,
    /// How many estimates have been relied on so far.
    estimates: u32,
    limit: Cancel,
}

/// The best move, from a look at about `budget` positions, or `None` if the round is over. `moves`
/// are all the legal ones; of those that seem equal, the earlier is preferred.
pub fn best_move(
    position: &Ultimate,
    mut moves: Vec<Spot>,
    budget: u32,
    cancel: &Cancel,
) -> Result<Option<Finding>, Cancelled> {
    let (table, order, limit) =
        (PointsTable::for_budget(budget), MoveOrder::default(), cancel.or_hurry());
    let mut search = AlphaBeta { table, order, stack: Vec::new(), budget, estimates: 0, limit };
    let mut finding = None;
    for depth in 0..TO_THE_END {
        let stopped = search.deepen(position, &mut moves, depth, &mut finding).is_err();
        if stopped || finding.is_none_or(|finding| finding.verdict.proved().is_some()) {
            break;
        }
    }
    cancel.check().map(|()| finding)
}

impl AlphaBeta {
    /// Looks `depth` moves past each of `moves`, and brings the best to the front. The last best is
    /// tried first, so `finding` only gets better, even if this stops part of the way through.
    fn deepen(
        &mut self,
        position: &Ultimate,
        moves: &mut [Spot],
        depth: u8,
        finding: &mut Option<Finding>,
    ) -> Result<(), Stop> {
        let (mut best, estimates) = (-WON, self.estimates);
        for rank in 0..moves.len() {
            let score = self.try_move(&position.after(moves[rank]), rank, depth, best, WON)?;
            if score > best {
                best = score;
                moves[..=rank].rotate_right(1);
            }
            let (cell, is_last) = (moves[0].cell(), rank + 1 == moves.len());
            *finding = if best > -PROVED || is_last {
                let verdict = match best {
                    TIED if is_last && self.estimates == estimates => Verdict::Proved(Value::Draw),
                    _ => points::verdict(best, CLEAR_LEAD),
                };
                Some(Finding {
                    cell,
                    verdict,
                    wins_in: points::moves_to_win(best, position.played()),
                })
            } else {
                // Every move so far loses, so one that has not been tried is a better bet.
                finding.map(|finding| Finding { cell: moves[rank + 1].cell(), ..finding })
            };
        }
        Ok(())
    }

    /// The score of the move that led to `next`, for the player who made it.
    ///
    /// Only the first move is expected to be best. The rest are just asked whether they beat `low`,
    /// the later ones with less depth, and get a full search if they do.
    fn try_move(
        &mut self,
        next: &Ultimate,
        rank: usize,
        depth: u8,
        low: Points,
        high: Points,
    ) -> Result<Points, Stop> {
        if rank > 0 && depth > 0 {
            let skimped = ((rank + 1).ilog2() * depth.ilog2() * 2 / 5) as u8;
            let score = -self.score(next, depth.saturating_sub(skimped), -low - 1, -low)?;
            if score <= low || (skimped == 0 && score >= high) {
                return Ok(score);
            }
        }
        Ok(-self.score(next, depth, -high, -low)?)
    }

    /// The score for the player to move, if it lies between `low` and `high`. Otherwise a bound on
    /// it that lies outside them, which is all that the caller needs to know.
    fn score(
        &mut self,
        position: &Ultimate,
        depth: u8,
        low: Points,
        high: Points,
    ) -> Result<Points, Stop> {
        self.budget = self.budget.saturating_sub(1);
        if let Some(score) = estimate::at_the_end(position) {
            return Ok(score);
        }
        let Some(guess) = estimate(position) else { return Ok(TIED) };
        let is_far_ahead = i32::from(guess) - SWING * i32::from(depth) >= high.into();
        if depth == 0 || (is_far_ahead && high == low + 1 && high > -PROVED) {
            self.estimates += 1;
            return Ok(guess);
        }
        if self.budget == 0 || self.limit.check().is_err() {
            return Err(Stop);
        }
        // This near the horizon, looking again is quicker than a trip to memory.
        if depth == 1 {
            return Ok(self.try_moves(position, None, depth, low, high)?.0);
        }
        let key = hash(position);
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth)
            && let Some(score) = entry.answer(low, high)
        {
            self.estimates += u32::from(entry.depth != TO_THE_END);
            return Ok(score);
        }
        let estimates = self.estimates;
        let (score, best) =
            self.try_moves(position, known.map(|entry| entry.best), depth, low, high)?;
        let depth = if self.estimates == estimates { TO_THE_END } else { depth };
        self.table.insert(key, Bounds::new(score, low, high, depth, best));
        Ok(score)
    }

    /// The best score and its move, stopping at one that reaches `high`.
    fn try_moves(
        &mut self,
        position: &Ultimate,
        favourite: Option<Spot>,
        depth: u8,
        low: Points,
        high: Points,
    ) -> Result<(Points, Spot), Stop> {
        let below = self.stack.len();
        self.order.stack(position, favourite, &mut self.stack);
        let mut best = (-WON, Spot::default());
        for (rank, index) in (below..self.stack.len()).rev().enumerate() {
            let (_, spot) = self.stack[index];
            let score =
                self.try_move(&position.after(spot), rank, depth - 1, low.max(best.0), high)?;
            if score > best.0 {
                best = (score, spot);
            }
            if score >= high {
                let tried = self.stack[index..].iter().map(|&(_, tried)| tried);
                tried.for_each(|tried| self.order.note(position, tried, depth, tried == spot));
                break;
            }
        }
        self.stack.truncate(below);
        Ok(best)
    }
}

fn hash(position: &Ultimate) -> u64 {
    Cells::ALL.iter().fold(position.playable().0.into(), |hash, board| {
        let [crosses, noughts] = Mark::BOTH.map(|mark| u64::from(position.marks(board, mark).0));
        points::stir(hash, crosses << 9 | noughts << 18)
    })
}
