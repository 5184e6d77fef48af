use serde::{Deserialize, Serialize};

use super::{Cell, Game, IllegalMove, ParseCellError, Position, Symmetry, read_cells};

/// The moves of one round and a cursor into them. Undo and redo only move the cursor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    early_ties: bool,
    moves: Vec<Cell>,
    cursor: usize,
    /// Derived from the moves, and cached because nearly every caller asks for it.
    position: Position,
}

/// Why a written move can't be played. The number is the move's place in the round, counted from
/// one.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMove {
    /// It is not a cell.
    #[error("move {0}: {1}")]
    Unreadable(usize, ParseCellError),
    /// The round had ended.
    #[error("move {0}: {1} comes after the round is over")]
    TooLate(usize, Cell),
    /// The rules refuse it.
    #[error("move {0}: {1}")]
    Refused(usize, IllegalMove),
}

impl BadMove {
    /// The move's place in the round, counted from one.
    pub fn number(&self) -> usize {
        let (Self::Unreadable(number, _) | Self::TooLate(number, _) | Self::Refused(number, _)) =
            self;
        *number
    }

    /// Whether the move is a cell that this game's board doesn't have.
    pub fn is_off_the_board(&self) -> bool {
        matches!(self, Self::Refused(_, IllegalMove::OffBoard(_)))
    }
}

impl Round {
    /// A round with no moves yet, with early ties if they are wanted and the game has them.
    pub fn new(game: Game, early_ties: bool) -> Self {
        let early_ties = early_ties && game.facts().has_early_ties;
        Self { early_ties, moves: Vec::new(), cursor: 0, position: Position::new(game, early_ties) }
    }

    /// Parses `moves` into a round. Early ties are off, so the moves may fill the whole board.
    pub fn read(game: Game, moves: &str) -> Result<Self, BadMove> {
        let mut round = Self::new(game, false);
        round.play_all(moves).map(|()| round)
    }

    /// The round of those `moves`, if the rules allow them all.
    pub fn of(game: Game, early_ties: bool, moves: &[Cell]) -> Result<Self, IllegalMove> {
        let mut round = Self::new(game, early_ties);
        moves.iter().try_for_each(|&cell| round.position.play(cell))?;
        Ok(Self { moves: moves.into(), cursor: moves.len(), ..round })
    }

    /// A few moves for a picture of `game`. The last shows its rule.
    pub fn sample(game: Game) -> Self {
        let moves = game.board().map_or("", |board| board.sample);
        Self::read(game, moves).unwrap_or_else(|_| Self::new(game, false))
    }

    /// What is being played.
    pub fn game(&self) -> Game {
        self.position.game()
    }

    /// Whether the round ends as soon as nobody can make a line.
    pub fn early_ties(&self) -> bool {
        self.early_ties
    }

    /// The moves that have been played and not undone, in order.
    pub fn played(&self) -> &[Cell] {
        &self.moves[..self.cursor]
    }

    /// The moves that were taken back, in the order in which they would be redone.
    pub fn undone(&self) -> &[Cell] {
        &self.moves[self.cursor..]
    }

    /// The position now.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The position at the start, then after each move played.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.replay(self.played().iter().copied())
    }

    /// The position that results from applying `symmetry` to every move played.
    pub fn position_under(&self, symmetry: Symmetry) -> Position {
        let images = self.played().iter().map(|&cell| symmetry.image(cell));
        self.replay(images).nth(self.cursor).unwrap_or(self.position)
    }

    fn replay(&self, mut moves: impl Iterator<Item = Cell>) -> impl Iterator<Item = Position> {
        let start = Position::new(self.game(), self.early_ties);
        std::iter::successors(Some(start), move |position| position.after(moves.next()?).ok())
    }

    /// Plays `cell`, and drops what could have been redone.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.position.play(cell)?;
        self.moves.truncate(self.cursor);
        self.moves.push(cell);
        self.cursor += 1;
        Ok(())
    }

    /// Plays written `moves`, such as `b2, a1 C3`, up to the first that is bad.
    pub fn play_all(&mut self, moves: &str) -> Result<(), BadMove> {
        for cell in read_cells(moves, Some(self.game().shape())) {
            let number = self.cursor + 1;
            let cell = cell.map_err(|why| BadMove::Unreadable(number, why))?;
            self.play(cell).map_err(|why| match why {
                IllegalMove::RoundOver => BadMove::TooLate(number, cell),
                _ => BadMove::Refused(number, why),
            })?;
        }
        Ok(())
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Cell> {
        let cell = *self.played().last()?;
        self.cursor -= 1;
        self.position = self.positions().last()?;
        Some(cell)
    }

    /// Plays again the move that was last taken back, and returns it.
    pub fn redo(&mut self) -> Option<Cell> {
        let cell = *self.undone().first()?;
        self.position.play(cell).ok()?;
        self.cursor += 1;
        Some(cell)
    }
}

impl Default for Round {
    fn default() -> Self {
        Self::new(Game::default(), true)
    }
}
