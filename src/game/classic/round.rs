use super::{Board, MoveError, Rules};
use crate::game::Cell;
use crate::game::moves::Moves;

/// The moves of one round and a cursor into them. Undo and redo only move the cursor.
///
/// ```
/// use tic_tac_toe::game::{Cell, Round};
///
/// let mut round = Round::default();
/// round.play(Cell::new(1, 1))?;
/// round.undo();
/// assert_eq!((round.played(), round.undone()), (&[][..], &[Cell::new(1, 1)][..]));
/// # Ok::<(), tic_tac_toe::game::MoveError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    rules: Rules,
    moves: Moves,
}

impl Round {
    /// A round with no moves yet.
    pub fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    /// The rules that it is played under.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The moves that are on the board, in order.
    pub fn played(&self) -> &[Cell] {
        self.moves.played()
    }

    /// The moves that were taken back, in the order in which they would be redone.
    pub fn undone(&self) -> &[Cell] {
        self.moves.undone()
    }

    /// The position now.
    pub fn board(&self) -> Board {
        self.boards().last().unwrap_or_default()
    }

    /// The empty board, then the position after each move played.
    pub fn boards(&self) -> impl Iterator<Item = Board> {
        self.moves.replay(Board::new(self.rules), Board::after)
    }

    /// Plays `cell`, and drops what could have been redone.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.board().play(cell)?;
        self.moves.push(cell);
        Ok(())
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Cell> {
        self.moves.undo()
    }

    /// Plays again the move that was last taken back, and returns it.
    pub fn redo(&mut self) -> Option<Cell> {
        self.moves.redo()
    }
}
