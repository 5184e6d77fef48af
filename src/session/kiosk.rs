//! A session for the public, which keeps what a visitor does only for as long as they stay.

use std::borrow::Cow;

use super::{Applied, Mode, Progress, RecordBook, Refusal, Screen, Session, Settings};
use crate::games::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Kiosk {
    /// What each visitor starts with.
    settings: Settings,
    /// This visitor's, which are never saved. They earn stars as anyone does.
    records: RecordBook,
}

impl Session {
    /// The same session with no exit, no saved records, and only a visitor's own settings.
    pub fn into_kiosk(self) -> Self {
        let kiosk = Kiosk { settings: self.settings.clone(), records: RecordBook::default() };
        let mut session = Self { kiosk: Some(kiosk), ..self };
        // A match that a power cut broke off can go on, unless its game is no longer offered.
        let Progress { series, setup, .. } = &session.progress;
        let are_offered = [series.game(), setup.game].iter().all(|game| session.offers(*game));
        let is_by_link = [&series.lineup, &setup.lineup].iter().any(|it| it.mode == Mode::ByLink);
        if !series.is_under_way() || !are_offered || is_by_link {
            session.progress = session.fresh_progress();
        }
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

    /// What is to outlive the program. Of a visitor that is the match, and never a name.
    pub fn saved(&self) -> Cow<'_, Progress> {
        let mut saved = Cow::Borrowed(&self.progress);
        if self.is_kiosk() {
            let Progress { setup, series, unexamined, .. } = saved.to_mut();
            setup.lineup.forget_names();
            series.lineup.forget_names();
            unexamined.clear();
        }
        saved
    }

    /// The saved records, or in a kiosk those of this visit.
    pub fn records(&self) -> &RecordBook {
        self.kiosk.as_ref().map_or(&self.progress.records, |kiosk| &kiosk.records)
    }

    pub(super) fn records_mut(&mut self) -> &mut RecordBook {
        self.kiosk.as_mut().map_or(&mut self.progress.records, |kiosk| &mut kiosk.records)
    }

    pub(super) fn forget_visitor(&mut self) -> Applied {
        let kiosk = self.kiosk.as_mut().ok_or(Refusal::NotNow)?;
        kiosk.records = RecordBook::default();
        self.settings = kiosk.settings.clone();
        self.progress = self.fresh_progress();
        (self.dialog, self.has_chosen_starter) = (None, false);
        self.show(Screen::Dashboard)
    }

    /// The saved records are not a visitor's, and stay.
    fn fresh_progress(&self) -> Progress {
        let (setup, records) = (self.settings.visitors_setup(), self.progress.records.clone());
        Progress { setup, records, ..Progress::default() }
    }
}
