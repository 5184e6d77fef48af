//! Shows how the opponent can exploit a mistake.

use serde::{Deserialize, Serialize};

use super::forcing::{best_defence, quickest_win, winning_moves};
use super::tactics::{self, Nudge};
use crate::games::{Cancel, Cancelled, Cell, Mark, Position, Stroke, Thinker, Value};

/// The longest win that is played out. A longer one would put too many marks on the board to
/// follow.
pub const LONGEST_SHOWN: u8 = 3;

/// The opponent's best reply to a move, followed by enough moves to show why the reply works.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Punishment {
    /// The moves of both players, in order. The first and the last are the opponent's. The list is
    /// empty if the opponent loses despite the mistake.
    pub moves: Vec<(Cell, Mark)>,
    /// The lines that the last move makes or threatens, if the opponent is sure to win.
    pub lines: Vec<Stroke>,
    /// The outcome of these moves.
    pub upshot: Upshot,
}

/// The outcome of a [`Punishment`]. Every variant except `Reply` is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Upshot {
    /// The last move wins.
    Line,
    /// The last move threatens to win in two places, and both can't be stopped.
    Fork,
    /// The opponent wins, but too far on to show more than the first move.
    WinsLater,
    /// This is the best reply, and no win is known for either player.
    Reply,
    /// Even after the best reply, the opponent loses.
    TooLate,
}

impl Punishment {
    /// How the player to move best exploits `position`, or `None` if the round is over.
    pub fn of(
        thinker: &mut Thinker,
        position: Position,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        if let Some(quick) = Self::played_out(thinker, position, cancel)? {
            return Ok(Some(quick));
        }
        let Some(hint) = thinker.hint(&position, cancel)? else { return Ok(None) };
        let reply = vec![(hint.cell, position.to_move())];
        let (upshot, moves, lines) = match hint.verdict.proved() {
            Some(Value::Win) => {
                (Upshot::WinsLater, reply, tactics::lines_made(position, hint.cell))
            }
            Some(Value::Draw) | None => (Upshot::Reply, reply, Vec::new()),
            Some(Value::Loss) => (Upshot::TooLate, Vec::new(), Vec::new()),
        };
        Ok(Some(Self { moves, lines, upshot }))
    }

    /// Plays out the quickest win against the best defence, stopping at the winning line or at a
    /// fork. Returns `None` if there is no win within [`LONGEST_SHOWN`] moves.
    fn played_out(
        thinker: &mut Thinker,
        mut position: Position,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        let (mark, mut moves) = (position.to_move(), Vec::new());
        while let Some(length) = quickest_win(thinker, position, LONGEST_SHOWN, cancel)? {
            let attacks = winning_moves(thinker, position, length, cancel)?;
            let plainest = attacks.into_iter().min_by_key(|&cell| Nudge::of(position, cell));
            let Some((attack, Ok(next))) = plainest.map(|cell| (cell, position.after(cell))) else {
                break;
            };
            moves.push((attack, mark));
            if tactics::is_won(next) || tactics::is_plain_fork(position, attack) {
                let upshot = if tactics::is_won(next) { Upshot::Line } else { Upshot::Fork };
                return Ok(Some(Self {
                    moves,
                    lines: tactics::lines_made(position, attack),
                    upshot,
                }));
            }
            let defence = best_defence(thinker, next, length - 1, cancel)?;
            let Some((defence, Ok(defended))) = defence.map(|cell| (cell, next.after(cell))) else {
                break;
            };
            moves.push((defence, mark.other()));
            position = defended;
        }
        Ok(None)
    }
}
