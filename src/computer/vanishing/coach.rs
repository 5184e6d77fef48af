//! Hints that give their reason.

use std::cmp::Reverse;

use super::fate::Fate;
use super::table::Table;
use crate::computer::{Hint, Reason, Verdict};
use crate::game::squares::Square;
use crate::game::{Mark, Stroke, Vanishing};

/// The quickest win, a tie, or the longest defence. `None` if the round is over.
pub fn hint(table: &Table, position: Vanishing) -> Option<Hint> {
    let hints = table.moves(position).map(|(square, fate)| (fate, explain(position, square, fate)));
    hints.min_by_key(|(fate, hint)| (Reverse(*fate), hint.reason)).map(|(_, hint)| hint)
}

fn explain(position: Vanishing, square: Square, fate: Fate) -> Hint {
    let (mover, next) = (position.to_move(), position.after(square));
    // A pair that includes the opponent's oldest mark is no threat, and nor is any pair once the
    // opponent has no move left.
    let blocks =
        next.ending().is_none() && position.staying(mover.other()).finishers().contains(square);
    let (reason, line) = match fate {
        Fate::Win(Reverse(1)) => (Reason::Wins, threat(position, mover)),
        _ if blocks => (Reason::Blocks, threat(position, mover.other())),
        // Two marks make only one threat, so a win in three is never a fork. The cell that the
        // line needs holds the opponent's oldest mark, which goes whatever they play.
        Fate::Win(Reverse(3)) => (Reason::Unblockable, threat(next, mover)),
        Fate::Win(_) => (Reason::ForcesWin, None),
        Fate::Draw => (Reason::HoldsTie, None),
        Fate::Loss(_) => (Reason::Resists, None),
    };
    let verdict = Verdict::Proved(fate.value());
    Hint { cell: square.cell(), reason, verdict, lines: line.into_iter().collect() }
}

/// The line that the two newest marks of `mark` lie on.
fn threat(position: Vanishing, mark: Mark) -> Option<Stroke> {
    let pair = position.staying(mark);
    Stroke::across(pair | pair.finishers(), mark, Square::cell)
}
