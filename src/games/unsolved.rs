//! Verdicts in a game that is too large to solve, from a search that has a budget.

use super::{Cancel, Cancelled, Cell, Ending, Judgement, MoveVerdicts, Rules, Value, Verdict};

/// The search for a win that a hint has promised may take this many times the work of a move of
/// Master's. It stops at the first such win, so it seldom takes more than a small part of that.
pub const QUICKER_WIN_COST: u32 = 3;

/// The best move that a search found, and how it leaves the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub cell: Cell,
    pub verdict: Verdict,
    pub wins_in: Option<u8>,
}

/// The budget is spent, or the answer is wanted now or not at all.
pub struct Stop;

pub trait Unsolved: Rules {
    /// The best move, from about `budget` steps of work, or `None` if the round is over.
    fn search(&self, budget: u32, cancel: &Cancel) -> Result<Option<Finding>, Cancelled>;
}

/// How the player to move stands.
pub fn judge(
    position: &impl Unsolved,
    budget: u32,
    cancel: &Cancel,
) -> Result<Judgement, Cancelled> {
    let finding = position.search(budget, cancel)?;
    let verdict = match (finding, position.ending()) {
        (Some(finding), _) => finding.verdict,
        (None, Some(Ending::Win(_))) => Verdict::Proved(Value::Loss),
        (None, _) => Verdict::Proved(Value::Draw),
    };
    Ok(Judgement { verdict, best: finding.map(|finding| finding.cell) })
}

/// Up to nine moves get `budget` each, and more share what nine would get. What the search of the
/// whole position proves is passed on to its moves.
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
