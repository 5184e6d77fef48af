//! Vanishing: on 3x3, each player keeps only their last three marks.
//!
//! A move is made on an empty cell; then the player's oldest mark goes, if they have four; then a
//! line wins. So the cell that is about to clear can't be played, and its mark is in no line.

#[cfg(test)]
mod tests;

use super::squares::{Square, Squares};
use super::{Cell, Ending, IllegalMove, Mark, Stroke};

/// How many marks each player keeps.
const KEPT: usize = 3;

/// A position of Vanishing. The marks on the board are just the last six moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vanishing {
    /// The latest move first. Only as many as have been played mean anything.
    recent: [Square; 2 * KEPT],
    played: u8,
    is_won: bool,
}

impl Vanishing {
    /// A round that nobody has won after this many moves is a tie.
    pub(crate) const MOST_MOVES: u8 = 60;

    pub(crate) const fn to_move(self) -> Mark {
        if self.played.is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    pub(crate) const fn moves_left(self) -> u8 {
        Self::MOST_MOVES - self.played
    }

    /// The squares that hold a mark, the newest first.
    pub(crate) fn marks(&self) -> &[Square] {
        &self.recent[..self.recent.len().min(self.played.into())]
    }

    /// The squares that hold `mark`, the newest first.
    fn marks_of(&self, mark: Mark) -> impl Iterator<Item = Square> {
        self.marks().iter().copied().skip(usize::from(mark == self.to_move())).step_by(2)
    }

    pub(crate) fn mark_at(self, cell: Cell) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.marks_of(mark).any(|own| own.cell() == cell))
    }

    /// Where the mark is that the next move of `mark` will take away.
    pub(crate) fn next_to_go(self, mark: Mark) -> Option<Cell> {
        self.marks_of(mark).nth(KEPT - 1).filter(|_| self.ending().is_none()).map(Square::cell)
    }

    /// The marks of `mark` that will still be there after its next move.
    pub(crate) fn staying(self, mark: Mark) -> Squares {
        self.marks_of(mark).take(KEPT - 1).collect()
    }

    pub(crate) const fn ending(self) -> Option<Ending> {
        match self.moves_left() {
            _ if self.is_won => Some(Ending::Win(self.to_move().other())),
            0 => Some(Ending::MoveLimit),
            _ => None,
        }
    }

    /// The squares that may be played.
    pub(crate) fn playable(self) -> Squares {
        let taken = self.marks().iter().copied().collect();
        if self.ending().is_some() { Squares::default() } else { Squares::ALL - taken }
    }

    pub(crate) fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        *self = match Square::of(cell) {
            _ if self.ending().is_some() => return Err(IllegalMove::RoundOver),
            None => return Err(IllegalMove::OffBoard(cell)),
            Some(square) if self.playable().contains(square) => self.after(square),
            Some(_) => return Err(IllegalMove::Occupied(cell)),
        };
        Ok(())
    }

    /// The position after a move in `square`, which must be playable.
    pub(crate) fn after(self, square: Square) -> Self {
        let [a, b, c, d, e, _gone] = self.recent;
        Self {
            recent: [square, a, b, c, d, e],
            played: self.played + 1,
            is_won: self.staying(self.to_move()).finishers().contains(square),
        }
    }

    pub(crate) fn winning_line(self) -> Option<Stroke> {
        let winner = self.ending()?.winner()?;
        Stroke::across(self.marks_of(winner).collect(), winner, Square::cell)
    }
}
