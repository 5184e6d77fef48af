//! Alpha-beta search with iterative deepening, which runs until its budget is spent.
//!
//! Poor moves are searched less deeply, but a win or a loss is scored only when every reply has
//! been searched to that result, so such a score is a proof. A tie is proved if the search used no
//! estimate.

use std::cmp::Reverse;
use std::hint::select_unpredictable;

use super::order::{Candidate, MoveHistory, bring_forward};
use super::outlook::{CLEAR_LEAD, Glance, Outlook};
use super::rules::{Spot, Ultimate};
use crate::points::{self, Bounds, PROVED, Points, PointsTable, TIED, WON};
use crate::unsolved::Stop;
use crate::{Cancel, Cancelled, Finding, Rules, Value, Verdict};

/// The depth stored in the table for a search that followed every line to its end.
const TO_THE_END: u8 = u8::MAX;

/// A move is pruned if it trails the best by `MARGIN`, plus `SWING` for each move of depth left.
const MARGIN: i32 = 160;
const SWING: i32 = 310;

/// A move is searched one move less deeply for each time that it trails the best by this much.
const LAG_PER_MOVE: i32 = 190;

/// The penalty for coming late in the move order, which is added to how far a move trails.
const LATE: i32 = 45;

/// The budget is counted in glances at moves. Visiting a position costs as much as this many.
const VISIT: u32 = 3;

struct AlphaBeta {
    table: PointsTable<Spot>,
    history: MoveHistory,
    /// The candidate moves of each position on the current search path.
    stack: Vec<Candidate>,
    /// How many more glances may be taken.
    budget: u32,
    /// How many estimates have been relied on so far.
    estimates: u32,
    limit: Cancel,
}

/// The best of `moves`, from about `budget` glances at moves. Each comes with the points by which
/// it is favoured, and of those that seem equal, the earlier is preferred. The search goes on if
/// the win that it finds takes more than `most_moves`.
pub fn best_move(
    position: &Ultimate,
    moves: Vec<(Spot, Points)>,
    most_moves: u8,
    budget: u32,
    cancel: &Cancel,
) -> Result<Option<Finding>, Cancelled> {
    cancel.check()?;
    // Handle an immediate win here. The search assumes that there is none, because deeper down the
    // glance at the previous move has already scored it as a loss.
    if let Some((spot, _)) = moves.iter().find(|it| position.wins_round(it.0, position.to_move())) {
        let verdict = Verdict::Proved(Value::Win);
        return Ok(Some(Finding { cell: spot.cell(), verdict, wins_in: Some(1) }));
    }
    let outlook = Outlook::new(*position);
    let glance = |spot: Spot| outlook.options(spot.board).glance(spot.square);
    let mut moves = Vec::from_iter(moves.into_iter().map(|(spot, favour)| (glance(spot), favour)));
    moves.sort_by_key(|&(glance, favour)| Reverse(glance.score.saturating_add(favour)));

    let (table, history, limit) =
        (PointsTable::for_budget(budget), MoveHistory::default(), cancel.or_hurry());
    let mut search = AlphaBeta { table, history, stack: Vec::new(), budget, estimates: 0, limit };
    let mut finding = None;
    for depth in 0..TO_THE_END {
        let stopped = search.deepen(&outlook, &mut moves, depth, &mut finding).is_err();
        let is_final = |finding: Finding| {
            finding.verdict.proved().is_some() && finding.wins_in.is_none_or(|it| it <= most_moves)
        };
        if stopped || finding.is_none_or(is_final) {
            break;
        }
    }
    cancel.check().map(|()| finding)
}

impl AlphaBeta {
    /// Searches `depth` moves past each of `moves`, and brings the best to the front. The previous
    /// best move is tried first, so `finding` only improves, even if the search stops partway.
    fn deepen(
        &mut self,
        outlook: &Outlook,
        moves: &mut [(Glance, Points)],
        depth: u8,
        finding: &mut Option<Finding>,
    ) -> Result<(), Stop> {
        let (mut best, estimates) = (-WON, self.estimates);
        for rank in 0..moves.len() {
            let (glance, favour) = moves[rank];
            let low = points::to_beat(best, moves[0].1 - favour);
            let score = self.try_move(outlook, glance, rank, depth, (low, WON))?;
            if score > low {
                best = score;
                moves[..=rank].rotate_right(1);
            }
            let (cell, is_last) = (moves[0].0.spot.cell(), rank + 1 == moves.len());
            *finding = if best > -PROVED || is_last {
                let verdict = match best {
                    TIED if is_last && self.estimates == estimates => Verdict::Proved(Value::Draw),
                    _ => points::verdict(best, CLEAR_LEAD),
                };
                Some(Finding {
                    cell,
                    verdict,
                    wins_in: points::moves_to_win(best, outlook.position.played()),
                })
            } else {
                // Every move so far loses, so one that has not been tried is a better bet.
                finding.map(|finding| Finding { cell: moves[rank + 1].0.spot.cell(), ..finding })
            };
        }
        Ok(())
    }

