//! Positions whose values are known without the solver, and the tests that use them.

mod coach;
mod levels;
mod minimax;
mod rules;
mod solver;

use std::collections::HashSet;
use std::sync::LazyLock;

use self::minimax::Minimax;
use super::levels::choose;
use super::{Classic, Solver};
use crate::notation::{cell, cells, game};
use crate::{Cancel, Cancelled, Cell, Cells, Ending, Level, Mark, Rules, Shape, Value};

/// Boards of each kind: square and oblong, drawn and won.
const SHAPES: [&str; 5] = ["3x3x3", "3x5x3", "4x4x4", "5x5x4", "6x6x4"];

/// The board of that shape after `moves`, with early ties.
pub fn on(shape: &str, moves: &str) -> Classic {
    cells(moves).try_fold(Classic::start(game(shape).shape(), true), Classic::after).unwrap()
}

/// The 3x3 board after `moves`.
pub fn after(moves: &str) -> Classic {
    on("3x3x3", moves)
}

/// Every line of the board, whatever marks it has.
fn lines(board: &Classic) -> impl Iterator<Item = Cells> + use<> {
    board.lines_within(board.free() | board.cells_of(Mark::X) | board.cells_of(Mark::O))
}

/// An unfinished board, and the true value of each of its moves.
#[derive(Debug)]
pub struct Case {
    pub board: Classic,
    pub moves: Vec<(Cell, Value)>,
}

impl Case {
    pub fn value(&self) -> Value {
        self.moves.iter().map(|&(_, value)| value).max().unwrap()
    }

    pub fn value_of(&self, cell: Cell) -> Value {
        self.moves.iter().find(|&&(other, _)| other == cell).unwrap().1
    }

    /// The moves that keep the value.
    pub fn best(&self) -> impl Iterator<Item = Cell> {
        let best = self.value();
        self.moves.iter().filter(move |&&(_, value)| value == best).map(|&(cell, _)| cell)
    }
}

/// Every unfinished 3x3 position, and seeded late positions of larger boards.
pub static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let larger = ["3x5x3", "4x4x4", "5x5x4", "6x6x4", "4x7x4", "7x7x5"];
    let classic = solved(reachable("3x3x3"));
    classic.chain(larger.into_iter().flat_map(late_positions).flat_map(solved)).collect()
});

fn solved(mut boards: Vec<Classic>) -> impl Iterator<Item = Case> {
    boards.retain(|board| board.ending().is_none());
    let mut minimax = boards.first().map(Minimax::new);
    boards
        .into_iter()
        .map(move |board| Case { moves: minimax.as_mut().unwrap().move_values(&board), board })
}

/// Every position that play can reach, finished ones included.
fn reachable(shape: &str) -> Vec<Classic> {
    let mut boards = vec![on(shape, "")];
    let mut seen = HashSet::new();
    let mut unvisited = 0..;
    while let Some(&board) = unvisited.next().and_then(|index| boards.get(index)) {
        let mover = board.to_move();
        for cell in board.free().iter().filter(|_| board.ending().is_none()) {
            if seen.insert((board.cells_of(mover) | cell.into(), board.cells_of(mover.other()))) {
                boards.push(board.after(cell).unwrap());
            }
        }
    }
    boards
}

/// The ends of seeded rounds between players who win and block, but otherwise play at random.
fn late_positions(shape: &str) -> impl Iterator<Item = Vec<Classic>> {
    (0..20).map(move |seed| {
        let next = |board: &Classic| board.after(pick(board, Level::Medium, seed)?).ok();
        let round = std::iter::successors(Some(on(shape, "")), next);
        round.filter(|board| board.free().len() <= 11).collect()
    })
}

fn pick(board: &Classic, level: Level, seed: u64) -> Option<Cell> {
    choose(&mut Solver::default(), board, level.into(), seed, &Cancel::default()).unwrap()
}

/// The free cells in which `mark` would finish a line, by looking at every line.
fn winning_cells(board: &Classic, mark: Mark) -> Cells {
    let missing = lines(board).map(|line| line - board.cells_of(mark));
    missing
        .filter(|cells| cells.len() == 1)
        .flat_map(|cells| (cells & board.free()).iter())
        .collect()
}

/// Early positions of the dashboard boards, with the values that a separate solver found.
fn recorded() -> impl Iterator<Item = Case> {
    let rows = include_str!("../../../../tests/cases/positions.tsv").lines();
    rows.filter(|row| !row.starts_with('#')).map(|row| {
        let columns: Vec<&str> = row.split('\t').collect();
        let board = on(columns[0], columns[1]);
        let values = columns[2].chars().filter_map(|letter| match letter {
            'W' => Some(Value::Win),
            'D' => Some(Value::Draw),
            'L' => Some(Value::Loss),
            _ => None,
        });
        Case { board, moves: board.free().iter().zip(values).collect() }
    })
}
