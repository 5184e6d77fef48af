use serde::{Deserialize, Serialize};

use super::list::{AnyGame, forward};
use super::{Cell, Details, Ending, Game, IllegalMove, Mark, Rules, Stroke};

/// A moment in a round of any game: all that decides how it can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position(pub(super) AnyGame);

impl Position {
    /// The start of a round, with early ties if they are wanted and the game has them.
    pub fn new(game: Game, early_ties: bool) -> Self {
        Self(game.kind.start(game.shape, early_ties))
    }

    /// What is being played.
    pub fn game(&self) -> Game {
        Game { kind: self.0.kind(), shape: forward!(&self.0, |it| it.shape()) }
    }

    /// Whose turn it is, or would be if the round were not over.
    pub fn to_move(&self) -> Mark {
        forward!(&self.0, |it| it.to_move())
    }

    /// The mark in `cell`, if there is one.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        forward!(&self.0, |it| it.mark_at(cell))
    }

    /// How the round ended, or `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        forward!(&self.0, |it| it.ending())
    }

    /// Makes the move in `cell` for the player to move.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        forward!(&mut self.0, |it| it.play(cell))
    }

    /// The position as it would be after a move in `cell`.
    pub fn after(mut self, cell: Cell) -> Result<Self, IllegalMove> {
        self.play(cell).map(|()| self)
    }

    /// The cells that may be played, in reading order. A finished round has none.
    pub fn legal_moves(self) -> impl Iterator<Item = Cell> + Clone {
        self.game().cells().filter(move |&cell| self.after(cell).is_ok())
    }

    /// The lines that won the round. One move can finish several.
    pub fn winning_lines(&self) -> Vec<Stroke> {
        forward!(&self.0, |it| it.winning_lines())
    }

    /// The cells of the marks that won the round.
    pub fn winning_cells(&self) -> Vec<Cell> {
        forward!(&self.0, |it| it.winning_cells())
    }

    /// What there is to show beside the marks.
    pub fn details(&self) -> Details {
        forward!(&self.0, |it| it.details())
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new(Game::default(), true)
    }
}
