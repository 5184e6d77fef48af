//! Setting up a match.

use crate::computer::Level;
use crate::game::{Game, Mark};
use crate::session::{
    Applied, Cue, Dialog, Mode, Name, Refusal, Screen, Seat, Session, Starter, Who,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DashboardAction {
    Choose(Choice),
    /// Begins a match, after asking if that would discard a round.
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
    /// The person's mark against the computer.
    Mark(Mark),
    Starter(Starter),
    Level(Level),
    Game(Game),
}

impl Session {
    pub fn starter(&self) -> Starter {
        match self.progress.setup.starting_lineup().first_mark {
            _ if self.settings.swap_marks => Starter::TakeTurns,
            Mark::X => Starter::First,
            Mark::O => Starter::Second,
        }
    }

    /// Whether the dashboard shows another kind of match than the one that is saved.
    pub fn choices_differ(&self) -> bool {
        let (setup, series) = (&self.progress.setup, self.series());
        let lineup = setup.starting_lineup();
        let [chosen, saved] = [&lineup, &series.lineup].map(|lineup| lineup.player(Seat::Second));
        setup.game != series.game()
            || chosen.computer != saved.computer
            || (chosen.mark != saved.mark && !self.settings.swap_marks)
    }

    /// The stars at `level` of the name and the game on the dashboard.
    pub fn stars(&self, level: Level) -> u8 {
        self.records().stars(&self.first_on_dashboard(), self.progress.setup.game, level)
    }

    pub(in crate::session) fn first_on_dashboard(&self) -> Who {
        self.progress.setup.lineup.player(Seat::First).into()
    }

    pub(in crate::session) fn on_dashboard(&mut self, action: DashboardAction) -> Applied {
        let series = self.series();
        match action {
            DashboardAction::Choose(choice) => self.choose(choice),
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
    pub(in crate::session) fn in_chooser(&mut self, action: DashboardAction) -> Applied {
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
            Choice::Mode(mode) => setup.lineup.mode = mode,
            Choice::Mark(mark) => setup.lineup.first_mark = mark,
            Choice::Starter(starter) => {
                setup.set_first_mark(if starter == Starter::Second { Mark::O } else { Mark::X });
                self.settings.swap_marks = starter == Starter::TakeTurns;
            }
            Choice::Level(level) => setup.lineup.level = level,
            Choice::Game(game) => setup.game = game,
        }
        Ok(Cue::Quiet)
    }

    pub(in crate::session) fn rename_on_dashboard(&mut self, seat: Seat, name: Name) -> Applied {
        self.progress.rename(seat, self.progress.setup.lineup.mode, name);
        Ok(Cue::Quiet)
    }

    /// Leaving loses nothing, and so needs no question, unless the game is not saving.
    pub(in crate::session) fn exit_from_dashboard(&mut self) -> Applied {
        if self.is_saving && !self.is_kiosk() { self.quit() } else { self.ask_to_quit() }
    }
}
