//! What the session knows of particular games. It is all here, as lists.

use crate::game::Game;
use crate::game::boards::{FIVE_BY_FIVE, FOUR_BY_FOUR, SIX_BY_SIX, THREE_BY_FIVE, THREE_BY_THREE};

/// The games that the dashboard offers. A save may hold any other.
pub const OFFERED: [Game; 7] = [
    THREE_BY_THREE,
    Game::Vanishing,
    Game::Ultimate,
    THREE_BY_FIVE,
    FOUR_BY_FOUR,
    FIVE_BY_FIVE,
    SIX_BY_SIX,
];

/// Those whose rules a newcomer has to be told.
pub const UNFAMILIAR: [Game; 2] = [Game::Vanishing, Game::Ultimate];

/// Whether the mark that moves first is known to win if it never slips.
pub fn has_forced_win(game: Game) -> bool {
    [Game::Vanishing, THREE_BY_FIVE, SIX_BY_SIX].contains(&game)
}

/// Those that best play ties, so that Perfect can't be beaten from either side.
pub const TIED: [Game; 3] = [THREE_BY_THREE, FOUR_BY_FOUR, FIVE_BY_FIVE];
