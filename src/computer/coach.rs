//! Hints that give their reason, and the values that a review shows.

use std::cmp::Reverse;

use super::position::Position;
use super::{Cancel, Cancelled, Solver, Value};
use crate::game::{Board, Cell, Cells, Line, Mark};

/// More lines than this are a tangle, not an explanation.
const MOST_LINES: usize = 3;

/// A best move, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub cell: Cell,
    pub reason: Reason,
    /// The value of the position, which the move keeps.
    pub value: Value,
    /// What the reason is about.
    pub lines: Vec<Line>,
}

/// Why a move is best, simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// It finishes a line.
    Wins,
    /// The opponent would finish a line there.
    Blocks,
    /// It makes two threats at once.
    Forks,
    /// It spoils a fork, and the opponent can't answer with another.
    StopsFork,
    /// It wins further on, whatever the opponent does.
    ForcesWin,
    /// It keeps the draw.
    HoldsTie,
    /// The round is lost, and this puts up a fight.
    Resists,
}

/// All that a review shows of one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    /// Each free cell's value for the player to move, in reading order.
    pub values: Vec<(Cell, Value)>,
    pub hint: Option<Hint>,
}

/// The value of each board for its player to move.
pub fn standings(
    solver: &mut Solver,
    boards: &[Board],
    cancel: &Cancel,
) -> Result<Vec<Value>, Cancelled> {
    boards.iter().map(|board| solver.value(board, cancel)).collect()
}

/// The value of every move, and the hint. A finished board has neither.
pub fn study(solver: &mut Solver, board: &Board, cancel: &Cancel) -> Result<Study, Cancelled> {
    Ok(Study { values: solver.move_values(board, cancel)?, hint: hint(solver, board, cancel)? })
}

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
    let position = Position::of(board);
    let best = solver.first_to_keep(value, board, &ranked(&position, value), cancel)?;
    Ok(best.map(|cell| {
        let reason = reason(&position, cell, value);
        Hint { cell, reason, value, lines: lines(board, &position, cell, reason) }
    }))
}

/// The moves in the order in which the coach would like to suggest them.
fn ranked(position: &Position, value: Value) -> Vec<Cell> {
    let promise = position.promise();
    let attack = position.shortest_attack().map(|attack| attack.first);
    let mut cells: Vec<Cell> = position.urgent().iter().collect();
    cells.sort_by_cached_key(|&cell| {
        let delay = if value == Value::Loss { delay(position, cell) } else { 0 };
        (reason(position, cell, value), Reverse((Some(cell) == attack, delay, promise[cell])))
    });
    cells
}

/// How many threats the opponent needs before a fork, after a move in `cell`.
fn delay(position: &Position, cell: Cell) -> u8 {
    position.after(cell).shortest_attack().map_or(u8::MAX, |attack| attack.threats)
}

/// The simplest thing to say for a move in `cell`, supposing that it keeps `value`.
fn reason(position: &Position, cell: Cell, value: Value) -> Reason {
    match value {
        _ if position.mover.wins.contains(cell) => Reason::Wins,
        _ if position.opponent.wins.contains(cell) => Reason::Blocks,
        _ if position.mover.forks.contains(cell) => Reason::Forks,
        _ if stopped_fork(position, cell).is_some() => Reason::StopsFork,
        Value::Win => Reason::ForcesWin,
        Value::Draw => Reason::HoldsTie,
        Value::Loss => Reason::Resists,
    }
}

/// The fork that a move in `cell` spoils, unless the opponent can reply with another.
///
/// A threat elsewhere may be the right defence, but it only puts a fork off, so it doesn't count.
fn stopped_fork(position: &Position, cell: Cell) -> Option<Cell> {
    let opponent = &position.opponent;
    let spoiled = opponent.forks.iter().filter(|&fork| opponent.spoilers(fork).contains(cell));
    let fork = spoiled.min_by_key(|&fork| fork != cell)?;
    let next = position.after(cell);
    (next.urgent() & next.mover.forks).is_empty().then_some(fork)
}

fn lines(board: &Board, position: &Position, cell: Cell, reason: Reason) -> Vec<Line> {
    let (mover, opponent) = (board.to_move(), board.to_move().other());
    let missing = |line: &Line| (line.cells() & board.free()).len();
    let short_by = |count, mark, cell| {
        lines_through(board, mark, cell).into_iter().filter(|line| missing(line) == count).collect()
    };
    let nearest = |mark| lines_through(board, mark, cell).into_iter().take(MOST_LINES).collect();
    match reason {
        Reason::Wins => short_by(1, mover, cell),
        Reason::Blocks => short_by(1, opponent, cell),
        Reason::Forks => short_by(2, mover, cell),
        Reason::StopsFork => {
            stopped_fork(position, cell).map_or_else(Vec::new, |fork| short_by(2, opponent, fork))
        }
        Reason::ForcesWin => nearest(mover),
        Reason::HoldsTie | Reason::Resists => nearest(opponent),
    }
}

/// The lines through `cell` that `mark` has begun and can still finish, the most advanced first.
/// Of lines that need the very same cells, one stands for all.
fn lines_through(board: &Board, mark: Mark, cell: Cell) -> Vec<Line> {
    let missing = |line: &Line| -> Cells { line.cells() & board.free() };
    let mut lines: Vec<Line> = board.open_lines(mark).collect();
    lines.retain(|line| line.cells().contains(cell) && missing(line) != line.cells());
    lines.sort_by_key(|line| (missing(line).len(), missing(line).bits()));
    lines.dedup_by_key(|line| missing(line));
    lines
}
