//! The thread that waits for the disk, so that the UI never does.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::Notice;
use super::settings::SettingsFile;
use super::state::StateFile;
use crate::session::{Progress, Setting};

/// The wait before trying again doubles from the first of these to the second.
const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub enum Change {
    Progress { progress: Arc<Progress>, records_cleared: bool },
    Setting(Setting),
}

/// Dropping it waits until every change has had its last try.
#[derive(Debug)]
pub struct Writer {
    running: Option<(Sender<Change>, JoinHandle<()>)>,
}

impl Writer {
    pub fn spawn(
        state: StateFile,
        settings: SettingsFile,
        tell: impl Fn(Notice) + Send + 'static,
    ) -> io::Result<Self> {
        let (sender, changes) = mpsc::channel();
        let files = Files { state, settings, tell };
        let thread = thread::Builder::new().name("store".into()).spawn(|| files.serve(changes))?;
        Ok(Self { running: Some((sender, thread)) })
    }

    pub fn send(&self, change: Change) {
        if let Some((sender, _)) = &self.running {
            _ = sender.send(change);
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.running.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}

struct Files<Tell> {
    state: StateFile,
    settings: SettingsFile,
    tell: Tell,
}

impl<Tell: Fn(Notice)> Files<Tell> {
    fn serve(mut self, changes: Receiver<Change>) {
        let mut pause = FIRST_PAUSE;
        loop {
            let next = if self.state.is_behind() || self.settings.is_behind() {
                changes.recv_timeout(pause)
            } else {
                pause = FIRST_PAUSE;
                changes.recv().map_err(RecvTimeoutError::from)
            };
            match next {
                Ok(change) => self.stage(change),
                Err(RecvTimeoutError::Timeout) => pause = LONGEST_PAUSE.min(2 * pause),
                Err(RecvTimeoutError::Disconnected) => return self.flush(),
            }
            // All that came in during the last write goes out as one.
            changes.try_iter().for_each(|change| self.stage(change));
            self.flush();
        }
    }

    fn stage(&mut self, change: Change) {
        match change {
            Change::Progress { progress, records_cleared } => {
                self.state.stage(progress, records_cleared);
            }
            Change::Setting(setting) => self.settings.stage(&setting),
        }
    }

    /// Writes what is staged. Only the start and the end of an outage are news.
    fn flush(&mut self) {
        let was_out = self.outage().is_some();
        self.state.flush();
        self.settings.flush().into_iter().for_each(&self.tell);
        match self.outage() {
            Some(cause) if !was_out => (self.tell)(cause),
            None if was_out => (self.tell)(Notice::SavingAgain),
            _ => {}
        }
    }

    fn outage(&self) -> Option<Notice> {
        self.state.outage().or_else(|| self.settings.outage())
    }
}
