use std::ops::{Index, IndexMut};

use crate::game::Cell;

/// One `T` for each cell that a [`Cells`](crate::game::Cells) can hold.
#[derive(Clone, Debug)]
pub struct Grid<T>([T; 64]);

impl<T: Copy> Grid<T> {
    pub const fn filled(with: T) -> Self {
        Self([with; 64])
    }
}

/// Every cell of a board is below 64 already: `% 64` only lets the compiler drop the bounds check.
const fn slot(cell: Cell) -> usize {
    (cell.row() * 8 + cell.column()) as usize % 64
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[slot(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[slot(cell)]
    }
}
