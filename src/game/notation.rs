//! Short ways for tests to write a position.

use super::{Board, Cell, Rules};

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
