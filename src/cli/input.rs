use super::reply::CommandError;
use crate::games::{Game, Position, Round};

/// The arguments that both commands take, which together give a position.
#[derive(clap::Args)]
pub struct Input {
    /// classic (the default), vanishing or ultimate
    #[arg(long, value_name = "GAME")]
    variant: Option<String>,
    /// For classic: rows x columns x line, with sides of 3 to 7 (by default 3x3x3)
    #[arg(long)]
    board: Option<String>,
    /// The moves so far, X first: a column letter and a row from the top, such as b2.
    /// On 3x3, also 1 to 9 by rows. Ultimate's cells are a1 to i9
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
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
