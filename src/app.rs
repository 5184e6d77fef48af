//! The session with its side effects: after each action it starts or cancels thinking, and saves.

use std::collections::VecDeque;
use std::io;
use std::path::PathBuf;

use crate::complain::complain;
use crate::game::MoveError;
use crate::session::{Action, Refusal, Session};
use crate::store::{Notice, Startup, Store};
use crate::worker::Worker;

/// How the game was asked to start.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub seed: u64,
    pub data_dir: Option<PathBuf>,
    /// Used instead of the saved language, and not saved.
    pub language: Option<&'static str>,
    pub kiosk: bool,
    pub startup: Startup,
}

pub struct App {
    session: Session,
    worker: Worker,
    store: Store,
    occupied: bool,
    notices: VecDeque<Notice>,
}

impl App {
    /// `wake` is called from another thread when there is an answer or a notice to take.
    pub fn open(
        options: &Options,
        languages: &'static [&'static str],
        wake: impl Fn() + Clone + Send + 'static,
    ) -> io::Result<Self> {
        let worker = Worker::spawn(wake.clone())?;
        let (store, progress, mut settings) =
            Store::open(options.data_dir.as_deref(), languages, wake);
        settings.language = options.language.map(str::to_owned).or(settings.language);
        let session = Session::new(progress, settings, options.seed);
        let session = if options.kiosk { session.into_kiosk() } else { session };
        let mut app = Self { session, worker, store, occupied: false, notices: VecDeque::new() };
        app.take_notices();
        Ok(app)
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Whether the last thing that anyone did was to pick a taken cell.
    pub fn occupied(&self) -> bool {
        self.occupied
    }

    /// The oldest notice that has not been dismissed.
    pub fn notice(&self) -> Option<&Notice> {
        self.notices.front()
    }

    pub fn dismiss_notice(&mut self) {
        self.notices.pop_front();
    }

    /// A refusal needs no handling: the session is unchanged, and the window goes on showing it.
    pub fn apply(&mut self, action: Action) {
        let setting = match &action {
            Action::Set(setting) if !self.session.is_kiosk() => Some(setting.clone()),
            _ => None,
        };
        if let Err(refusal) = self.session.apply(action) {
            self.occupied |= matches!(refusal, Refusal::Move(MoveError::Occupied(_)));
            return;
        }
        self.occupied = false;
        self.worker.think_about(self.session.question());
        self.store.save(self.session.progress());
        if let Some(setting) = setting {
            self.store.set(setting);
        }
    }

    pub fn take_answer(&mut self) {
        if let Some((ticket, answer)) = self.worker.take_answer() {
            self.apply(Action::Answer(ticket, answer));
        }
    }

    pub fn take_notices(&mut self) {
        for notice in self.store.take_notices() {
            // A kiosk may be read-only on purpose, and its visitors can do nothing about it.
            if self.session.is_kiosk() && matches!(notice, Notice::CannotSave | Notice::SavingAgain)
            {
                complain(notice);
                continue;
            }
            if notice == Notice::SavingAgain {
                self.notices
                    .retain(|stale| !matches!(stale, Notice::CannotSave | Notice::SecondCopy));
            }
            self.notices.push_back(notice);
        }
    }
}
