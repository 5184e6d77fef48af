//! A session for the public, which keeps what a visitor does only for as long as they stay.

use super::{Applied, Mode, Progress, Records, Refusal, Screen, Session, Settings};
use crate::games::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Kiosk {
    /// What each visitor starts with.
    settings: Settings,
    /// This visitor's, which are never saved. They earn stars as anyone does.
    records: Records,
}

impl Session {
    /// The same session with no exit, no saved records, and only a visitor's own settings.
    pub fn into_kiosk(mut self) -> Self {
        let kiosk = Kiosk { settings: self.settings.clone(), records: self.records.new_apart() };
        let mut session = Self { kiosk: Some(kiosk), ..self };
        session.progress.forget_names();
        // A match that a power cut broke off can go on, unless its game is no longer offered.
        let Progress { series, setup, .. } = &session.progress;
        let are_offered = [series.game(), setup.game].iter().all(|game| session.offers(*game));
        let is_by_link = [&series.lineup, &setup.lineup].iter().any(|it| it.mode == Mode::ByLink);
        if !series.is_under_way() || !are_offered || is_by_link {
            session.progress = session.fresh_progress();
        }
        let series = session.series().clone();
        session.records_mut().keep_match(&series);
        session
    }

    pub fn is_kiosk(&self) -> bool {
        self.kiosk.is_some()
    }

    /// The games that the dashboard has to choose from.
    pub fn games(&self) -> Vec<Game> {
        match &self.kiosk {
            Some(kiosk) => kiosk.settings.venue.games.clone(),
            None => Game::offered().collect(),
        }
    }

    /// A venue withholds only games that the dashboard could have offered.
    pub(super) fn offers(&self, game: Game) -> bool {
        self.games().contains(&game) || game.board().is_none()
    }

    pub fn takes_names(&self) -> bool {
        self.kiosk.as_ref().is_none_or(|kiosk| kiosk.settings.venue.takes_names)
    }

    /// Whether forgetting the visitor would change anything.
    pub fn has_visitor(&self) -> bool {
        let mut afresh = self.clone();
        afresh.forget_visitor().is_ok() && afresh != *self
    }

    /// The saved records, or in a kiosk those of this visit.
    pub fn records(&self) -> &Records {
        self.kiosk.as_ref().map_or(&self.records, |kiosk| &kiosk.records)
    }

    pub(super) fn records_mut(&mut self) -> &mut Records {
        self.kiosk.as_mut().map_or(&mut self.records, |kiosk| &mut kiosk.records)
    }

    pub(super) fn forget_visitor(&mut self) -> Applied {
        let kiosk = self.kiosk.as_mut().ok_or(Refusal::NotNow)?;
        kiosk.records = self.records.new_apart();
        self.settings = kiosk.settings.clone();
        self.progress = self.fresh_progress();
        (self.dialog, self.has_chosen_starter) = (None, false);
        self.show(Screen::Dashboard)
    }

    fn fresh_progress(&self) -> Progress {
        Progress { setup: self.settings.visitors_setup(), ..Progress::default() }
    }
}
