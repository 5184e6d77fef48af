//! A kiosk is a session for the public. It refuses some actions, and discards a visitor's records
//! and settings when the visitor leaves.

use super::staff::Gate;
use super::{
    Action, Applied, Choice, Cue, DashboardAction, Effect, Mode, PlayerAction, Progress, Records,
    Refusal, Screen, Screens, Session, Setting, Settings, Use,
};
use crate::games::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Kiosk {
    /// The settings that each visitor starts with.
    pub settings: Settings,
    /// The current visitor's records. They are never saved, but they still earn stars.
    pub records: Records,
    pub gate: Gate,
}

impl Kiosk {
    /// Whether a visitor may do `action`. Every restriction on a visitor's actions is listed here.
    fn allows(&self, action: &Action) -> bool {
        match action {
            Action::Exit
            | Action::ClearRecords
            | Action::OpenLink(_)
            | Action::Paste(_)
            | Action::Relay(..)
            | Action::Import(_)
            | Action::FollowSetting(_)
            | Action::Players(_)
            | Action::Player(PlayerAction::Remove)
            | Action::Dashboard(
                DashboardAction::OpenRecords | DashboardAction::Choose(Choice::Mode(Mode::ByLink)),
            ) => false,
            Action::Settings(setting) => {
                matches!(setting, Setting::Language(_) | Setting::Sound(_))
            }
            Action::Rename(..) | Action::CommitName(..) | Action::Player(PlayerAction::Name(_)) => {
                self.settings.venue.takes_names
            }
            &Action::Dashboard(DashboardAction::Choose(Choice::Game(game))) => self.offers(game),
            _ => true,
        }
    }

    /// Whether a visitor may choose `game`. The `games` setting can list only the boards that the
    /// dashboard offers, so a game on any other board is always allowed.
    fn offers(&self, game: Game) -> bool {
        self.settings.venue.games.contains(&game) || game.board().is_none()
    }

    fn visitors_progress(&self) -> Progress {
        Progress { setup: self.settings.visitors_setup(), ..Progress::default() }
    }
}

impl Session {
    /// Turns a new session into a kiosk.
    pub fn into_kiosk(mut self) -> Self {
        let (settings, records) = (self.settings.clone(), self.records.new_apart());
        let mut kiosk = Kiosk { settings, records, gate: Gate::default() };
        self.progress.forget_names();
        // A match that a power cut interrupted can go on, unless it is no longer allowed.
        let Progress { series, setup, .. } = &self.progress;
        let are_offered = kiosk.offers(series.game()) && kiosk.offers(setup.game);
        let is_by_link = [series.lineup.mode(), setup.mode].contains(&Mode::ByLink);
        if !series.is_under_way() || !are_offered || is_by_link {
            self.progress = kiosk.visitors_progress();
        }
        kiosk.records.keep_match(self.series());
        Self { kiosk: Some(kiosk), ..self }
    }

    pub fn is_kiosk(&self) -> bool {
        self.kiosk.is_some()
    }

    /// Whether `action` is ever allowed in this session. It may still be refused on this screen.
    pub fn allows(&self, action: &Action) -> bool {
        let is_by_staff = matches!((self.screen(), action), (Screen::Staff, Action::Settings(_)));
        is_by_staff || self.kiosk.as_ref().is_none_or(|kiosk| kiosk.allows(action))
    }

    pub(super) fn count(&mut self, used: Use) {
        self.effects.extend(self.is_kiosk().then_some(Effect::Count(used)));
    }

    /// Whether the dashboard lets the user choose `game`.
    pub fn offers(&self, game: Game) -> bool {
        self.allows(&DashboardAction::Choose(Choice::Game(game)).into())
    }

    pub fn takes_names(&self) -> bool {
        self.allows(&PlayerAction::Name(Default::default()).into())
    }

    /// Whether a visitor has changed anything that a reset of the kiosk would undo.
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
        (self.settings, self.progress) = (kiosk.settings.clone(), kiosk.visitors_progress());
        (self.screens, self.dialog) = (Screens::default(), None);
        Ok(Cue::Quiet)
    }
}
