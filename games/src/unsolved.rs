//! Verdicts in a game that is too large to solve, from a search that has a budget.

use std::cmp::Reverse;
use std::ops::Range;

use super::dial::Dial;
use super::points::Points;
use super::{
    Cancel, Cancelled, Cell, Ending, Finding, Judgement, MoveVerdicts, Rules, Value, Verdict,
};

/// The search for a win that a hint has promised gets this many times Master's budget. It stops at
/// the first such win, so it seldom uses more than a small part of that.
pub const QUICKER_WIN_COST: u32 = 3;

/// A move that is worth a look.
pub struct Candidate {
    pub cell: Cell,
    /// How hard the move is for a person to notice. See [`dial`](super::dial).
    pub obscurity: Range<u16>,
}

/// The search ended early, because its budget is spent or it was hurried or cancelled.
pub struct Stop;

pub trait Unsolved: Rules {
    const DIAL: Dial;

    /// There is at least one until the round is over.
    fn candidates(&self) -> Vec<Candidate>;

    /// The best of `moves`, from about `budget` steps of work, or `None` if there are none. Each
    /// move comes with the points by which it is favoured. The search goes on if the win that it
    /// finds takes more than `most_moves`.
    fn search(
        &self,
        moves: &[(Cell, Points)],
        most_moves: u8,
        budget: u32,
        cancel: &Cancel,
    ) -> Result<Option<Finding>, Cancelled>;

    /// The best move, or `None` if the round is over.
    fn best_move(
        &self,
        most_moves: u8,
        budget: u32,
        cancel: &Cancel,
    ) -> Result<Option<Finding>, Cancelled> {
        self.search(&impartial(self), most_moves, budget, cancel)
    }
}

fn impartial(position: &impl Unsolved) -> Vec<(Cell, Points)> {
    position.candidates().iter().map(|candidate| (candidate.cell, 0)).collect()
}

/// The `count` best moves, best first. Each comes from a search that leaves out the earlier ones.
pub fn best_moves(
    position: &impl Unsolved,
    count: usize,
    budget: u32,
    cancel: &Cancel,
) -> Result<Vec<Finding>, Cancelled> {
    let (mut moves, mut best) = (impartial(position), Vec::<Finding>::new());
    while best.len() < count
        && let Some(mut found) = position.search(&moves, u8::MAX, budget, cancel)?
    {
        moves.retain(|&(cell, _)| cell != found.cell);
        // A later search sees further than an earlier one, which has nevertheless preferred its own
        // move to this one. Only a proof overturns that, so that the first move is the hinted one.
        if let (Some(earlier), Verdict::Estimate(score)) = (best.last(), &mut found.verdict) {
            *score = earlier.verdict.score().clamp(1, *score);
        }
        let rank = |it: &Finding| (Reverse(it.verdict.score()), it.wins_in);
        best.insert(best.partition_point(|it| rank(it) <= rank(&found)), found);
    }
    Ok(best)
}

/// How the player to move stands.
pub fn judge(
    position: &impl Unsolved,
    budget: u32,
    cancel: &Cancel,
) -> Result<Judgement, Cancelled> {
    let finding = position.best_move(u8::MAX, budget, cancel)?;
    let verdict = match (finding, position.ending()) {
        (Some(finding), _) => finding.verdict,
        (None, Some(Ending::Win(_))) => Verdict::Proved(Value::Loss),
        (None, _) => Verdict::Proved(Value::Draw),
    };
    Ok(Judgement { verdict, best: finding.map(|finding| finding.cell) })
}

/// Judges every legal move. With up to nine moves, each gets the full `budget`; with more, they
/// share nine times `budget`. A result proved for the whole position is reused for the best move,
/// or for every move if it is a loss.
pub fn move_verdicts(position: &impl Unsolved, budget: u32, cancel: &Cancel) -> MoveVerdicts {
    let after = |cell| {
        let mut next = *position;
        next.play(cell).ok().map(|()| (cell, next))
    };
    let moves: Vec<_> = position.shape().cells().filter_map(after).collect();
    let share = budget.saturating_mul(9) / moves.len().max(9) as u32;
    let whole = judge(position, budget, cancel);
    let of_move = |cell, next| {
        let Judgement { verdict, best } = whole?;
        match verdict.proved() {
            Some(value) if best == Some(cell) || value == Value::Loss => Ok(verdict),
            _ => Ok(judge(&next, share, cancel)?.verdict.flipped()),
        }
    };
    moves.into_iter().map(|(cell, next)| (cell, of_move(cell, next))).collect()
}
