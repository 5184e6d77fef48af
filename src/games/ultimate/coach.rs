//! Hints and verdicts. Only a proved verdict has a reason that speaks of the result.

use super::rules::{Spot, Ultimate};
use super::search::{Finding, best_move};
use crate::games::{
    Cancel, Cancelled, Ending, Hint, Judgement, Mark, MoveVerdicts, Reason, Rules, SmallBoard,
    Stroke, Value, Verdict,
};

/// The best move that a look at `budget` positions finds, or `None` if the round is over.
pub fn hint(position: &Ultimate, budget: u32, cancel: &Cancel) -> Result<Option<Hint>, Cancelled> {
    let finding = best_move(position, position.moves().collect(), budget, cancel)?;
    Ok(finding.map(|finding| explain(position, finding)))
}

fn explain(position: &Ultimate, Finding { spot, verdict, wins_in }: Finding) -> Hint {
    let (mover, opponent) = (position.to_move(), position.to_move().other());
    let goes_on = position.after(spot).ending().is_none();
    let reason = match verdict.proved() {
        _ if position.wins_round(spot, mover) => Reason::Wins,
        _ if position.wins_round(spot, opponent) && goes_on => Reason::Blocks,
        Some(Value::Win) => Reason::ForcesWin,
        _ if position.wins_board(spot, mover) => Reason::WinsBoard,
        _ if position.wins_board(spot, opponent) && goes_on => Reason::SavesBoard,
        Some(Value::Draw) => Reason::HoldsTie,
        Some(Value::Loss) => Reason::Resists,
        None => Reason::LooksBest,
    };
    let lines = match reason {
        Reason::Wins | Reason::WinsBoard | Reason::ForcesWin => finished(position, spot, mover),
        Reason::Blocks | Reason::SavesBoard => finished(position, spot, opponent),
        _ => Vec::new(),
    };
    Hint { cell: spot.cell(), reason, verdict, wins_in, lines }
}

/// The lines that `mark` would finish in the small board with a move at `spot`.
fn finished(position: &Ultimate, Spot { board, square }: Spot, mark: Mark) -> Vec<Stroke> {
    let lines = (position.marks(board, mark) | square.into()).lines();
    let cell = |square| SmallBoard(board).cell(square);
    lines.filter_map(|line| Stroke::over(line.iter().map(cell), mark)).collect()
}

/// How the player to move stands, from a look at `budget` positions.
pub fn judge(position: &Ultimate, budget: u32, cancel: &Cancel) -> Result<Judgement, Cancelled> {
    let finding = best_move(position, position.moves().collect(), budget, cancel)?;
    let verdict = match (finding, position.ending()) {
        (Some(finding), _) => finding.verdict,
        (None, Some(Ending::Win(_))) => Verdict::Proved(Value::Loss),
        (None, _) => Verdict::Proved(Value::Draw),
    };
    Ok(Judgement { verdict, best: finding.map(|finding| finding.spot.cell()) })
}

/// Up to nine moves get `budget` each, and more share what nine would get. What the search of the
/// whole position proves is passed on to its moves.
pub fn move_verdicts(position: &Ultimate, budget: u32, cancel: &Cancel) -> MoveVerdicts {
    let mut moves: Vec<Spot> = position.moves().collect();
    moves.sort_by_key(|spot| spot.cell());
    let share = budget.saturating_mul(9) / moves.len().max(9) as u32;
    let whole = judge(position, budget, cancel);
    let of_move = |spot: Spot| {
        let Judgement { verdict, best } = whole?;
        match verdict.proved() {
            Some(value) if best == Some(spot.cell()) || value == Value::Loss => Ok(verdict),
            _ => Ok(judge(&position.after(spot), share, cancel)?.verdict.flipped()),
        }
    };
    moves.into_iter().map(|spot| (spot.cell(), of_move(spot))).collect()
}

/// Whether `mark` can force a win with that many more `moves` of its own, by trying them all.
pub fn wins_within(
    position: &Ultimate,
    mark: Mark,
    moves: u8,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    cancel.check()?;
    let ending = position.ending();
    if ending.is_some() || moves == 0 {
        return Ok(ending.is_some_and(|ending| ending.winner() == Some(mark)));
    }
    // One win is enough on its own turn, and one escape on the opponent's.
    let is_own_turn = position.to_move() == mark;
    let moves_left = moves - u8::from(is_own_turn);
    for spot in position.moves() {
        if wins_within(&position.after(spot), mark, moves_left, cancel)? == is_own_turn {
            return Ok(is_own_turn);
        }
    }
    Ok(!is_own_turn)
}
