//! Sends each action to the screen that it is for. The rules are in that screen's file.

use super::{
    Action, Applied, Cue, Dialog, ExerciseAction, Refusal, ReviewAction, Screen, Session, Setting,
    TaskAnswer,
};

impl Session {
    /// Carries out `action` and says what happened, or refuses it and changes nothing.
    pub fn apply(&mut self, action: Action) -> Applied {
        let asked = self.task();
        let is_answer = matches!(action, Action::Answer(..));
        // These bring what is saved already, which must not be saved again as this window's change.
        let is_from_the_store = matches!(
            action,
            Action::Saving(_) | Action::Merge(_) | Action::FollowSetting(_) | Action::Imported(_)
        );
        let is_unseen =
            is_from_the_store || matches!(action, Action::Answer(_, TaskAnswer::MissedGoal(_)));
        let before = self.progress.clone();
        let cue = self.route(action)?;
        if !is_from_the_store {
            self.keep_changes(&before);
        }
        if !is_unseen {
            self.illegal_move = if let Cue::Illegal(why) = cue { Some(why) } else { None };
        }
        // The next task can be the same as the one that was just answered.
        if is_answer || self.task() != asked {
            self.ticket = self.ticket.next();
        }
        Ok(cue)
    }

    fn route(&mut self, action: Action) -> Applied {
        match action {
            Action::Answer(ticket, answer) => return self.take_answer(ticket, answer),
            Action::Idle => return self.forget_visitor(),
            Action::Rename(..) | Action::CommitName(..) if !self.takes_names() => {
                return Err(Refusal::NotNow);
            }
            Action::Saving(is_saving) => self.is_saving = is_saving,
            Action::Merge(records) => self.merge(records),
            Action::FollowSetting(setting) if !self.is_kiosk() => self.settings.set(setting),
            Action::OpenLink(link) => return self.open_link(link),
            Action::Import(file) => return self.begin_import(file),
            Action::Imported(outcome) => return self.end_import(outcome),
            Action::Exported(outcome) => return self.ask(Dialog::Exported(outcome)),
            Action::Settings(sound @ Setting::Sound(_)) => self.settings.set(sound),
            Action::Dialog(action) => return self.in_dialog(action),
            Action::Back if self.dialog.is_some() => self.dialog = None,
            _ if self.dialog.is_some() => return Err(Refusal::NotNow),
            _ => return self.on_screen(action),
        }
        Ok(Cue::Quiet)
    }

    fn on_screen(&mut self, action: Action) -> Applied {
        match (&mut self.screen, action) {
            (Screen::Dashboard, Action::Dashboard(action)) => self.on_dashboard(action),
            (Screen::Dashboard, Action::Rename(seat, name) | Action::CommitName(seat, name)) => {
                self.type_name(seat, name)
            }
            (Screen::Dashboard, Action::Exit) => self.exit_from_dashboard(),
            (Screen::Games | Screen::Levels | Screen::Waiting, Action::Dashboard(action)) => {
                self.in_chooser(action)
            }
            (_, Action::Share) => self.share(),

            (Screen::Game(_), Action::Game(action)) => self.in_game(action),
            (Screen::Game(_), Action::Pick(cell)) => self.pick(cell),
            (Screen::Game(_), Action::CommitName(seat, name)) => self.rename_in_game(seat, name),
            (Screen::Game(_), Action::Exit) => self.ask_to_quit(),
            (Screen::Game(_), Action::Back) => self.put_overlay_away(),

            (Screen::Review(review), Action::Review(action)) => review.apply(action),
            (Screen::Review(review), Action::Back) if review.exercise.is_some() => {
                review.apply(ReviewAction::ShowAnswer)
            }
            (Screen::Review(review), Action::Back) => {
                let back = review.back.clone();
                self.show(back)
            }
            (Screen::Share(_, back), Action::Back) => {
                let back = *back.clone();
                self.show(back)
            }
            (Screen::Review(_), Action::Pick(cell)) => self.exercise_mut()?.pick(cell),
            (Screen::Review(_), Action::Exercise(action)) => self.exercise_mut()?.apply(action),

            (Screen::Learn, Action::Learn(action)) => self.on_learn(action),
            (Screen::Learn, Action::Back) => self.show(Screen::Dashboard),
            (Screen::Practice(_), Action::Exercise(ExerciseAction::Next)) => self.next_exercise(),
            (Screen::Practice(_), Action::Pick(cell)) => self.practise(|it| it.pick(cell)),
            (Screen::Practice(_), Action::Exercise(action)) => self.practise(|it| it.apply(action)),
            (Screen::Practice(_), Action::Back) => self.show(Screen::Learn),

            (&mut Screen::Players(seat), Action::Players(action)) => self.on_players(seat, action),
            (&mut Screen::NewPlayer(seat, face), Action::Player(action)) => {
                self.on_new_player(seat, face, action)
            }
            (&mut Screen::Player(seat, ref who), Action::Player(action)) => {
                let who = who.clone();
                self.on_player(seat, who, action)
            }
            (&mut (Screen::NewPlayer(seat, _) | Screen::Player(seat, _)), Action::Back) => {
                self.show(if self.is_kiosk() { Screen::Dashboard } else { Screen::Players(seat) })
            }
            (Screen::Players(_) | Screen::Records(_), Action::Back) => self.show(Screen::Dashboard),

            (Screen::Records(who), Action::Records(action)) => {
                let who = who.clone();
                self.on_records(who, action)
            }
            (Screen::Settings, Action::ClearRecords) => self.ask_to_clear(),
            (Screen::Settings, Action::Settings(setting)) => self.on_settings(setting),
            (
                Screen::Games | Screen::Levels | Screen::Waiting | Screen::Settings | Screen::Page,
                Action::Back,
            ) => self.show(Screen::Dashboard),
            _ => Err(Refusal::NotNow),
        }
    }
}
