use super::failure::Failure;
use super::moves;
use crate::game::{Game, Position, Shape};

/// The arguments that both commands take, which together give a position.
#[derive(Default)]
pub struct Setup {
    /// `None` for Classic.
    variant: Option<Game>,
    shape: Option<Shape>,
    /// Each holds any number of moves.
    lists: Vec<String>,
}

impl Setup {
    pub fn set_variant(&mut self, text: String) -> Result<(), Failure> {
        self.variant = match text.to_ascii_lowercase().as_str() {
            "classic" => None,
            "vanishing" => Some(Game::Vanishing),
            "ultimate" => Some(Game::Ultimate),
            _ => return Err(Failure::Variant(text)),
        };
        Ok(())
    }

    pub fn set_board(&mut self, text: String) -> Result<(), Failure> {
        self.shape = Some(text.parse().map_err(|error| Failure::Shape(text, error))?);
        Ok(())
    }

    pub fn add_moves(&mut self, list: String) {
        self.lists.push(list);
    }

    pub fn position(&self) -> Result<Position, Failure> {
        let game = match (self.variant, self.shape) {
            (None, shape) => Game::Classic(shape.unwrap_or_default()),
            (Some(game), None) => game,
            (Some(game), Some(_)) => return Err(Failure::FixedBoard(game)),
        };
        Ok(moves::replay(game, &self.lists)?)
    }
}
