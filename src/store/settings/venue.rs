//! How the games, the level and the mode that a venue picks are spelt.

use super::words::one_of;
use crate::computer::Level;
use crate::game::Game;
use crate::options::NotAChoice;
use crate::session::{Mode, OFFERED};

pub fn game(typed: &str) -> Result<Game, NotAChoice> {
    let name = |game| match game {
        Game::Classic(shape) => format!("{}x{}", shape.rows(), shape.columns()),
        _ => game.to_string(),
    };
    one_of(OFFERED.map(|game| (name(game), game)), &typed.replace('×', "x"))
}

/// Takes a list, with or without its brackets and quotes. It has at least one game.
pub fn games(typed: &str) -> Result<Vec<Game>, NotAChoice> {
    let lines = typed.lines().flat_map(|line| line.split('#').next());
    let words = lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '×'));
    let named: Vec<Game> =
        words.filter(|word| !word.is_empty()).map(game).collect::<Result<_, _>>()?;
    if named.is_empty() {
        game("")?;
    }
    Ok(OFFERED.into_iter().filter(|game| named.contains(game)).collect())
}

pub fn level(typed: &str) -> Result<Level, NotAChoice> {
    let levels = Level::ALL.map(|level| (level.to_string(), level));
    one_of(levels.into_iter().chain([("master".into(), Level::Perfect)]), typed)
}

pub fn mode(typed: &str) -> Result<Mode, NotAChoice> {
    one_of([("against-computer", Mode::AgainstComputer), ("two-players", Mode::TwoPlayers)], typed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_games_may_be_written_loosely() {
        let both = Ok(vec![Game::default(), Game::Ultimate]);
        for typed in ["[\"3x3\", \"ultimate\"]", "Ultimate, 3×3", "[\n '3x3', # quick\n ultimate]"]
        {
            assert_eq!(games(typed), both, "{typed}");
        }
        for typed in ["[]", "3x3, chess"] {
            let choices = games(typed).unwrap_err().choices;
            assert_eq!(choices, "3x3, vanishing, ultimate, 3x5, 4x4, 5x5, 6x6");
        }
    }
}
