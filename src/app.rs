//! The session with its side effects: after each action it starts or cancels thinking, and saves.

use std::collections::VecDeque;
use std::io;

use crate::console::{alert, complain};
use crate::options::Options;
use crate::session::{Action, Cue, Session};
use crate::store::{News, Notice, Offered, Outage, Store};
use crate::worker::Worker;

pub struct App {
    session: Session,
    worker: Worker,
    store: Store,
    saves_progress: bool,
    outage: Option<Outage>,
    notices: VecDeque<Notice>,
}

impl App {
    /// `wake` is called from another thread when there is an answer or news to take.
    pub fn open(
        options: &Options,
        offered: &Offered,
        wake: impl Fn() + Clone + Send + 'static,
    ) -> io::Result<Self> {
        let worker = Worker::spawn(wake.clone())?;
        let saves_progress = !(options.kiosk && options.startup.keeps_match_in_memory);
        let (store, progress, mut settings) = if saves_progress {
            Store::open(options.data_dir.as_deref(), offered, wake)?
        } else {
            Store::open_settings(options.data_dir.as_deref(), offered)?
        };
        settings.language = options.language.map(str::to_owned).or(settings.language);
        let session = Session::new(progress, settings, options.seed);
        let session = if options.kiosk { session.into_kiosk() } else { session };
        let (outage, notices) = (None, VecDeque::new());
        let mut app = Self { session, worker, store, saves_progress, outage, notices };
        app.take_news();
        Ok(app)
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Why the game is not saving. A kiosk's visitors can do nothing about it, and are not told.
    pub fn outage(&self) -> Option<&Outage> {
        self.outage.as_ref().filter(|_| !self.session.is_kiosk())
    }

    /// The first notice that has not been dismissed. A kiosk's go to its log instead.
    pub fn notice(&self) -> Option<&Notice> {
        self.notices.front()
    }

    pub fn dismiss_notice(&mut self) {
        self.notices.pop_front();
    }

    /// What happened, unless the action was refused. The window then goes on as it was.
    pub fn apply(&mut self, action: Action) -> Option<Cue> {
        let setting = action.setting().filter(|_| !self.session.is_kiosk());
        let forgets_visitor = action == Action::Idle && self.session.has_visitor();
        let cue = self.session.apply(action).ok()?;
        self.worker.think_about(self.session.work());
        if self.saves_progress {
            self.store.save(self.session.progress());
        }
        if forgets_visitor {
            self.store.forget_earlier_saves();
        }
        if let Some(setting) = setting {
            self.store.set(setting);
        }
        Some(cue)
    }

    /// Has the computer make its move now, with the best that it has found.
    pub fn hurry(&self) {
        self.worker.hurry();
    }

    pub fn take_answer(&mut self) -> Option<Cue> {
        let (ticket, answer) = self.worker.take_answer()?;
        self.apply(Action::Answer(ticket, answer))
    }

    pub fn take_news(&mut self) {
        let News { records, notices, outage } = self.store.take_news();
        if let Some(records) = records {
            self.apply(Action::ReplaceRecords(records));
        }
        if self.session.is_kiosk() {
            notices.into_iter().for_each(complain);
        } else {
            self.notices.extend(notices);
        }
        if outage != self.outage {
            self.apply(Action::Saving(outage.is_none()));
            self.announce(outage.as_ref());
            self.outage = outage;
        }
    }

    /// Puts a new outage ahead of other notices, and takes back the word of the old one.
    fn announce(&mut self, outage: Option<&Outage>) {
        let is_stale = |told: &Outage| Some(told) == self.outage.as_ref() || Some(told) == outage;
        self.notices.retain(|notice| !matches!(notice, Notice::NotSaving(told) if is_stale(told)));
        match outage {
            Some(outage) if self.session.is_kiosk() => complain(outage),
            Some(outage) => self.notices.push_front(Notice::NotSaving(outage.clone())),
            None if self.session.is_kiosk() => complain("saving again"),
            None => {}
        }
    }
}

impl Drop for App {
    /// The window has gone, so it can't be the one to say that the last save failed.
    fn drop(&mut self) {
        self.store.finisher()();
        let News { outage, .. } = self.store.take_news();
        if let Some(outage) = outage.filter(|outage| self.outage.as_ref() != Some(outage)) {
            if self.session.is_kiosk() { complain(outage) } else { alert(outage) }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::{Choice, DashboardAction, Setting, Starter};

    #[test]
    fn who_starts_and_the_sound_are_kept_except_in_a_kiosk() {
        for kiosk in [false, true] {
            let folder = tempfile::tempdir().unwrap();
            let options =
                Options { data_dir: Some(folder.path().into()), kiosk, ..Options::default() };
            let open = || App::open(&options, &Offered::default(), || {}).unwrap();
            let mut app = open();
            app.apply(DashboardAction::Choose(Choice::Starter(Starter::TakeTurns)).into());
            app.apply(Setting::Sound(false).into());
            drop(app);
            let settings = open().session().settings().clone();
            assert_eq!((settings.swap_marks, settings.sound), (!kiosk, kiosk));
        }
    }
}
