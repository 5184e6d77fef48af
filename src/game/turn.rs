//! Turning and mirroring a board, which changes how a position looks and nothing else.

use super::{Cell, Game, History, Position};

/// One of the ways to lay a game's grid on itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    game: Game,
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Turn {
    /// Eight for a square and four for an oblong. The first moves nothing.
    pub fn all(game: Game) -> impl Iterator<Item = Self> {
        let count = if game.rows() == game.columns() { 8 } else { 4 };
        (0..count).map(move |bits| Self {
            game,
            flips_rows: bits & 1 != 0,
            flips_columns: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    /// The position that `round` would have reached, had each move been turned so.
    pub fn position_of(self, round: &History) -> Position {
        let start = Position::new(self.game, round.early_ties());
        let mut moves = round.played().iter().map(|&cell| self.image(cell));
        moves.try_fold(start, Position::after).unwrap_or_else(|_| round.position())
    }

    /// Where `cell` lands.
    pub fn image(self, cell: Cell) -> Cell {
        let flip = |flips, size, index| if flips { size - 1 - index } else { index };
        let row = flip(self.flips_rows, self.game.rows(), cell.row());
        let column = flip(self.flips_columns, self.game.columns(), cell.column());
        if self.transposes { Cell::new(column, row) } else { Cell::new(row, column) }
    }
}
