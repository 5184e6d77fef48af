//! The stars earned by wins against the computer. Stars are computed from the tallies, not saved.

use std::collections::BTreeSet;

use super::{Matchup, Records, Rival, Who};
use crate::games::{Game, Level, Value};

/// How many wins without help earn the first star, the second and the third.
const WINS_FOR_STAR: [u32; 3] = [1, 3, 5];

/// What a player must do to earn the next star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextStar {
    /// How many more wins it takes, with no hint and no undo.
    pub wins_to_go: u32,
    /// Whether a tie counts as a win.
    pub ties_count: bool,
}

/// Whether a tie counts as a win. It does only where the computer can't be beaten from either side.
///
/// The rule ignores who started, because older saves don't record that. In a game that X wins by
/// force, ties never count, since a person can choose to play X.
pub fn ties_earn_stars(game: Game, level: Level) -> bool {
    level == Level::Perfect && game.value() == Some(Value::Draw)
}

impl Records {
    /// How many stars `who` has earned in `game` at `level`, from 0 to 3.
    pub fn stars(&self, who: &Who, game: Game, level: Level) -> u8 {
        let wins = self.wins_for_stars(who, game, level);
        WINS_FOR_STAR.into_iter().map(|needed| u8::from(wins >= needed)).sum()
    }

    pub fn next_star(&self, who: &Who, game: Game, level: Level) -> Option<NextStar> {
        let wins = self.wins_for_stars(who, game, level);
        let needed = WINS_FOR_STAR.into_iter().find(|&needed| wins < needed)?;
        Some(NextStar { wins_to_go: needed - wins, ties_count: ties_earn_stars(game, level) })
    }

    fn wins_for_stars(&self, who: &Who, game: Game, level: Level) -> u32 {
        let matchup = Matchup { opponent: Rival::Computer(level.into()), game, assisted: false };
        let tally = self.profile(who).tally(&matchup);
        tally.wins.saturating_add(if ties_earn_stars(game, level) { tally.ties } else { 0 })
    }

    pub fn total_stars(&self, who: &Who) -> u32 {
        let games = BTreeSet::from_iter(self.profile(who).tallies.keys().map(|it| it.game));
        let stars = |game| Level::ALL.iter().map(move |&level| self.stars(who, game, level));
        games.into_iter().flat_map(stars).map(u32::from).sum()
    }
}
