//! Positions whose values are known without the solver, and the tests that use them.

mod coach;
mod levels;
mod minimax;
mod solver;

use std::collections::HashSet;
use std::sync::LazyLock;

use self::minimax::Minimax;
use crate::computer::{Cancel, Level, Solver, Value, choose};
use crate::game::notation::on;
use crate::game::{Board, Cell, Cells, Mark, Rules, Shape};

/// An unfinished board, and the true value of each of its moves.
#[derive(Debug)]
pub struct Case {
    pub board: Board,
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
    let classic = solved(reachable(Shape::CLASSIC));
    classic.chain(larger.into_iter().flat_map(late_positions).flat_map(solved)).collect()
});

fn solved(mut boards: Vec<Board>) -> impl Iterator<Item = Case> {
    let mut minimax = Minimax::default();
    boards.retain(|board| board.outcome().is_none());
    boards.into_iter().map(move |board| Case { moves: minimax.move_values(&board), board })
}

/// Every position that play can reach, finished ones included.
fn reachable(shape: Shape) -> Vec<Board> {
    let mut boards = vec![Board::new(Rules::new(shape))];
    let mut seen = HashSet::new();
    let mut unvisited = 0..;
    while let Some(&board) = unvisited.next().and_then(|index| boards.get(index)) {
        let mover = board.to_move();
        for cell in board.free().iter().filter(|_| board.outcome().is_none()) {
            if seen.insert((board.cells_of(mover) | cell.into(), board.cells_of(mover.other()))) {
                boards.push(board.after(cell).unwrap());
            }
        }
    }
    boards
}

/// The ends of seeded rounds between players who win and block, but otherwise play at random.
fn late_positions(shape: &str) -> impl Iterator<Item = Vec<Board>> {
    (0..20).map(move |seed| {
        let next = |board: &Board| board.after(pick(board, Level::Medium, seed)?).ok();
        let round = std::iter::successors(Some(on(shape, "")), next);
        round.filter(|board| board.free().len() <= 11).collect()
    })
}

fn pick(board: &Board, level: Level, seed: u64) -> Option<Cell> {
    choose(&mut Solver::new(), board, level, seed, &Cancel::default()).unwrap()
}

/// The free cells in which `mark` would finish a line, by looking at every line.
fn winning_cells(board: &Board, mark: Mark) -> Cells {
    let missing = board.shape().lines().map(|line| line.cells() - board.cells_of(mark));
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
