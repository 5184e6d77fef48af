//! Verdicts in a game that is too large to solve, from a search that has a budget.

use super::{Cancel, Cancelled, Cell, Ending, Judgement, MoveVerdicts, Rules, Value, Verdict};

/// The search for a win that a hint has promised gets this many times Master's budget. It stops at
/// the first such win, so it seldom uses more than a small part of that.
pub const QUICKER_WIN_COST: u32 = 3;

/// The best move that a search found, and how it leaves the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub cell: Cell,
    pub verdict: Verdict,
    pub wins_in: Option<u8>,
}

/// The search ended early, because its budget is spent or it was hurried or cancelled.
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
