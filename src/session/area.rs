use crate::game::{Cell, Position};

/// A part of the board that holds the answer, and that can be named aloud. Each counts from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Row(u8),
    Column(u8),
}

impl Area {
    /// Whichever of the row and the column of `answer` leaves more moves to choose from.
    pub(super) fn around(answer: Cell, position: Position) -> Self {
        let (row, column) = (Self::Row(answer.row()), Self::Column(answer.column()));
        let choices =
            |area: Self| position.legal_moves().filter(|&cell| area.contains(cell)).count();
        if choices(column) > choices(row) { column } else { row }
    }

    pub fn contains(self, cell: Cell) -> bool {
        self == Self::Row(cell.row()) || self == Self::Column(cell.column())
    }
}
