//! The boards of Classic that the dashboard and the puzzles use.

use super::{Game, Shape};

pub const THREE_BY_THREE: Game = Game::Classic(Shape::CLASSIC);
pub const THREE_BY_FIVE: Game = Game::Classic(Shape::constant::<3, 5, 3>());
pub const FOUR_BY_FOUR: Game = Game::Classic(Shape::constant::<4, 4, 4>());
pub const FIVE_BY_FIVE: Game = Game::Classic(Shape::constant::<5, 5, 4>());
pub const SIX_BY_SIX: Game = Game::Classic(Shape::constant::<6, 6, 4>());
