//! Hints that give their reason.

use std::cmp::Reverse;

use super::Solver;
use super::race::Race;
use crate::computer::{Cancel, Cancelled, Hint, Reason, Value, Verdict};
use crate::game::{Board, Cell, Cells, Line, Mark, Stroke};

/// A hint draws no more lines than this, so that it stays easy to read.
const MOST_LINES: usize = 3;

/// The best move with the simplest reason, or `None` if the round is over.
pub fn hint(
    solver: &mut Solver,
    board: &Board,
    cancel: &Cancel,
) -> Result<Option<Hint>, Cancelled> {
    if board.outcome().is_some() {
        return Ok(None);
    }
    let value = solver.value(board, cancel)?;
    let race = Race::of(board);
    let best = solver.first_to_keep(value, board, &ranked(&race, value), cancel)?;
    Ok(best.map(|cell| {
        let reason = reason(&race, cell, value);
        Hint {
            cell,
            reason,
            verdict: Verdict::Proved(value),
            lines: lines(board, &race, cell, reason),
        }
    }))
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

/// How many threats the opponent needs before a fork, after a move in `cell`.
fn delay(race: &Race, cell: Cell) -> u8 {
    race.after(cell).shortest_attack().map_or(u8::MAX, |attack| attack.threats)
}

/// The simplest thing to say for a move in `cell`, supposing that it keeps `value`.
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

fn lines(board: &Board, race: &Race, cell: Cell, reason: Reason) -> Vec<Stroke> {
    let (mover, opponent) = (board.to_move(), board.to_move().other());
    let missing = |line: &Line| (line.cells() & board.free()).len();
    let short_by = |count, mark, cell| {
        let lines = lines_through(board, mark, cell).into_iter();
        lines.filter(|line| missing(line) == count).map(|line| Stroke::along(line, mark)).collect()
    };
    let nearest = |mark| {
        let lines = lines_through(board, mark, cell).into_iter();
        lines.take(MOST_LINES).map(|line| Stroke::along(line, mark)).collect()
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
fn lines_through(board: &Board, mark: Mark, cell: Cell) -> Vec<Line> {
    let missing = |line: &Line| -> Cells { line.cells() & board.free() };
    let mut lines: Vec<Line> = board.open_lines(mark).collect();
    lines.retain(|line| line.cells().contains(cell) && missing(line) != line.cells());
    lines.sort_by_key(|line| (missing(line).len(), missing(line).bits()));
    lines.dedup_by_key(|line| missing(line));
    lines
}
