//! The thread that waits for the disk, so that the UI never does.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{io, thread};

use super::notice::{Fault, Notice, Outage};
use super::settings::SettingsFile;
use super::state::{Edit, OutsideChange, StateFile};
use crate::options::settings::Setting;

/// The wait before trying again doubles from the first of these to the second. It is short in unit
/// tests, which sit through it dozens of times.
const FIRST_PAUSE: Duration = Duration::from_millis(if cfg!(test) { 100 } else { 1000 });
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub enum Request {
    Progress(Edit),
    Setting(Setting),
    /// Asks for one last try. The sender is dropped once the files are closed.
    Finish(Sender<()>),
}

/// What came of one try to save, if it is news.
#[derive(Debug)]
pub struct Report {
    pub notices: Vec<Notice>,
    pub outage: Option<Outage>,
    pub outside_changes: Vec<OutsideChange>,
}

#[derive(Clone, Debug)]
pub struct Writer(Sender<Request>);

impl Writer {
    pub fn spawn(desk: Desk, tell: impl Fn(Report) + Send + 'static) -> io::Result<Self> {
        let (sender, requests) = mpsc::channel();
        thread::Builder::new().name("store".into()).spawn(move || desk.serve(&requests, tell))?;
        Ok(Self(sender))
    }

    /// Does nothing once the writer has finished.
    pub fn send(&self, request: Request) {
        _ = self.0.send(request);
    }

    /// Waits until every change has had its last try. Nothing is saved after that.
    pub fn finish(&self) {
        let (sender, finished) = mpsc::channel();
        self.send(Request::Finish(sender));
        _ = finished.recv();
    }
}

/// What the thread works on.
pub struct Desk {
    pub state: StateFile,
    pub settings: SettingsFile,
    pub outage: Option<Outage>,
}

impl Desk {
    fn serve(mut self, requests: &Receiver<Request>, tell: impl Fn(Report)) {
        // Loading may have left something to write.
        self.flush().into_iter().for_each(&tell);
        let mut pause = FIRST_PAUSE;
        let mut finishing = None;
        while finishing.is_none() {
            let first = match self.outage {
                Some(_) => requests.recv_timeout(pause),
                None => requests.recv().map_err(RecvTimeoutError::from),
            };
            let has_timed_out = match first {
                Err(RecvTimeoutError::Disconnected) => return,
                ref first => first.is_err(),
            };
            // All that came in during the last write goes out as one.
            for request in first.into_iter().chain(requests.try_iter()) {
                match request {
                    Request::Progress(edit) => self.state.stage(edit),
                    Request::Setting(setting) => self.settings.stage(&setting),
                    Request::Finish(waiting) => {
                        self.state.restore_if_removed();
                        finishing = Some(waiting);
                    }
                }
            }
            self.flush().into_iter().for_each(&tell);
            pause = match &self.outage {
                // Trying a lock costs nothing, and the other copy of the game may close at any time.
                None | Some(Outage { fault: Fault::Locked, .. }) => FIRST_PAUSE,
                Some(_) if has_timed_out => LONGEST_PAUSE.min(2 * pause),
                Some(_) => pause,
            };
        }
        // The lock must be free before whoever is waiting goes on.
        drop(self);
    }

    fn flush(&mut self) -> Option<Report> {
        let mut notices = Vec::new();
        let outage = match self.state.flush(&mut notices) {
            Err(locked @ Outage { fault: Fault::Locked, .. }) => Some(locked),
            state => state.and(self.settings.flush(&mut notices)).err(),
        };
        let is_news = outage != self.outage || !notices.is_empty();
        self.outage.clone_from(&outage);
        let outside_changes = self.state.take_outside_changes();
        is_news.then_some(Report { notices, outage, outside_changes })
    }
}
