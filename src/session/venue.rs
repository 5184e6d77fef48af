use super::{Lineup, Mode, OFFERED, Setup};
use crate::computer::Level;
use crate::game::Game;

/// What the owner of a kiosk offers its visitors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Venue {
    /// What each visitor starts with. The game is the first on offer if this one is not.
    pub game: Game,
    pub level: Level,
    pub mode: Mode,
    pub games: Vec<Game>,
    pub takes_names: bool,
}

impl Default for Venue {
    fn default() -> Self {
        let Setup { game, lineup: Lineup { level, mode, .. }, .. } = Setup::default();
        Self { game, level, mode, games: OFFERED.into(), takes_names: true }
    }
}

impl Venue {
    /// The dashboard that a visitor finds.
    pub(super) fn setup(&self) -> Setup {
        let instead = self.games.first().filter(|_| !self.games.contains(&self.game));
        Setup {
            game: *instead.unwrap_or(&self.game),
            lineup: Lineup { level: self.level, mode: self.mode, ..Lineup::default() },
            ..Setup::default()
        }
    }
}
