//! The ladder of levels. Stars follow from the records, and are not kept anywhere.

use std::collections::BTreeSet;

use super::{Matchup, Opponent, RecordBook, Series, Who};
use crate::games::{Game, Level, Value};

/// How many wins without help earn the first star, the second and the third.
const WINS_FOR_STAR: [u32; 3] = [1, 3, 5];
/// From this many stars on, a level is being beaten.
const STARS_TO_MOVE_UP: u8 = 2;
/// How many rounds behind in a match a person is offered an easier level.
const LOSSES_TO_MOVE_DOWN: u32 = 3;

/// Whether a tie counts as a win does: only where the computer can't be beaten from either side.
///
/// The records don't say who started. But where X has a forced win, a person may choose to be X.
pub fn ties_earn_stars(game: Game, level: Level) -> bool {
    level == Level::Perfect && game.value() == Some(Value::Draw)
}

impl RecordBook {
    /// From none to three.
    pub fn stars(&self, who: &Who, game: Game, level: Level) -> u8 {
        let wins = self.wins_for_stars(who, game, level);
        WINS_FOR_STAR.into_iter().map(|needed| u8::from(wins >= needed)).sum()
    }

    pub(super) fn next_star(&self, who: &Who, game: Game, level: Level) -> Option<NextStar> {
        let wins = self.wins_for_stars(who, game, level);
        let needed = WINS_FOR_STAR.into_iter().find(|&needed| wins < needed)?;
        Some(NextStar { wins_to_go: needed - wins, ties_count: ties_earn_stars(game, level) })
    }

    fn wins_for_stars(&self, who: &Who, game: Game, level: Level) -> u32 {
        let matchup = Matchup { opponent: Opponent::Computer(level), game, assisted: false };
        let tally = self.profile(who).tally(&matchup);
        tally.wins.saturating_add(if ties_earn_stars(game, level) { tally.ties } else { 0 })
    }

    pub fn total_stars(&self, who: &Who) -> u32 {
        let games = BTreeSet::from_iter(self.profile(who).tallies.keys().map(|it| it.game));
        let stars = |game| Level::ALL.map(|level| self.stars(who, game, level));
        games.into_iter().flat_map(stars).map(u32::from).sum()
    }
}

/// What the result of a round against the computer leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reward {
    /// The person's stars for this game and level.
    pub stars: u8,
    /// Whether this round earned the last of them.
    pub is_new_star: bool,
    /// `None` once they have all three.
    pub next_star: Option<NextStar>,
    pub offer: Option<Offer>,
}

/// A star that is still to earn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextStar {
    /// How many more wins it takes, with no hint and no undo.
    pub wins_to_go: u32,
    /// Whether a tie will do for a win.
    pub ties_count: bool,
}

/// Another level to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Harder(Level),
    Easier(Level),
}

impl Offer {
    pub fn level(self) -> Level {
        let (Self::Harder(level) | Self::Easier(level)) = self;
        level
    }

    /// What to offer a person with that many `stars`, after the finished round of `series`.
    pub(super) fn after(series: &Series, stars: u8) -> Option<Self> {
        let (level, score) = (series.lineup.level, series.score());
        let mut levels = Level::ALL.into_iter();
        match series.winner()?.computer {
            None if stars >= STARS_TO_MOVE_UP => {
                levels.find(|&other| other > level).map(Self::Harder)
            }
            Some(_) if score.second.saturating_sub(score.first) >= LOSSES_TO_MOVE_DOWN => {
                levels.rfind(|&other| other < level).map(Self::Easier)
            }
            _ => None,
        }
    }
}
