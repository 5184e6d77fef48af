//! Hints for Ultimate. A hint's reason claims a result only if the verdict is proved.

use super::rules::{Spot, Ultimate};
use crate::{
    Cancel, Cancelled, Cells, Finding, Hint, Mark, Reason, Rules, SmallBoard, Square, Stroke, Value,
};

/// Turns a search result into a hint, with the simplest reason that is true.
pub fn hint(position: &Ultimate, Finding { cell, verdict, wins_in }: Finding) -> Option<Hint> {
    let (mover, opponent, spot) = (position.to_move(), position.to_move().other(), Spot::of(cell)?);
    let goes_on = position.after(spot).ending().is_none();
    let (own, theirs) = (finished(position, spot, mover), finished(position, spot, opponent));
    let (reason, lines) = match verdict.proved() {
        _ if position.wins_round(spot, mover) => (Reason::Wins, own),
        _ if position.wins_round(spot, opponent) && goes_on => (Reason::Blocks, theirs),
        Some(Value::Win) => (Reason::ForcesWin, own),
        _ if !own.is_empty() => (Reason::WinsBoard, own),
        _ if !theirs.is_empty() && goes_on => (Reason::SavesBoard, theirs),
        Some(Value::Draw) => (Reason::HoldsTie, Vec::new()),
        Some(Value::Loss) => (Reason::Resists, Vec::new()),
        None => making_two(position, spot).unwrap_or_else(|| (sending(position, spot), Vec::new())),
    };
    Some(Hint { cell, reason, verdict, wins_in, lines })
}

/// The lines that `mark` would finish in the small board with a move at `spot`.
fn finished(position: &Ultimate, Spot { board, square }: Spot, mark: Mark) -> Vec<Stroke> {
    let lines = (position.marks(board, mark) | square.into()).lines();
    lines.filter_map(|line| within(board, line, mark)).collect()
}

fn within(board: Square, line: Cells<Square>, mark: Mark) -> Option<Stroke> {
    Stroke::over(line.iter().map(|square| SmallBoard(board).cell(square)), mark)
}

/// The reason and lines for a move that makes two in a row in a small board, if that board could
/// still be part of a line of boards.
fn making_two(position: &Ultimate, Spot { board, square }: Spot) -> Option<(Reason, Vec<Stroke>)> {
    let (mover, won) = (position.to_move(), position.won(position.to_move()));
    let (own, free) = (position.marks(board, mover), position.free(board));
    let is_two = |line: &Cells<Square>| line.contains(square) && (*line & own).len() == 1;
    let twos = (own | free).lines().filter(is_two).filter_map(|line| within(board, line, mover));
    let mut lines: Vec<Stroke> = twos.collect();

    let has_room = |&board: &Square| {
        (position.marks(board, mover) | position.free(board)).lines().next().is_some()
    };
    let winnable: Cells<Square> = position.open().iter().filter(has_room).collect();
    let of_boards = (winnable | won).lines().filter(|line| line.contains(board));
    let best = of_boards.max_by_key(|&line| (line & won).len()).filter(|_| !lines.is_empty())?;
    if (best & won).is_empty() {
        return Some((Reason::MakesTwo, lines));
    }
    let middles = best.iter().map(|board| SmallBoard(board).cell(Square::MIDDLE));
    lines.extend(Stroke::over(middles, mover));
    Some((Reason::BuildsOnBoards, lines))
}

/// What is good about where the move sends the opponent.
fn sending(position: &Ultimate, spot: Spot) -> Reason {
    let next = position.after(spot);
    if next.playable().len() != 1 {
        Reason::LooksBest
    } else if position.moves().any(|other| position.after(other).has_choice()) {
        Reason::DeniesChoice
    } else if next.moves().any(|reply| next.wins_board(reply, next.to_move())) {
        Reason::LooksBest
    } else {
        Reason::SendsSafely
    }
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
    // On `mark`'s turn one winning move settles the answer. On the opponent's turn one escape does.
    let is_own_turn = position.to_move() == mark;
    let moves_left = moves - u8::from(is_own_turn);
    for spot in position.moves() {
        if wins_within(&position.after(spot), mark, moves_left, cancel)? == is_own_turn {
            return Ok(is_own_turn);
        }
    }
    Ok(!is_own_turn)
}
