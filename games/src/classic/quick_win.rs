//! Whether a win comes within a few moves. The solver knows who wins, but not how soon.

use std::cmp::Reverse;

use super::race::{Outlook, Race};
use super::rules::Classic;
use crate::{Cancel, Cancelled, Cell, Mark, Rules};

/// The longest win to search for exhaustively. A longer search would delay hints on a large board.
const LONGEST_SOUGHT: u8 = 4;

/// Whether `mark` can force a line with that many more `moves` of its own, on an unfinished board.
pub fn wins_within(
    board: &Classic,
    mark: Mark,
    moves: u8,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    let race = Race::of(board);
    if mark == board.to_move() { wins(&race, moves, cancel) } else { loses(&race, moves, cancel) }
}

/// Whether the player to move can win in that many `moves` by threats alone. It is far cheaper to
/// find out than [`wins_within`], and such a win is the kind that a person can see.
pub fn wins_by_threats(board: &Classic, moves: u8) -> bool {
    // The last two moves are the fork and the line.
    Race::of(board).attack(moves.saturating_sub(2)).is_some()
}

/// How many moves it takes to win, starting in `cell`. `None` unless the win is short or is a run
/// of threats.
pub fn moves_to_win(race: &Race, cell: Cell, cancel: &Cancel) -> Result<Option<u8>, Cancelled> {
    if race.mover.wins.contains(cell) {
        return Ok(Some(1));
    }
    let next = race.after(cell);
    for moves in 2..=LONGEST_SOUGHT {
        if loses(&next, moves - 1, cancel)? {
            return Ok(Some(moves));
        }
    }
    let attack = race.shortest_attack().filter(|attack| attack.first == cell);
    Ok(attack.map(|attack| attack.threats + 2))
}

/// Whether the player to move makes a line within that many `moves`.
fn wins(race: &Race, moves: u8, cancel: &Cancel) -> Result<bool, Cancelled> {
    cancel.check()?;
    match (moves, race.outlook()) {
        (0, _) | (_, Outlook::Lost) => Ok(false),
        (1, _) => Ok(!race.mover.wins.is_empty()),
        (_, Outlook::Won(_)) => Ok(true),
        (2, Outlook::Open(cells)) => Ok(!(cells & race.mover.forks).is_empty()),
        (_, Outlook::Open(cells)) => {
            for cell in cells.iter() {
                if loses(&race.after(cell), moves - 1, cancel)? {
                    return Ok(true);
                }
            }
            Ok(false)
        }
    }
}

/// Whether the opponent makes a line within that many `moves`, whatever the player to move does.
///
/// An extra mark never harms its owner, so a player who would be safe after passing is safe after
/// any move.
fn loses(race: &Race, moves: u8, cancel: &Cancel) -> Result<bool, Cancelled> {
    let passed = Race { mover: race.opponent.clone(), opponent: race.mover.clone(), ..*race };
    if !race.mover.wins.is_empty() || !wins(&passed, moves, cancel)? {
        return Ok(false);
    }
    let promise = passed.promise();
    let mut defences: Vec<Cell> = race.urgent().iter().collect();
    defences.sort_by_key(|&cell| Reverse(promise[cell]));
    for cell in defences {
        if !wins(&race.after(cell), moves, cancel)? {
            return Ok(false);
        }
    }
    Ok(true)
}
