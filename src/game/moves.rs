use super::Cell;

/// The moves of a round and a cursor into them. Undo and redo only move the cursor.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    cells: Vec<Cell>,
    cursor: usize,
}

impl Moves {
    pub fn played(&self) -> &[Cell] {
        &self.cells[..self.cursor]
    }

    pub fn undone(&self) -> &[Cell] {
        &self.cells[self.cursor..]
    }

    /// `start`, then what `after` makes of it with each move played.
    pub fn replay<T: Copy, E>(
        &self,
        start: T,
        after: fn(T, Cell) -> Result<T, E>,
    ) -> impl Iterator<Item = T> {
        let mut cells = self.played().iter();
        std::iter::successors(Some(start), move |&now| after(now, *cells.next()?).ok())
    }

    /// Adds a move at the cursor, and drops what could have been redone.
    pub fn push(&mut self, cell: Cell) {
        self.cells.truncate(self.cursor);
        self.cells.push(cell);
        self.cursor += 1;
    }

    pub fn undo(&mut self) -> Option<Cell> {
        let cell = *self.played().last()?;
        self.cursor -= 1;
        Some(cell)
    }

    pub fn redo(&mut self) -> Option<Cell> {
        let cell = *self.undone().first()?;
        self.cursor += 1;
        Some(cell)
    }
}
