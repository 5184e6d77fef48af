//! What each action does, screen by screen.

use super::{
    Action, Answer, Aside, Dialog, Progress, Refusal, Review, Screen, Series, Session, Setting,
    Ticket,
};
use crate::game::Cell;

type Applied = Result<(), Refusal>;

impl Session {
    /// Carries out `action`, or refuses it and changes nothing.
    pub fn apply(&mut self, action: Action) -> Applied {
        let asked = self.task();
        match (action, self.dialog) {
            (Action::Idle, _) => self.forget_visitor(),
            (Action::Answer(ticket, answer), _) => self.take_answer(ticket, answer),
            (action, Some(dialog)) => self.in_dialog(dialog, action),
            (action, None) => match self.screen {
                Screen::Dashboard => self.on_dashboard(action),
                Screen::Game(_) => self.in_game(action),
                Screen::Review(_) => self.in_review(action),
                Screen::Records | Screen::Settings => self.on_side_screen(action),
            },
        }?;
        if self.task() != asked {
            self.ticket = self.ticket.next();
        }
        Ok(())
    }

    fn on_dashboard(&mut self, action: Action) -> Applied {
        let unfinished = self.series().is_under_way();
        match action {
            Action::Choose(choice) => self.progress.setup.choose(choice),
            Action::Rename(seat, name) => self.progress.setup.lineup.rename(seat, name),
            Action::Start if unfinished => self.dialog = Some(Dialog::Discard),
            Action::Start => self.start_series(),
            Action::Continue if unfinished => self.show_position(),
            Action::OpenAbout => self.dialog = Some(Dialog::About),
            Action::OpenRecords if !self.is_kiosk() => self.screen = Screen::Records,
            Action::OpenSettings => self.screen = Screen::Settings,
            Action::Exit if !self.is_kiosk() => self.has_quit = true,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn in_game(&mut self, action: Action) -> Applied {
        let over = self.series().outcome().is_some();
        match action {
            Action::Play(cell) => {
                // A taken cell is reported as taken, whoever's turn it is.
                self.series().board().play(cell)?;
                Refusal::unless(self.series().is_humans_turn())?;
                self.play(cell)?;
            }
            Action::Undo => {
                self.progress.series.undo()?;
                self.show_position();
            }
            Action::Redo => {
                self.progress.series.redo()?;
                self.after_move();
            }
            Action::Hint if self.hint().is_some() => {}
            Action::Hint if self.series().is_humans_turn() => {
                self.screen = Screen::Game(Aside::HintWanted);
            }
            Action::Rename(seat, name) => {
                // The dashboard follows, so that the next match has the new name too.
                let Progress { setup, series, .. } = &mut self.progress;
                *setup.lineup.name_mut(seat, series.lineup.mode) = name.clone();
                series.lineup.rename(seat, name);
            }
            Action::PlayAgain if over => self.next_round(),
            Action::OpenReview if over => self.screen = Screen::Review(Review::of(self.series())),
            Action::Reset if self.series().score().is_nil() => self.next_round(),
            Action::Reset => self.dialog = Some(Dialog::Reset),
            Action::Menu => self.screen = Screen::Dashboard,
            Action::Exit if !self.is_kiosk() => self.dialog = Some(Dialog::Quit),
            Action::Back if over => self.screen = Screen::Game(Aside::ResultDismissed),
            Action::Back => self.show_position(),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn in_review(&mut self, action: Action) -> Applied {
        match (action, &mut self.screen) {
            (Action::Review(action), Screen::Review(review)) => review.apply(action)?,
            (Action::Back, _) => self.show_position(),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn on_side_screen(&mut self, action: Action) -> Applied {
        match (action, &self.screen) {
            (Action::ClearRecords, Screen::Records) if !self.progress.records.is_empty() => {
                self.dialog = Some(Dialog::ClearRecords);
            }
            (Action::Set(setting), Screen::Settings) => {
                Refusal::unless(!self.is_kiosk() || matches!(setting, Setting::Language(_)))?;
                self.settings.set(setting);
            }
            (Action::Back, _) => self.screen = Screen::Dashboard,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn in_dialog(&mut self, dialog: Dialog, action: Action) -> Applied {
        match (dialog, action) {
            (Dialog::ClearRecords, Action::Confirm) => self.progress.records.clear(),
            (Dialog::Discard, Action::Confirm) => self.start_series(),
            (Dialog::Quit, Action::Confirm) => self.has_quit = true,
            (Dialog::Reset, Action::Confirm) => {
                self.progress.series.restart(&self.settings);
                self.begin_round();
            }
            (Dialog::Reset, Action::ResetBoardOnly) => self.next_round(),
            (_, Action::Back) => {}
            _ => return Err(Refusal::NotNow),
        }
        self.dialog = None;
        Ok(())
    }

    fn take_answer(&mut self, ticket: Ticket, answer: Answer) -> Applied {
        if ticket != self.ticket || !self.task().is_some_and(|task| answer.fits(&task)) {
            return Err(Refusal::Stale);
        }
        match (answer, &mut self.screen) {
            (Answer::Move(cell), _) => self.play(cell)?,
            (Answer::Hint(hint), screen) => {
                *screen = Screen::Game(Aside::Hint(hint));
                self.progress.series.assisted = true;
            }
            (Answer::Standings(values), Screen::Review(review)) => review.take_standings(values),
            (Answer::Study(study), Screen::Review(review)) => review.take_study(study),
            _ => return Err(Refusal::Stale),
        }
        Ok(())
    }

    fn forget_visitor(&mut self) -> Applied {
        self.settings = self.kiosk.clone().ok_or(Refusal::NotNow)?;
        self.progress.setup = Default::default();
        self.progress.series = Series::default();
        self.screen = Screen::Dashboard;
        self.dialog = None;
        Ok(())
    }

    fn play(&mut self, cell: Cell) -> Applied {
        self.progress.series.round.play(cell)?;
        self.after_move();
        Ok(())
    }

    /// Records the round if this is its first ending.
    fn after_move(&mut self) {
        let Progress { series, records, .. } = &mut self.progress;
        if series.outcome().is_some() && !series.recorded {
            series.recorded = true;
            if self.kiosk.is_none() {
                records.add_round(series);
            }
        }
        self.show_position();
    }

    fn start_series(&mut self) {
        self.progress.series = Series::new(&self.progress.setup, &self.settings);
        self.begin_round();
    }

    fn next_round(&mut self) {
        self.progress.series.next_round(&self.settings);
        self.begin_round();
    }

    fn begin_round(&mut self) {
        self.rounds_begun += 1;
        self.show_position();
    }

    fn show_position(&mut self) {
        self.screen = Screen::Game(Aside::Nothing);
    }
}
