use std::ops::{Index, IndexMut};

use crate::game::Cell;

/// One `T` for each cell that a [`Cells`](crate::game::Cells) can hold.
#[derive(Clone, Debug)]
pub struct Grid<T>([[T; 8]; 8]);

impl<T: Copy> Grid<T> {
    pub const fn filled(with: T) -> Self {
        Self([[with; 8]; 8])
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.row() as usize][cell.column() as usize]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.row() as usize][cell.column() as usize]
    }
}
