use super::reply::CommandError;
use crate::games::{Game, Position, Round};

/// The arguments that both commands take, which together give a position.
#[derive(Default)]
pub struct Input {
    pub variant: Option<String>,
    pub board: Option<String>,
    /// Each holds any number of moves.
    pub moves: Vec<String>,
}

impl Input {
    pub fn position(&self) -> Result<Position, CommandError> {
        Ok(Round::read(self.game()?, &self.moves.join(" "))?.position())
    }

    /// Either flag may name any game. Together they must agree, as `classic` and `4x4` do.
    fn game(&self) -> Result<Game, CommandError> {
        let read = |text: &String, what| {
            text.parse::<Game>().map_err(|why| CommandError::Game(text.clone(), what, why))
        };
        let variant = self.variant.as_ref().map(|text| read(text, "variant")).transpose()?;
        let board = self.board.as_ref().map(|text| read(text, "board")).transpose()?;
        let names_kind_of = |game: Game| {
            self.variant.as_ref().is_some_and(|text| text.trim().eq_ignore_ascii_case(game.id()))
        };
        match (variant, board) {
            (Some(variant), Some(board)) if variant != board && !names_kind_of(board) => {
                Err(CommandError::TwoGames(variant, board))
            }
            _ => Ok(board.or(variant).unwrap_or_default()),
        }
    }
}
