//! Hints that give their reason. Only a proved verdict has a reason that speaks of the result.

use super::search::{Finding, best_move};
use super::tactics::{wins_board, wins_round};
use crate::computer::{Cancel, Cancelled, Hint, Reason, Value};
use crate::game::{Mark, SmallBoard, Spot, Stroke, Ultimate};

/// The best move that a look at `budget` positions finds, or `None` if the round is over.
pub fn hint(position: &Ultimate, budget: u32, cancel: &Cancel) -> Result<Option<Hint>, Cancelled> {
    let finding = best_move(position, position.moves().collect(), budget, cancel)?;
    Ok(finding.map(|finding| explain(position, finding)))
}

fn explain(position: &Ultimate, Finding { spot, verdict }: Finding) -> Hint {
    let (mover, opponent) = (position.to_move(), position.to_move().other());
    let goes_on = position.after(spot).ending().is_none();
    let reason = match verdict.proved() {
        _ if wins_round(position, spot, mover) => Reason::Wins,
        _ if wins_round(position, spot, opponent) && goes_on => Reason::Blocks,
        Some(Value::Win) => Reason::ForcesWin,
        _ if wins_board(position, spot, mover) => Reason::WinsBoard,
        _ if wins_board(position, spot, opponent) && goes_on => Reason::SavesBoard,
        Some(Value::Draw) => Reason::HoldsTie,
        Some(Value::Loss) => Reason::Resists,
        None => Reason::LooksBest,
    };
    let lines = match reason {
        Reason::Wins | Reason::WinsBoard | Reason::ForcesWin => finished(position, spot, mover),
        Reason::Blocks | Reason::SavesBoard => finished(position, spot, opponent),
        _ => Vec::new(),
    };
    Hint { cell: spot.cell(), reason, verdict, lines }
}

/// The lines that `mark` would finish in the small board with a move at `spot`.
fn finished(position: &Ultimate, Spot { board, square }: Spot, mark: Mark) -> Vec<Stroke> {
    let lines = (position.marks(board, mark) | square.into()).lines();
    lines.filter_map(|line| Stroke::across(line, mark, |end| SmallBoard(board).cell(end))).collect()
}
