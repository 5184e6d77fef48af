//! Routes each action to the screen that it is for, and collects its effects. The rules of a screen
//! are in that screen's file.

use std::mem;

use super::{
    Action, Applied, Cue, DashboardAction, Dialog, Effect, Exercise, ExerciseAction, GameAction,
    LearnAction, Refusal, ReviewAction, Screen, Seat, Session, Setting, TaskAnswer,
};

impl Session {
    /// Carries out `action` and returns its effects, or refuses it and changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Effect>, Refusal> {
        Refusal::unless(self.allows(&action))?;
        // What the store reports is saved already, and must not be saved again as a change.
        let is_from_store = matches!(
            action,
            Action::Saving(_) | Action::Merge(_) | Action::FollowSetting(_) | Action::Imported(_)
        );
        let is_in_background =
            is_from_store || matches!(action, Action::Answer(_, TaskAnswer::MissedGoal(_)));
        // After an answer, the next task may equal the previous task, but still needs a new ticket.
        let is_thinker_idle = matches!(action, Action::Answer(..) | Action::Launch);
        let (old_task, old_progress) = (self.task(), self.progress.clone());

        let cue = self.route(action)?;
        let own_effects = mem::take(&mut self.effects);
        let posts = self.keep_relay_current();
        if !is_from_store {
            self.record_progress(&old_progress);
        }
        if !is_in_background {
            self.illegal_move = if let Cue::Illegal(why) = cue { Some(why) } else { None };
        }
        let think = (is_thinker_idle || self.task() != old_task).then(|| self.think_anew());
        let effects = [think, self.save()].into_iter().flatten().chain(own_effects).chain(posts);
        Ok(effects.chain(self.sound(cue)).collect())
    }

    fn sound(&self, cue: Cue) -> Option<Effect> {
        let position = self.exercise().map(Exercise::position);
        let position = position.or(self.study().map(|board| board.round().position()));
        let position = position.unwrap_or(self.series().position());
        (cue != Cue::Quiet && self.settings.sound).then_some(Effect::Sound(cue, position))
    }

    /// Handles the actions that work on any screen, and passes on the rest.
    fn route(&mut self, action: Action) -> Applied {
        match action {
            Action::Launch => {}
            Action::Answer(ticket, answer) => return self.take_answer(ticket, answer),
            Action::Idle => return self.forget_visitor(),
            Action::Saving(is_saving) => self.is_saving = is_saving,
            Action::Merge(records) => self.merge(records),
            Action::FollowSetting(setting) => self.use_setting(setting),
            Action::OpenLink(link) => return self.open_link(link),
            Action::Paste(text) => return self.paste(&text),
            Action::Relay(own, news) if cfg!(feature = "online") => return self.hear(own, news),
            Action::Import(file) => return self.begin_import(file),
            Action::Imported(outcome) => return self.end_import(outcome),
            Action::Exported(outcome) => return self.ask(Dialog::Exported(outcome)),
            Action::Staff(action) if cfg!(not(on_web)) => return self.for_staff(action),
            Action::Settings(setting) if matches!(self.screen(), Screen::Staff) => {
                return self.set_for_venue(setting);
            }
            Action::Settings(sound @ Setting::Sound(_)) => return self.change_setting(sound),
            Action::Dialog(action) => return self.in_dialog(action),
            Action::Back | Action::BrowserBack if self.dialog.is_some() => self.dialog = None,
            _ if self.dialog.is_some() => return Err(Refusal::NotNow),
            _ => return self.on_screen(action),
        }
        Ok(Cue::Quiet)
    }

    fn on_screen(&mut self, action: Action) -> Applied {
        match (self.screen(), action) {
            (Screen::Dashboard, Action::Dashboard(action)) => self.on_dashboard(action),
            (
                Screen::Dashboard | Screen::Invitation(_),
                Action::Rename(seat, name) | Action::CommitName(seat, name),
            ) => self.type_name(seat, name),
            (Screen::Dashboard, Action::Reopen(id)) => {
                self.open_match(self.records().match_with_id(id).ok_or(Refusal::NotNow)?.clone())
            }
            (Screen::Dashboard, Action::Offer(way)) => self.ask(Dialog::Safekeeping(way)),
            (Screen::Dashboard, Action::Exit) => self.exit_from_dashboard(),
            (Screen::Games | Screen::Levels | Screen::Waiting, Action::Dashboard(action)) => {
                self.in_chooser(action)
            }

            (Screen::Game(_), Action::Game(action)) => self.in_game(action),
            (Screen::Game(_), Action::Pick(cell)) => self.pick(cell),
            (Screen::Game(_), Action::CommitName(seat, name)) => self.rename_in_game(seat, name),
            (Screen::Game(_), Action::Exit) => self.ask(Dialog::Quit),
            (Screen::Game(_), Action::Back) => self.hide_overlay(),
            (Screen::Game(_), Action::BrowserBack) => self.in_game(GameAction::Menu),
            (Screen::Game(_) | Screen::Review(_) | Screen::Study(_), Action::Share) => self.share(),

            (Screen::Share(link), Action::LinkSent) => self.note_sent(&link.clone()),
            (Screen::Invitation(invitation), Action::Accept) => self.accept(&invitation.clone()),
            (
                Screen::Invitation(_),
                Action::Dashboard(DashboardAction::OpenPlayers(Seat::First)),
            ) => self.open_players(Seat::First),

            (Screen::Review(_), Action::Review(action)) => self.in_review(action),
            (Screen::Review(_), Action::Pick(cell)) => self.branch_from_review(cell),
            (Screen::Review(_), Action::Study(action)) => self.study_in_review(action),
            (Screen::Study(_), Action::Pick(cell)) => self.study_mut()?.pick(cell),
            (Screen::Study(_), Action::Study(action)) => self.in_study(action),
            (Screen::Retry(_), Action::Pick(cell)) => self.exercise_mut()?.pick(cell),
            (Screen::Retry(_), Action::Exercise(action)) => self.exercise_mut()?.apply(action),
            (
                Screen::Retry(_),
                Action::Review(ReviewAction::ShowAnswer) | Action::Back | Action::BrowserBack,
            ) => self.end_retry(),

            (Screen::Learn, Action::Learn(action)) => self.on_learn(action),
            (Screen::Practice(_), Action::Learn(LearnAction::OpenGames)) => {
                self.open_puzzle_games()
            }
            (Screen::Games, Action::Learn(LearnAction::OpenPuzzles)) => self.choose_puzzles(None),
            (Screen::Practice(_), Action::Exercise(ExerciseAction::Next)) => self.next_exercise(),
            (Screen::Practice(_), Action::Pick(cell)) => self.practise(|it| it.pick(cell)),
            (Screen::Practice(_), Action::Exercise(action)) => self.practise(|it| it.apply(action)),

            (&Screen::Players(seat), Action::Players(action)) => self.on_players(seat, action),
            (&Screen::NewPlayer(seat, face), Action::Player(action)) => {
                self.on_new_player(seat, face, action)
            }
            (Screen::Player(seat, who), Action::Player(action)) => {
                self.on_player(*seat, who.clone(), action)
            }
            (&Screen::Friend(id), Action::Player(action)) => self.on_friends_page(id, action),
            (Screen::Records(who), Action::Records(action)) => self.on_records(who.clone(), action),

            // Offer to clear even if there are no records, since an older save may hold names.
            (Screen::Settings, Action::ClearRecords) => self.ask(Dialog::ClearRecords),
            (Screen::Settings, Action::Settings(setting)) => self.change_setting(setting),

            (_, Action::Back | Action::BrowserBack) => self.close(),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Uses a setting that the user has changed in this window, and saves it. A kiosk saves
    /// nothing here, because a visitor's settings last only for the visit.
    pub(super) fn change_setting(&mut self, setting: Setting) -> Applied {
        if !self.is_kiosk() {
            self.effects.push(Effect::SaveSetting(setting.clone()));
        }
        self.use_setting(setting);
        Ok(Cue::Quiet)
    }

    pub(super) fn use_setting(&mut self, setting: Setting) {
        self.effects.extend((setting == Setting::Sound(false)).then_some(Effect::StopSounds));
        self.settings.set(setting);
    }
}
