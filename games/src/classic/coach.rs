//! Hints that give their reason.

use std::cmp::Reverse;

use super::quick_win::moves_to_win;
use super::race::Race;
use super::rules::Classic;
use super::solver::Solver;
use crate::{Cancel, Cancelled, Cell, Cells, Hint, Mark, Reason, Rules, Stroke, Value, Verdict};

/// A hint draws no more lines than this, so that it stays easy to read.
const MOST_LINES: usize = 3;

/// The best move with the simplest reason, or `None` if the round is over.
pub fn hint(
    solver: &mut Solver,
    board: &Classic,
    cancel: &Cancel,
) -> Result<Option<Hint>, Cancelled> {
    if board.ending().is_some() {
        return Ok(None);
    }
    let value = solver.value(board, cancel)?;
    let race = Race::of(board);
    let Some(cell) = solver.first_to_keep(value, board, &ranked(&race, value), cancel)? else {
        return Ok(None);
    };
    let reason = reason(&race, cell, value);
    let wins_in = if value == Value::Win { moves_to_win(&race, cell, cancel)? } else { None };
    let lines = lines(board, &race, cell, reason);
    Ok(Some(Hint { cell, reason, verdict: Verdict::Proved(value), wins_in, lines }))
}

/// The first move in the coach's order that wins within that many `moves`.
pub fn quicker_hint(
    board: &Classic,
    moves: u8,
    cancel: &Cancel,
) -> Result<Option<Hint>, Cancelled> {
    if board.ending().is_some() {
        return Ok(None);
    }
    let (race, verdict) = (Race::of(board), Verdict::Proved(Value::Win));
    for cell in ranked(&race, Value::Win) {
        let wins_in = moves_to_win(&race, cell, cancel)?;
        if wins_in.is_some_and(|needed| needed <= moves) {
            let reason = reason(&race, cell, Value::Win);
            let lines = lines(board, &race, cell, reason);
            return Ok(Some(Hint { cell, reason, verdict, wins_in, lines }));
        }
    }
    Ok(None)
}

/// The moves in the order in which the coach would like to suggest them.
fn ranked(race: &Race, value: Value) -> Vec<Cell> {
    let promise = race.promise();
    let attack = race.shortest_attack().map(|attack| attack.first);
    let mut cells: Vec<Cell> = race.urgent().iter().collect();
    cells.sort_by_cached_key(|&cell| {
        let delay = if value == Value::Loss { delay(race, cell) } else { 0 };
        (reason(race, cell, value), Reverse((Some(cell) == attack, delay, promise[cell])))
    });
    cells
}

/// How many single threats the opponent needs before a fork, after a move in `cell`. `u8::MAX` if
/// the opponent has no attack.
fn delay(race: &Race, cell: Cell) -> u8 {
    race.after(cell).shortest_attack().map_or(u8::MAX, |attack| attack.threats)
}

/// The simplest reason for a move in `cell`, assuming that the move preserves `value`.
fn reason(race: &Race, cell: Cell, value: Value) -> Reason {
    match value {
        _ if race.mover.wins.contains(cell) => Reason::Wins,
        _ if race.opponent.wins.contains(cell) => Reason::Blocks,
        _ if race.mover.forks.contains(cell) => Reason::Forks,
        _ if stopped_fork(race, cell).is_some() => Reason::StopsFork,
        Value::Win => Reason::ForcesWin,
        Value::Draw => Reason::HoldsTie,
        Value::Loss => Reason::Resists,
    }
}

/// The fork that a move in `cell` spoils, unless the opponent can reply with another.
///
/// A threat elsewhere may be the right defence, but it only puts a fork off, so it doesn't count.
fn stopped_fork(race: &Race, cell: Cell) -> Option<Cell> {
    let opponent = &race.opponent;
    let spoiled = opponent.forks.iter().filter(|&fork| opponent.spoilers(fork).contains(cell));
    let fork = spoiled.min_by_key(|&fork| fork != cell)?;
    let next = race.after(cell);
    (next.urgent() & next.mover.forks).is_empty().then_some(fork)
}

fn lines(board: &Classic, race: &Race, cell: Cell, reason: Reason) -> Vec<Stroke> {
    let (mover, opponent) = (board.to_move(), board.to_move().other());
    let short_by = |count, mark, cell| {
        let lines = lines_through(board, mark, cell).into_iter();
        let lines = lines.filter(|&line| (line & board.free()).len() == count);
        lines.filter_map(|line| Stroke::over(line.iter(), mark)).collect()
    };
    let nearest = |mark| {
        let lines = lines_through(board, mark, cell).into_iter();
        lines.take(MOST_LINES).filter_map(|line| Stroke::over(line.iter(), mark)).collect()
    };
    match reason {
        Reason::Wins => short_by(1, mover, cell),
        Reason::Blocks => short_by(1, opponent, cell),
        Reason::Forks => short_by(2, mover, cell),
        Reason::StopsFork => {
            stopped_fork(race, cell).map_or_else(Vec::new, |fork| short_by(2, opponent, fork))
        }
        Reason::ForcesWin => nearest(mover),
        _ => nearest(opponent),
    }
}

/// The lines through `cell` that `mark` has begun and can still finish, the most advanced first.
/// Where several need the very same cells, only one is kept.
fn lines_through(board: &Classic, mark: Mark, cell: Cell) -> Vec<Cells> {
    let missing = |line: &Cells| *line & board.free();
    let mut lines: Vec<Cells> = board.open_lines(mark).collect();
    lines.retain(|line| line.contains(cell) && missing(line) != *line);
    lines.sort_by_key(|line| (missing(line).len(), missing(line).0));
    lines.dedup_by_key(|line| missing(line));
    lines
}
