//! A turn has three steps: the player marks an empty cell, their oldest mark vanishes if they now
//! have four, and only then is a line checked for. So the cell that is about to clear can't be
//! played, and its mark can't complete a line.

use serde::{Deserialize, Serialize};

use crate::{Cell, Cells, Details, Ending, IllegalMove, Mark, Rules, Shape, Square, Stroke};

/// How many marks each player keeps.
const KEPT: usize = 3;

/// A position of Vanishing. The marks on the board are just the last six moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Vanishing {
    /// The last six moves, newest first. Early in a round only the first `played` entries are
    /// valid.
    recent: [Square; 2 * KEPT],
    played: u8,
    is_won: bool,
}

impl Rules for Vanishing {
    fn start(_: Shape, _early_ties: bool) -> Self {
        Self::default()
    }

    fn shape(&self) -> Shape {
        Shape::THREE_BY_THREE
    }

    fn to_move(&self) -> Mark {
        if self.played.is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    fn mark_at(&self, cell: Cell) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.marks_of(mark).any(|own| own.cell() == cell))
    }

    fn ending(&self) -> Option<Ending> {
        match self.moves_left() {
            _ if self.is_won => Some(Ending::Win(self.to_move().other())),
            0 => Some(Ending::MoveLimit),
            _ => None,
        }
    }

    fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        *self = match Square::of(cell) {
            _ if self.ending().is_some() => return Err(IllegalMove::RoundOver),
            None => return Err(IllegalMove::OffBoard(cell)),
            Some(square) if self.playable().contains(square) => self.after(square),
            Some(_) => return Err(IllegalMove::Occupied(cell)),
        };
        Ok(())
    }

    fn winning_lines(&self) -> Vec<Stroke> {
        Vec::from_iter(Stroke::over(self.winning_cells().into_iter(), self.to_move().other()))
    }

    fn winning_cells(&self) -> Vec<Cell> {
        let line: Cells<Square> = self.marks_of(self.to_move().other()).collect();
        line.iter().filter(|_| self.is_won).map(Square::cell).collect()
    }

    fn details(&self) -> Details {
        let oldest = |mark| self.marks_of(mark).nth(KEPT - 1).filter(|_| self.ending().is_none());
        Details {
            fading: Mark::BOTH.map(|mark| oldest(mark).map(Square::cell)),
            moves_left: Some(self.moves_left()),
            ..Details::default()
        }
    }
}

impl Vanishing {
    /// A round that nobody has won after this many moves is a tie.
    pub const MOST_MOVES: u8 = 60;

    pub const fn moves_left(self) -> u8 {
        Self::MOST_MOVES - self.played
    }

    /// The squares that hold a mark, the newest first.
    pub fn marks(&self) -> &[Square] {
        &self.recent[..self.recent.len().min(self.played.into())]
    }

    /// The squares that hold `mark`, the newest first.
    fn marks_of(&self, mark: Mark) -> impl Iterator<Item = Square> {
        self.marks().iter().copied().skip(usize::from(mark == self.to_move())).step_by(2)
    }

    /// The marks of `mark` that will still be there after its next move.
    pub fn staying(self, mark: Mark) -> Cells<Square> {
        self.marks_of(mark).take(KEPT - 1).collect()
    }

    /// The squares that may be played.
    pub fn playable(self) -> Cells<Square> {
        let taken = self.marks().iter().copied().collect();
        if self.ending().is_some() { Cells::default() } else { Cells::ALL - taken }
    }

    /// The position after a move in `square`, which must be playable.
    pub fn after(self, square: Square) -> Self {
        let [a, b, c, d, e, _gone] = self.recent;
        Self {
            recent: [square, a, b, c, d, e],
            played: self.played + 1,
            is_won: self.staying(self.to_move()).finishers().contains(square),
        }
    }
}
