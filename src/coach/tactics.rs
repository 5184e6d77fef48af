//! What a person can see at a glance: wins on the spot, threats, blocks and forks.
//!
//! The view calls these functions while it draws, so they must be fast. Where any empty cell may be
//! played, they avoid trying every pair of moves.

use std::collections::BTreeMap;

use crate::games::{Cell, Ending, Position, Stroke};

/// The tactical kind of a move. The variants are in order of urgency, most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nudge {
    /// It wins the round.
    Win,
    /// The opponent could win there.
    Block,
    /// It threatens to win in two places, and the opponent can't stop both.
    Fork,
    /// It threatens to win.
    Threat,
    /// It does none of these.
    Quiet,
}

impl Nudge {
    /// The kind of the move in `cell`.
    pub fn of(position: Position, cell: Cell) -> Self {
        match position.after(cell) {
            Ok(next) if is_won(next) => Self::Win,
            _ if blocks(position).contains(&cell) => Self::Block,
            Ok(next) if is_forked(next) => Self::Fork,
            Ok(next) if !threats(next).is_empty() => Self::Threat,
            _ => Self::Quiet,
        }
    }
}

pub fn is_won(position: Position) -> bool {
    position.ending().and_then(Ending::winner).is_some()
}

/// Each legal move, and the position that it leads to.
pub fn moves(position: Position) -> impl Iterator<Item = (Cell, Position)> {
    position.game().cells().filter_map(move |cell| Some((cell, position.after(cell).ok()?)))
}

/// The moves that win immediately.
pub fn wins(position: Position) -> impl Iterator<Item = Cell> {
    moves(position).filter(|&(_, next)| is_won(next)).map(|(cell, _)| cell)
}

pub fn can_win(position: Position) -> bool {
    wins(position).next().is_some()
}

/// The moves after which the opponent can't win immediately.
pub fn safe_moves(position: Position) -> impl Iterator<Item = (Cell, Position)> {
    let threats = threats(position);
    moves(position)
        .filter(move |(_, next)| !threats.keys().any(|&cell| next.after(cell).is_ok_and(is_won)))
}

/// Each cell in which the opponent could win after at least one of the player's moves, with the
/// lines that the opponent would make there.
fn threats(position: Position) -> BTreeMap<Cell, Vec<Stroke>> {
    let (mut threats, mut full_views) = (BTreeMap::new(), 0);
    for (_, next) in moves(position).filter(|(_, next)| next.ending().is_none()) {
        let wins = moves(next).filter(|&(_, end)| is_won(end));
        threats.extend(wins.map(|(cell, end)| (cell, end.winning_lines())));
        // If the opponent may reply in any empty cell, a move hides only the threat in its own
        // cell. Two such moves therefore reveal every threat, and the loop can stop.
        let is_open = |cell| next.mark_at(cell).is_some() || next.after(cell).is_ok();
        full_views += u8::from(next.game().cells().all(is_open));
        if full_views == 2 {
            break;
        }
    }
    threats
}

/// The moves onto a cell in which the opponent could win.
pub fn blocks(position: Position) -> Vec<Cell> {
    threats(position).into_keys().filter(|&cell| position.after(cell).is_ok()).collect()
}

/// Whether the player to move faces two threats or more, and loses to one whatever they do.
pub fn is_forked(position: Position) -> bool {
    threats(position).len() >= 2 && safe_moves(position).next().is_none()
}

/// Whether a move in `cell` makes a fork that can be drawn as two lines. In Ultimate, two cells of
/// one small board may finish the same line of boards.
pub fn is_plain_fork(position: Position, cell: Cell) -> bool {
    position.after(cell).is_ok_and(is_forked)
        && lines_made(position, cell).windows(2).any(|pair| pair[0] != pair[1])
}

/// The lines that a move in `cell` finishes, or else the lines that it newly threatens to finish.
pub fn lines_made(position: Position, cell: Cell) -> Vec<Stroke> {
    let Ok(next) = position.after(cell) else { return Vec::new() };
    let is_new = |(threat, _): &(Cell, _)| !position.after(*threat).is_ok_and(is_won);
    let threatened = threats(next).into_iter().filter(is_new).flat_map(|(_, lines)| lines);
    next.winning_lines().into_iter().chain(threatened).collect()
}

/// The lines that show what a move in `cell` is for: those that it blocks and those that it makes.
pub fn point_of(position: Position, cell: Cell) -> Vec<Stroke> {
    let blocked =
        threats(position).remove(&cell).filter(|_| !position.after(cell).is_ok_and(is_won));
    [blocked.unwrap_or_default(), lines_made(position, cell)].concat()
}
