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

use serde::{Deserialize, Serialize};

use crate::{
    Cell, Cells, Details, Ending, IllegalMove, Mark, Rules, Shape, SmallBoard, SmallBoards, Square,
    Stroke,
};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ultimate {
    /// The squares of X and of O in each small board.
    marks: [[Cells<Square>; 2]; 9],
    boards: SmallBoards,
    played: u8,
}

impl Rules for Ultimate {
    fn start(_: Shape, _early_ties: bool) -> Self {
        let boards =
            SmallBoards { won: Default::default(), open: Cells::ALL, playable: Cells::ALL };
        Self { marks: Default::default(), boards, played: 0 }
    }

    fn shape(&self) -> Shape {
        Self::SHAPE
    }

    #[inline(always)]
    fn to_move(&self) -> Mark {
        if self.played.is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        if self.ending().is_some() {
            return Err(IllegalMove::RoundOver);
        }
        let spot = Spot::of(cell).ok_or(IllegalMove::OffBoard(cell))?;
        if !self.free(spot.board).contains(spot.square) {
            return Err(IllegalMove::Occupied(cell));
        }
        if !self.playable().contains(spot.board) {
            let wrong = |required| IllegalMove::WrongBoard { cell, required };
            return Err(self.boards.required().map_or(IllegalMove::ClosedBoard(cell), wrong));
        }
        *self = self.after(spot);
        Ok(())
    }

    fn ending(&self) -> Option<Ending> {
        let last_mover = self.to_move().other();
        self.playable().is_empty().then(|| match self.won(last_mover).lines().next() {
            Some(_) => Ending::Win(last_mover),
            None => Ending::NoMoveLeft,
        })
    }

    fn mark_at(&self, cell: Cell) -> Option<Mark> {
        let Spot { board, square } = Spot::of(cell)?;
        Mark::BOTH.into_iter().find(|&mark| self.marks(board, mark).contains(square))
    }

    /// The lines of small boards that won the round, each from middle cell to middle cell.
    fn winning_lines(&self) -> Vec<Stroke> {
        let winner = self.to_move().other();
        let middle = |board| SmallBoard(board).cell(Square::MIDDLE);
        let lines = self.won(winner).lines();
        lines.filter_map(|line| Stroke::over(line.iter().map(middle), winner)).collect()
    }

    /// The marks that won each small board of those lines.
    fn winning_cells(&self) -> Vec<Cell> {
        let winner = self.to_move().other();
        let boards: Cells<Square> = self.won(winner).lines().flat_map(Cells::iter).collect();
        let within = |board| {
            let squares: Cells<Square> =
                self.marks(board, winner).lines().flat_map(Cells::iter).collect();
            squares.iter().map(move |square| SmallBoard(board).cell(square))
        };
        boards.iter().flat_map(within).collect()
    }

    fn details(&self) -> Details {
        Details { small_boards: Some(self.boards), ..Details::default() }
    }
}

impl Ultimate {
    pub const SHAPE: Shape = Shape::new(9, 9, 3);

    pub const fn played(&self) -> u8 {
        self.played
    }

    /// The squares of `board` that hold `mark`.
    pub const fn marks(&self, board: Square, mark: Mark) -> Cells<Square> {
        self.marks[board.index()][mark as usize]
    }

    #[inline(always)]
    pub fn free(&self, board: Square) -> Cells<Square> {
        Cells::ALL - self.marks(board, Mark::X) - self.marks(board, Mark::O)
    }

    /// The boards that `mark` has won.
    pub const fn won(&self, mark: Mark) -> Cells<Square> {
        self.boards.won[mark as usize]
    }

    /// The boards that are neither won nor full.
    pub const fn open(&self) -> Cells<Square> {
        self.boards.open
    }

    /// The boards in which the player to move may play.
    pub const fn playable(&self) -> Cells<Square> {
        self.boards.playable
    }

    /// Whether the player to move has more than one board to choose from.
    pub fn has_choice(&self) -> bool {
        self.boards.playable.len() > 1
    }

    /// The free squares with which `mark` would win `board`, if it is open.
    #[inline(always)]
    pub fn takers(&self, board: Square, mark: Mark) -> Cells<Square> {
        self.marks(board, mark).finishers() - self.marks(board, mark.other())
    }

    /// The legal moves, board by board.
    pub fn moves(&self) -> impl Iterator<Item = Spot> + Clone + use<> {
        let position = *self;
        let within =
            move |board| position.free(board).iter().map(move |square| Spot { board, square });
        self.boards.playable.iter().flat_map(within)
    }

    /// The position after a move at `spot`, which must be legal.
    pub fn after(&self, Spot { board, square }: Spot) -> Self {
        let (mover, mut next) = (self.to_move(), *self);
        next.played += 1;
        next.marks[board.index()][mover as usize] = self.marks(board, mover) | square.into();
        let takes_board = self.takers(board, mover).contains(square);
        if takes_board {
            next.boards.won[mover as usize] = self.won(mover) | board.into();
        }
        if takes_board || next.free(board).is_empty() {
            next.boards.open = self.boards.open - board.into();
        }
        next.boards.playable = if takes_board && self.won(mover).finishers().contains(board) {
            Cells::default()
        } else if next.boards.open.contains(square) {
            square.into()
        } else {
            next.boards.open
        };
        next
    }

    /// Whether `mark` would win a small board at `spot`.
    pub fn wins_board(&self, spot: Spot, mark: Mark) -> bool {
        self.takers(spot.board, mark).contains(spot.square)
    }

    /// Whether `mark` would win the round at `spot`.
    pub fn wins_round(&self, spot: Spot, mark: Mark) -> bool {
        self.wins_board(spot, mark) && self.won(mark).finishers().contains(spot.board)
    }
}
