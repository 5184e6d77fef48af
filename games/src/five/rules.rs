//! Five or more in a line win, and a full board is a tie: the rule that Gomocup calls freestyle.

use std::iter::successors;

use serde::{Deserialize, Serialize};

use crate::{Cell, Details, Ending, IllegalMove, Mark, Rules, Shape, Stroke};

pub const SIDE: u8 = 15;
pub const LINE: u8 = 5;

/// The four line directions, as (rows down, columns across). Each points forward in reading order.
pub const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// A position of Five in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Five {
    /// For X and for O, a bit mask of the occupied columns in each row.
    rows: [[u16; SIDE as usize]; 2],
    played: u8,
    is_won: bool,
}

/// The cell that many `steps` from `cell`, if it is on the board.
pub fn along(cell: Cell, (down, across): (i8, i8), steps: i8) -> Option<Cell> {
    let row = cell.row().checked_add_signed(down * steps)?;
    let column = cell.column().checked_add_signed(across * steps)?;
    Some(Cell::new(row, column)).filter(|&cell| Five::SHAPE.contains(cell))
}

impl Five {
    pub const SHAPE: Shape = Shape::new(SIDE, SIDE, LINE);

    /// The lines of five or more that `mark` has through `cell`, or would have with a mark there.
    pub fn lines_through(&self, cell: Cell, mark: Mark) -> impl Iterator<Item = Stroke> {
        DIRECTIONS.into_iter().filter_map(move |direction| {
            let end = |way| {
                let is_own = |&next: &Cell| self.mark_at(next) == Some(mark);
                let run =
                    successors(Some(cell), |&cell| along(cell, direction, way).filter(is_own));
                (0..).zip(run).last()
            };
            let ((before, from), (after, to)) = (end(-1)?, end(1)?);
            (before + 1 + after >= LINE).then_some(Stroke { from, to, mark })
        })
    }
}

impl Rules for Five {
    fn start(_: Shape, _early_ties: bool) -> Self {
        Self::default()
    }

    fn shape(&self) -> Shape {
        Self::SHAPE
    }

    fn to_move(&self) -> Mark {
        Mark::BOTH[usize::from(self.played % 2)]
    }

    fn mark_at(&self, cell: Cell) -> Option<Mark> {
        let has = |mark: Mark| self.rows[mark as usize][usize::from(cell.row())] >> cell.column();
        match Self::SHAPE.contains(cell) {
            true if has(Mark::X) & 1 != 0 => Some(Mark::X),
            true if has(Mark::O) & 1 != 0 => Some(Mark::O),
            _ => None,
        }
    }

    fn ending(&self) -> Option<Ending> {
        if self.is_won {
            return Some(Ending::Win(self.to_move().other()));
        }
        (self.played == SIDE * SIDE).then_some(Ending::NoMoveLeft)
    }

    fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        if self.ending().is_some() {
            return Err(IllegalMove::RoundOver);
        }
        if !Self::SHAPE.contains(cell) {
            return Err(IllegalMove::OffBoard(cell));
        }
        if self.mark_at(cell).is_some() {
            return Err(IllegalMove::Occupied(cell));
        }
        let mover = self.to_move();
        let is_won = self.lines_through(cell, mover).next().is_some();
        self.rows[mover as usize][usize::from(cell.row())] |= 1 << cell.column();
        (self.played, self.is_won) = (self.played + 1, is_won);
        Ok(())
    }

    fn winning_lines(&self) -> Vec<Stroke> {
        let Some(Ending::Win(winner)) = self.ending() else { return Vec::new() };
        let marks = Self::SHAPE.cells().filter(|&cell| self.mark_at(cell) == Some(winner));
        let from = |cell| self.lines_through(cell, winner).filter(move |line| line.from == cell);
        marks.flat_map(from).collect()
    }

    fn winning_cells(&self) -> Vec<Cell> {
        let mut cells: Vec<_> = self.winning_lines().into_iter().flat_map(Stroke::cells).collect();
        cells.sort();
        cells.dedup();
        cells
    }

    fn details(&self) -> Details {
        Details::default()
    }
}
