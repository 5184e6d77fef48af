//! Ultimate: nine small boards in a 3x3, where three won boards in a line win.
//!
//! The square that a player takes picks the small board in which the opponent must play:
//!
//! ```text
//! . . . | . . . | o o o
//! . . . | . . . | o o o      X has played the top right square of the middle board,
//! . . . | . . . | o o o      so O must play in the top right board.
//! ------+-------+------
//! . . . | . . X | . . .      A board that is won or full is closed, and a player who
//! . . . | . . . | . . .      is sent there may play in any open one.
//! ```

#[cfg(test)]
mod tests;

use super::squares::{Square, Squares};
use super::{Cell, Destination, Ending, IllegalMove, Mark, SmallBoard, Standing, Stroke};

/// A move: a small board, and a square of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub board: Square,
    pub square: Square,
}

impl Spot {
    pub fn of(cell: Cell) -> Option<Self> {
        let square = Square::of(Cell::new(cell.row() % 3, cell.column() % 3))?;
        Some(Self { board: SmallBoard::of(cell)?.0, square })
    }

    pub const fn cell(self) -> Cell {
        SmallBoard(self.board).cell(self.square)
    }
}

/// A position of Ultimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ultimate {
    /// The squares of X and of O in each small board.
    marks: [[Squares; 2]; 9],
    /// The boards that X and O have won.
    won: [Squares; 2],
    open: Squares,
    /// The boards in which the player to move may play: none once the round is over.
    playable: Squares,
    played: u8,
}

impl Default for Ultimate {
    fn default() -> Self {
        let (marks, won) = Default::default();
        Self { marks, won, open: Squares::ALL, playable: Squares::ALL, played: 0 }
    }
}

impl Ultimate {
    pub(crate) const fn played(&self) -> u8 {
        self.played
    }

    pub(crate) const fn to_move(self) -> Mark {
        if self.played.is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    /// The squares of `board` that hold `mark`.
    pub(crate) const fn marks(&self, board: Square, mark: Mark) -> Squares {
        self.marks[board.index()][mark as usize]
    }

    #[inline(always)]
    pub(crate) fn free(&self, board: Square) -> Squares {
        Squares::ALL - self.marks(board, Mark::X) - self.marks(board, Mark::O)
    }

    /// The boards that `mark` has won.
    pub(crate) const fn won(&self, mark: Mark) -> Squares {
        self.won[mark as usize]
    }

    /// The boards that are neither won nor full.
    pub(crate) const fn open(&self) -> Squares {
        self.open
    }

    /// The boards in which the player to move may play.
    pub(crate) const fn playable(&self) -> Squares {
        self.playable
    }

    /// Whether there is more than one of those.
    pub(crate) const fn has_choice(&self) -> bool {
        self.playable.bits().count_ones() > 1
    }

    /// The free squares with which `mark` would win `board`, if it is open.
    #[inline(always)]
    pub(crate) fn takers(&self, board: Square, mark: Mark) -> Squares {
        self.marks(board, mark).finishers() - self.marks(board, mark.other())
    }

    /// The legal moves, board by board.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Spot> + Clone + use<> {
        let position = *self;
        let within =
            move |board| position.free(board).iter().map(move |square| Spot { board, square });
        self.playable.iter().flat_map(within)
    }

    /// The position after a move at `spot`, which must be legal.
    pub(crate) fn after(&self, Spot { board, square }: Spot) -> Self {
        let (mover, mut next) = (self.to_move(), *self);
        next.played += 1;
        next.marks[board.index()][mover as usize] = self.marks(board, mover) | square.into();
        let takes_board = self.takers(board, mover).contains(square);
        if takes_board {
            next.won[mover as usize] = self.won(mover) | board.into();
        }
        if takes_board || next.free(board).is_empty() {
            next.open = self.open - board.into();
        }
        next.playable = if takes_board && self.won(mover).finishers().contains(board) {
            Squares::default()
        } else if next.open.contains(square) {
            square.into()
        } else {
            next.open
        };
        next
    }

    pub(crate) fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        if self.ending().is_some() {
            return Err(IllegalMove::RoundOver);
        }
        let spot = Spot::of(cell).ok_or(IllegalMove::OffBoard(cell))?;
        if !self.free(spot.board).contains(spot.square) {
            return Err(IllegalMove::Occupied(cell));
        }
        if !self.playable.contains(spot.board) {
            let wrong = |required| IllegalMove::WrongBoard { cell, required };
            return Err(self.required_board().map_or(IllegalMove::ClosedBoard(cell), wrong));
        }
        *self = self.after(spot);
        Ok(())
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        let last_mover = self.to_move().other();
        self.playable.is_empty().then(|| match self.won(last_mover).lines().next() {
            Some(_) => Ending::Win(last_mover),
            None => Ending::NoMoveLeft,
        })
    }

    pub(crate) fn mark_at(&self, cell: Cell) -> Option<Mark> {
        let Spot { board, square } = Spot::of(cell)?;
        Mark::BOTH.into_iter().find(|&mark| self.marks(board, mark).contains(square))
    }

    pub(crate) fn standing(&self, SmallBoard(board): SmallBoard) -> Standing {
        match Mark::BOTH.into_iter().find(|&mark| self.won(mark).contains(board)) {
            Some(winner) => Standing::Won(winner),
            None if self.open.contains(board) => Standing::Open,
            None => Standing::Full,
        }
    }

    /// The one board that may be played in, if there is no choice.
    pub(crate) fn required_board(&self) -> Option<SmallBoard> {
        self.playable.iter().next().filter(|_| !self.has_choice()).map(SmallBoard)
    }

    /// Where a move in `cell` would send the opponent, if it is legal and the round would go on.
    pub(crate) fn sends_to(mut self, cell: Cell) -> Option<Destination> {
        self.play(cell).ok().filter(|()| self.ending().is_none())?;
        Some(self.required_board().map_or(Destination::Anywhere, Destination::Only))
    }

    /// The lines of small boards that won the round, each from middle cell to middle cell.
    pub(crate) fn winning_lines(&self) -> Vec<Stroke> {
        let winner = self.to_move().other();
        let middle = |board| SmallBoard(board).cell(Square::MIDDLE);
        self.won(winner).lines().filter_map(|line| Stroke::across(line, winner, middle)).collect()
    }

    /// The marks that won each small board of those lines.
    pub(crate) fn winning_cells(&self) -> Vec<Cell> {
        let winner = self.to_move().other();
        let boards: Squares = self.won(winner).lines().flat_map(Squares::iter).collect();
        let within = |board| {
            let squares: Squares =
                self.marks(board, winner).lines().flat_map(Squares::iter).collect();
            squares.iter().map(move |square| SmallBoard(board).cell(square))
        };
        boards.iter().flat_map(within).collect()
    }
}
