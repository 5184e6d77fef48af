use super::moves::Moves;
use super::{Cell, Game, IllegalMove, Position};

/// One round of any game: its moves, and those that were taken back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    start: Position,
    moves: Moves,
}

impl History {
    /// A round with no moves yet.
    pub fn new(game: Game, early_ties: bool) -> Self {
        Self { start: Position::new(game, early_ties), moves: Moves::default() }
    }

    /// What is being played.
    pub fn game(&self) -> Game {
        self.start.game()
    }

    /// Whether the round ends as soon as nobody can make a line.
    pub fn early_ties(&self) -> bool {
        self.start.early_ties()
    }

    /// The moves that stand, in order.
    pub fn played(&self) -> &[Cell] {
        self.moves.played()
    }

    /// The moves that were taken back, in the order in which they would be redone.
    pub fn undone(&self) -> &[Cell] {
        self.moves.undone()
    }

    /// The position now.
    pub fn position(&self) -> Position {
        self.positions().last().unwrap_or(self.start)
    }

    /// The position at the start, then after each move played.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.moves.replay(self.start, Position::after)
    }

    /// Plays `cell`, and drops what could have been redone.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.position().play(cell)?;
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
