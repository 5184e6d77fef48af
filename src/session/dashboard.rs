//! Setting up a match, and the pages that the dashboard opens: choosers, records and settings.

use super::{
    Applied, Cue, Dialog, Lineup, Mode, Name, Refusal, Screen, Seat, Session, Setting, Starter, Who,
};
use crate::games::{Game, Level, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DashboardAction {
    Choose(Choice),
    /// Begins a match, after asking if that would discard a round or a score.
    Start,
    Continue,
    OpenAbout,
    OpenGames,
    OpenLevels,
    OpenLearn,
    OpenRecords,
    OpenSettings,
}

/// A pick for the next match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Mode(Mode),
    Starter(Starter),
    Level(Level),
    Game(Game),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordsAction {
    /// Asks first.
    Clear,
}

impl Session {
    /// Whether the dashboard shows another kind of match than the one that is saved.
    pub fn choices_differ(&self) -> bool {
        let (setup, series) = (&self.progress.setup, self.series());
        let kind = |lineup: &Lineup| (lineup.player(Seat::Second).computer, lineup.starter());
        setup.game != series.game() || kind(&setup.lineup) != kind(&series.lineup)
    }

    /// The stars at `level` of the name and the game on the dashboard.
    pub fn stars(&self, level: Level) -> u8 {
        self.records().stars(&self.first_on_dashboard(), self.progress.setup.game, level)
    }

    pub(super) fn first_on_dashboard(&self) -> Who {
        self.progress.setup.lineup.player(Seat::First).into()
    }

    pub(super) fn on_dashboard(&mut self, action: DashboardAction) -> Applied {
        let series = self.series();
        match action {
            DashboardAction::Choose(choice) => self.choose(choice),
            DashboardAction::Start if !series.score().is_nil() => self.ask(Dialog::NewMatch),
            DashboardAction::Start if series.is_in_mid_round() => self.ask(Dialog::Discard),
            DashboardAction::Start => self.start_series(),
            DashboardAction::Continue if series.is_under_way() => self.show_position(),
            DashboardAction::OpenAbout => self.ask(Dialog::About),
            DashboardAction::OpenGames => self.show(Screen::Games),
            DashboardAction::OpenLevels => self.show(Screen::Levels),
            DashboardAction::OpenLearn => self.show(Screen::Learn),
            DashboardAction::OpenRecords if !self.is_kiosk() => self.show(Screen::Records),
            DashboardAction::OpenSettings => self.show(Screen::Settings),
            _ => Err(Refusal::NotNow),
        }
    }

    /// A chooser takes one choice of its own kind, and closes.
    pub(super) fn in_chooser(&mut self, action: DashboardAction) -> Applied {
        match (&self.screen, action) {
            (Screen::Games, DashboardAction::Choose(choice @ Choice::Game(_)))
            | (Screen::Levels, DashboardAction::Choose(choice @ Choice::Level(_))) => {
                self.choose(choice)?;
                self.show(Screen::Dashboard)
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn choose(&mut self, choice: Choice) -> Applied {
        Refusal::unless(!matches!(choice, Choice::Game(game) if !self.offers(game)))?;
        let setup = &mut self.progress.setup;
        match choice {
            Choice::Mode(mode) => {
                // Letting the computer start is not letting a friend start.
                if mode != setup.lineup.mode {
                    setup.lineup.first_mark = Mark::X;
                }
                setup.lineup.mode = mode;
            }
            Choice::Starter(starter) => {
                setup.lineup.set_starter(starter);
                self.settings.swap_marks &= starter == Starter::TakeTurns;
            }
            Choice::Level(level) => setup.lineup.level = level,
            Choice::Game(game) => setup.game = game,
        }
        Ok(Cue::Quiet)
    }

    pub(super) fn rename_on_dashboard(&mut self, seat: Seat, name: Name) -> Applied {
        self.progress.rename(seat, self.progress.setup.lineup.mode, name);
        Ok(Cue::Quiet)
    }

    /// Leaving loses nothing, and so needs no question, unless the game is not saving.
    pub(super) fn exit_from_dashboard(&mut self) -> Applied {
        if self.is_saving && !self.is_kiosk() { self.quit() } else { self.ask_to_quit() }
    }

    pub(super) fn on_records(&mut self, action: RecordsAction) -> Applied {
        match action {
            RecordsAction::Clear if !self.progress.records.is_empty() => {
                self.ask(Dialog::ClearRecords)
            }
            RecordsAction::Clear => Err(Refusal::NotNow),
        }
    }

    pub(super) fn on_settings(&mut self, setting: Setting) -> Applied {
        Refusal::unless(!self.is_kiosk() || matches!(setting, Setting::Language(_)))?;
        self.settings.set(setting);
        Ok(Cue::Quiet)
    }
}
