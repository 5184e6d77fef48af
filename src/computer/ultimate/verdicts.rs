//! How players stand. Each verdict comes from a search of its own, so none depends on an earlier
//! question; where one search proves what the next does not, the proof is passed on.

use super::search::{Finding, best_move};
use crate::computer::{Cancel, Cancelled, Value, Verdict};
use crate::game::{Cell, Ending, Spot, Ultimate};

/// How the player to move stands, from a look at `budget` positions.
pub fn verdict(position: &Ultimate, budget: u32, cancel: &Cancel) -> Result<Verdict, Cancelled> {
    Ok(judge(position, budget, cancel)?.0)
}

/// How each move would leave the player who makes it, in reading order. Up to nine moves get
/// `budget` each, and more share what nine would get. Those judged before a cancel are kept.
pub fn move_verdicts(
    position: &Ultimate,
    budget: u32,
    cancel: &Cancel,
) -> Vec<(Cell, Result<Verdict, Cancelled>)> {
    let mut moves: Vec<Spot> = position.moves().collect();
    moves.sort_by_key(|spot| spot.cell());
    let share = budget.saturating_mul(9) / moves.len().max(9) as u32;
    let whole = judge(position, budget, cancel);
    let of_move = |spot| match whole? {
        (proved @ Verdict::Proved(value), best) if Some(spot) == best || value == Value::Loss => {
            Ok(proved)
        }
        _ => verdict(&position.after(spot), share, cancel).map(Verdict::flipped),
    };
    moves.into_iter().map(|spot| (spot.cell(), of_move(spot))).collect()
}

/// The verdict on each position of a `round`.
///
/// Where the move played is the one that the coach would hint, the verdicts before and after it are
/// made to agree. Otherwise a review could call a move a mistake, and then advise that very move.
pub fn standings(
    round: &[&Ultimate],
    budget: u32,
    cancel: &Cancel,
) -> Result<Vec<Verdict>, Cancelled> {
    let judged = round.iter().map(|position| judge(position, budget, cancel));
    let (mut verdicts, best): (Vec<_>, Vec<_>) = judged.collect::<Result<_, _>>()?;
    let was_best =
        |&step: &usize| best[step].is_some_and(|spot| round[step].after(spot) == *round[step + 1]);
    let steps = (0..round.len().saturating_sub(1)).filter(was_best);
    for step in steps.clone() {
        if verdicts[step].proved().is_some() {
            verdicts[step + 1] = verdicts[step].flipped();
        }
    }
    for step in steps.rev() {
        if verdicts[step].proved().is_none() {
            verdicts[step] = verdicts[step + 1].flipped().with_other_moves_unknown();
        }
    }
    Ok(verdicts)
}

/// The verdict, and the best move unless the round is over.
fn judge(
    position: &Ultimate,
    budget: u32,
    cancel: &Cancel,
) -> Result<(Verdict, Option<Spot>), Cancelled> {
    Ok(
        match (best_move(position, position.moves().collect(), budget, cancel)?, position.ending())
        {
            (Some(Finding { spot, verdict }), _) => (verdict, Some(spot)),
            (None, Some(Ending::Win(_))) => (Verdict::Proved(Value::Loss), None),
            (None, _) => (Verdict::Proved(Value::Draw), None),
        },
    )
}
