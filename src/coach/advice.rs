//! What the coach says of any position: who stands better, and where the moves lead.

use serde::{Deserialize, Serialize};

use crate::games::{Cancel, Cancelled, Cell, Finding, Mark, Position, Thinker, Value, Verdict};

pub(super) const BEST_MOVES: usize = 3;
/// How many moves of a line are worked out, unless it is a sure win.
const LINE_LENGTH: usize = 5;

/// The coach's view of a position. A solved game rates every move, and any other game has lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// How the player to move stands.
    pub verdict: Verdict,
    /// How each legal move would leave its player, in reading order.
    pub ratings: Vec<(Cell, Verdict)>,
    /// The best three moves, best first.
    pub lines: Vec<Line>,
}

/// A move, and the best play that follows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// The move, and how it leaves its player.
    pub first: Finding,
    /// The moves of both players, starting with that one. A sure win goes on to its end.
    pub moves: Vec<Cell>,
}

impl Advice {
    /// Works out the advice for `position`, which may be finished.
    pub fn of(
        thinker: &mut Thinker,
        position: Position,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let best = thinker.best_moves(&position, BEST_MOVES, 1, cancel)?;
        let Some(verdict) = best.first().map(|found| found.verdict) else {
            let verdict = thinker.verdict(&position, cancel)?;
            let ratings = thinker.move_verdicts(&position, cancel)?;
            return Ok(Self { verdict, ratings, lines: Vec::new() });
        };
        let line = |first: Finding| {
            let (next, mover) =
                (position.after(first.cell).unwrap_or(position), position.to_move());
            let promise = first.wins_in.map(|moves| moves - 1);
            let rest = match first.verdict.proved() {
                Some(Value::Win) => play_on(thinker, next, Some(mover), promise, cancel)?,
                Some(Value::Loss) => win_to_the_end(thinker, next, mover.other(), cancel)?,
                _ => play_on(thinker, next, None, None, cancel)?,
            };
            Ok(Line { first, moves: [vec![first.cell], rest].concat() })
        };
        let lines = best.into_iter().map(line).collect::<Result<_, _>>()?;
        Ok(Self { verdict, ratings: Vec::new(), lines })
    }
}

/// The moves of both players up to the end of the round, where `winner` has a sure win and the
/// opponent holds out as long as the coach can.
pub fn win_to_the_end(
    thinker: &mut Thinker,
    position: Position,
    winner: Mark,
    cancel: &Cancel,
) -> Result<Vec<Cell>, Cancelled> {
    play_on(thinker, position, Some(winner), None, cancel)
}

/// Follows the coach's hints: to the end if there is a `winner`, and otherwise for a few moves.
/// `promise` is the most moves that the winner is known to need.
fn play_on(
    thinker: &mut Thinker,
    mut position: Position,
    winner: Option<Mark>,
    mut promise: Option<u8>,
    cancel: &Cancel,
) -> Result<Vec<Cell>, Cancelled> {
    let mut moves = Vec::new();
    while winner.is_some() || moves.len() + 1 < LINE_LENGTH {
        // A search has to be told that the win is there, or its budget may run out before it.
        let is_told = promise.is_some() || !position.game().is_solved();
        let is_winners_turn = winner == Some(position.to_move());
        let hint = match is_winners_turn && is_told {
            true => thinker.hint_within(&position, promise.unwrap_or(u8::MAX), cancel)?,
            false => thinker.hint(&position, cancel)?,
        };
        let Some(hint) = hint.filter(|hint| position.play(hint.cell).is_ok()) else { break };
        if is_winners_turn {
            promise = hint.wins_in.map(|moves| moves - 1);
        }
        moves.push(hint.cell);
    }
    Ok(moves)
}