    /// The score of a move, for the player who makes it, looking `depth` moves past it.
    ///
    /// This is principal variation search. Moves after the first get a null-window search, with
    /// less depth for the poorer ones, and are searched in full only if they beat `low`.
    #[inline(always)]
    fn try_move(
        &mut self,
        outlook: &Outlook,
        glance: Glance,
        rank: usize,
        depth: u8,
        (low, high): (Points, Points),
    ) -> Result<Points, Stop> {
        let behind = i32::from(low) - i32::from(glance.score);
        let short = if rank == 0 { depth } else { reduced_depth(depth, rank, behind) };
        let is_hopeless = (rank > 0 || high == low + 1)
            && low < PROVED
            && behind >= SWING * i32::from(short) + MARGIN;
        if !glance.is_estimate || depth == 0 || is_hopeless || (short == 0 && behind >= 0) {
            self.estimates += u32::from(glance.is_estimate);
            return Ok(glance.score);
        }
        let next = outlook.after(glance.spot);
        if rank > 0 && short > 0 {
            let score = -self.score(&next, short, -low - 1, -low)?;
            if score <= low || (short == depth && score >= high) {
                return Ok(score);
            }
        }
        Ok(-self.score(&next, depth, -high, -low)?)
    }

    /// The score for the player to move, if it lies between `low` and `high`. Otherwise a bound on
    /// it that lies outside them, which is all that the caller needs to know.
    fn score(
        &mut self,
        outlook: &Outlook,
        depth: u8,
        low: Points,
        high: Points,
    ) -> Result<Points, Stop> {
        if self.budget == 0 || self.limit.check().is_err() {
            return Err(Stop);
        }
        if depth == 1 {
            return Ok(self.best_glance(outlook, high));
        }
        // No win from here can be quicker than one that is already known.
        let quickest = WON - Points::from(outlook.position.played()) - 1;
        if low >= quickest {
            return Ok(quickest);
        }
        let known = self.table.get(outlook.key());
        if let Some(entry) = known.filter(|entry| entry.depth >= depth)
            && let Some(score) = entry.answer(low, high)
        {
            self.estimates += u32::from(entry.depth != TO_THE_END);
            return Ok(score);
        }
        let estimates = self.estimates;
        let (score, best) =
            self.try_moves(outlook, known.map(|entry| entry.best), depth, low, high)?;
        let depth = if self.estimates == estimates { TO_THE_END } else { depth };
        self.table.insert(outlook.key(), Bounds::new(score, low, high, depth, best));
        Ok(score)
    }

    /// The best static score of any move, for the last level of the search. Stops early at a score
    /// that reaches `high`.
    #[inline(always)]
    fn best_glance(&mut self, outlook: &Outlook, high: Points) -> Points {
        let (mut best, mut glances) = (-WON, 0);
        'boards: for board in outlook.position.playable().iter() {
            let options = outlook.options(board);
            for square in outlook.position.free(board).iter() {
                let glance = options.glance(square);
                self.estimates += u32::from(glance.is_estimate);
                (best, glances) = (best.max(glance.score), glances + 1);
                if best >= high {
                    break 'boards;
                }
            }
        }
        self.spend(glances);
        best
    }

    /// The best score and its move. Stops early at a score that reaches `high`.
    #[inline(always)]
    fn try_moves(
        &mut self,
        outlook: &Outlook,
        favourite: Option<Spot>,
        depth: u8,
        low: Points,
        high: Points,
    ) -> Result<(Points, Spot), Stop> {
        let (mover, below) = (outlook.position.to_move(), self.stack.len());
        for board in outlook.position.playable().iter() {
            let options = outlook.options(board);
            for square in outlook.position.free(board).iter() {
                self.stack.push(self.history.rate(mover, options.glance(square), favourite));
            }
        }
        let moves = self.stack.len() - below;
        // Charge twice for each move, since ordering the moves costs as much as glancing at them.
        self.spend(2 * moves as u32 + VISIT);

        let mut best = (-WON, Spot::default());
        for rank in 0..moves {
            bring_forward(&mut self.stack[below + rank..]);
            let (_, glance) = self.stack[below + rank];
            let score = self.try_move(outlook, glance, rank, depth - 1, (low.max(best.0), high))?;
            best = select_unpredictable(score > best.0, (score, glance.spot), best);
            if score >= high {
                for &(_, tried) in &self.stack[below..below + rank + 1] {
                    self.history.note(mover, tried.spot, depth, tried.spot == glance.spot);
                }
                break;
            }
        }
        self.stack.truncate(below);
        Ok(best)
    }

    #[inline(always)]
    fn spend(&mut self, glances: u32) {
        self.budget = self.budget.saturating_sub(glances + VISIT);
    }
}

/// Late move reduction: the depth of the first search of a move. The depth is less if the move is
/// late in the order, or if its static score is far `behind` the best.
#[inline(always)]
fn reduced_depth(depth: u8, rank: usize, behind: i32) -> u8 {
    let lateness = ((rank + 1).ilog2() * depth.max(1).ilog2()) as i32;
    let lag = behind.min(2 * LAG_PER_MOVE) + LATE * lateness;
    depth.saturating_sub((lag.max(0) / LAG_PER_MOVE) as u8)
}
