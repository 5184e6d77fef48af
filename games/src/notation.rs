//! Short ways for tests to write a position, and to count where it leads.

pub use super::five::referee::Referee as FiveReferee;
use super::list::AnyGame;
use super::{Cell, Game, Position, Round, Shape, read_cells};

/// Cells such as `b2`, or the digits 1 to 9 for the cells of 3x3 by rows.
pub fn cells(moves: &str) -> impl Iterator<Item = Cell> {
    read_cells(moves, Some(Shape::THREE_BY_THREE)).map(Result::unwrap)
}

/// One cell, written as for [`cells`].
pub fn cell(word: &str) -> Cell {
    cells(word).next().unwrap()
}

/// The game of that `name`.
pub fn game(name: &str) -> Game {
    name.parse().unwrap()
}

/// Every game that the dashboard offers.
pub fn all_games() -> Vec<Game> {
    Game::offered().collect()
}

/// The position after `moves` in the game of that `name`, with early ties.
pub fn position(name: &str, moves: &str) -> Position {
    cells(moves).try_fold(Position::new(game(name), true), Position::after).unwrap()
}

/// The marks of a position of Vanishing, the oldest first.
pub fn marks_by_age(position: Position) -> Option<Vec<Cell>> {
    let AnyGame::Vanishing(vanishing) = position.0 else { return None };
    Some(vanishing.marks().iter().rev().map(|square| square.cell()).collect())
}

/// Random rounds of Ultimate that another program refereed. Each comes with the number of legal
/// moves which that program found before each move, and with the result.
pub fn ultimate_rounds() -> impl Iterator<Item = (Round, &'static str, &'static str)> {
    let rows = include_str!("../../tests/cases/ultimate.tsv").lines();
    rows.filter(|row| !row.starts_with('#')).map(|row| {
        let columns: Vec<&str> = row.split('\t').collect();
        (Round::read(game("ultimate"), columns[0]).unwrap(), columns[1], columns[2])
    })
}

/// How many ways there are to play one move from `start`, two moves, and so on up to `DEPTH`.
pub fn move_tree<const DEPTH: usize, T, I: Iterator<Item = T>>(
    start: T,
    moves: impl Fn(&T) -> I,
) -> [u32; DEPTH] {
    let mut nodes = [0; DEPTH];
    let mut path = vec![moves(&start)];
    while let Some(siblings) = path.last_mut() {
        let Some(position) = siblings.next() else {
            path.pop();
            continue;
        };
        nodes[path.len() - 1] += 1;
        if path.len() < DEPTH {
            path.push(moves(&position));
        }
    }
    nodes
}
