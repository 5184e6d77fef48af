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

/// The remainder changes nothing on a board, but spares the search a bounds check.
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
