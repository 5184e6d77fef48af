use super::squares::{Square, Squares};
use super::{Cell, Line, Mark};

/// A straight line to draw over the grid, from the middle of one cell to the middle of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stroke {
    /// The end that comes first in reading order.
    pub from: Cell,
    /// The other end.
    pub to: Cell,
    /// Whose line it is, or would be.
    pub mark: Mark,
}

impl Stroke {
    pub(crate) const fn along(line: Line, mark: Mark) -> Self {
        Self { from: line.first(), to: line.last(), mark }
    }

    /// The stroke over a `line` of three squares, each of which has its middle in that `cell`.
    pub(crate) fn across(line: Squares, mark: Mark, cell: impl Fn(Square) -> Cell) -> Option<Self> {
        Some(Self { from: cell(line.iter().next()?), to: cell(line.iter().last()?), mark })
    }

    /// The cells that it passes through.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let towards = |from: u8, to: u8| from + u8::from(from < to) - u8::from(from > to);
        std::iter::successors(Some(self.from), move |&cell| {
            let row = towards(cell.row(), self.to.row());
            let column = towards(cell.column(), self.to.column());
            (cell != self.to).then_some(Cell::new(row, column))
        })
    }
}
