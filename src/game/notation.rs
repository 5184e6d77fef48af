//! Short ways for tests to write a position, and to count where it leads.

use super::{Board, Cell, Game, History, Position, Rules};

/// Classic boards of each kind: square and oblong, drawn and won.
pub const SHAPES: [&str; 5] = ["3x3x3", "3x5x3", "4x4x4", "5x5x4", "6x6x4"];

/// Reads cells such as `b2`, or the digits 1 to 9 for the cells of 3x3 by rows.
pub fn cells(moves: &str) -> impl Iterator<Item = Cell> {
    moves.split_whitespace().map(|word| match word.parse::<u8>() {
        Ok(digit) => Cell::new((digit - 1) / 3, (digit - 1) % 3),
        Err(_) => word.parse().unwrap(),
    })
}

/// One cell, written as for [`cells`].
pub fn cell(word: &str) -> Cell {
    cells(word).next().unwrap()
}

/// The 3x3 board after `moves`.
pub fn after(moves: &str) -> Board {
    on("3x3x3", moves)
}

/// The board of that shape after `moves`.
pub fn on(shape: &str, moves: &str) -> Board {
    let empty = Board::new(Rules::new(shape.parse().unwrap()));
    cells(moves).try_fold(empty, Board::after).unwrap()
}

/// The position after `moves` in the game of that name, with early ties.
pub fn position(game: &str, moves: &str) -> Position {
    let start = Position::new(game.parse().unwrap(), true);
    cells(moves).try_fold(start, Position::after).unwrap()
}

/// Random rounds of Ultimate that another program refereed: each with how many moves it found legal
/// before each one, and the result.
pub fn ultimate_rounds() -> impl Iterator<Item = (History, &'static str, &'static str)> {
    let rows = include_str!("../../tests/cases/ultimate.tsv").lines();
    rows.filter(|row| !row.starts_with('#')).map(|row| {
        let columns: Vec<&str> = row.split('\t').collect();
        let mut round = History::new(Game::Ultimate, false);
        cells(columns[0]).for_each(|cell| round.play(cell).unwrap());
        (round, columns[1], columns[2])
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
