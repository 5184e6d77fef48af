//! The thread that does the file I/O, so that the UI never blocks on the disk.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{io, thread};

use super::News;
use super::file::{self, RecordsFile};
use super::journal::{Findings, Method};
use super::notice::Outage;
use super::settings::SettingsFile;
use super::text::UnreadLine;
use super::usage::{self, UsageFile};
use crate::options::Setting;
use crate::records::{Day, Record, Use};

/// How often the files are polled for another window's changes. File watchers don't cover network
/// shares and synced folders, and three `stat` calls a second cost next to nothing. Unit tests wait
/// for dozens of polls, so they use a short interval.
const POLL: Duration = Duration::from_millis(if cfg!(test) { 20 } else { 1000 });
/// While saving fails, the wait before trying again doubles up to this.
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub enum Request {
    Save(Vec<Arc<Record>>),
    /// The records to import, and the text of a settings file to create if this device has none.
    Import(Vec<Arc<Record>>, Option<String>),
    Purge,
    Setting(Setting),
    Count(Option<Day>, Use),
    /// Asks for a final write. The sender is dropped once the files are closed.
    Finish(Sender<()>),
}

/// The result of one sync with the files. It is sent only if something changed.
#[derive(Debug)]
pub struct Report {
    pub news: News,
    pub unread: Vec<UnreadLine>,
}

#[derive(Clone, Debug)]
pub struct Writer(Sender<Request>);

impl Writer {
    pub fn spawn(files: OpenFiles, tell: impl Fn(Report) + Send + 'static) -> io::Result<Self> {
        let (sender, requests) = mpsc::channel();
        thread::Builder::new().name("store".into()).spawn(move || files.serve(&requests, tell))?;
        Ok(Self(sender))
    }

    /// Does nothing once the writer has finished.
    pub fn send(&self, request: Request) {
        _ = self.0.send(request);
    }

    /// Waits for a final attempt to write every change. Nothing is saved after that.
    pub fn finish(&self) {
        let (sender, finished) = mpsc::channel();
        self.send(Request::Finish(sender));
        _ = finished.recv();
    }
}

/// The state that the writer thread owns.
pub struct OpenFiles {
    pub records: RecordsFile,
    pub settings: SettingsFile,
    pub usage: UsageFile,
    pub outage: Option<Outage>,
    /// Whether to poll for outside changes. A kiosk or a panel has no second window, so there the
    /// thread sleeps while the game is idle.
    pub polls: bool,
}

impl OpenFiles {
    fn serve(mut self, requests: &Receiver<Request>, tell: impl Fn(Report)) {
        // Loading may have left something to write.
        self.sync(None).into_iter().for_each(&tell);
        let (mut pause, mut finishing) = (POLL, None);
        while finishing.is_none() {
            let next_poll = (self.polls || self.outage.is_some()).then_some(pause);
            let first = match next_poll.or(self.usage.time_until_due()) {
                Some(wait) => requests.recv_timeout(wait),
                None => requests.recv().map_err(RecvTimeoutError::from),
            };
            let has_timed_out = match first {
                Err(RecvTimeoutError::Disconnected) => return,
                ref first => first.is_err(),
            };
            // Batch all the requests that arrived during the last write into one write.
            for request in first.into_iter().chain(requests.try_iter()) {
                let journal = &mut self.records.journal;
                match request {
                    Request::Save(records) => records.iter().for_each(|it| _ = journal.add(it)),
                    Request::Import(records, settings) => {
                        self.sync(Some((records, settings))).into_iter().for_each(&tell)
                    }
                    Request::Purge => journal.demand(Method::Purge),
                    Request::Setting(setting) => self.settings.stage(setting),
                    Request::Count(day, used) => self.usage.stage(day, used),
                    Request::Finish(waiting) => finishing = Some(waiting),
                }
            }
            self.usage.flush(finishing.is_some());
            self.sync(None).into_iter().for_each(&tell);
            pause = match self.outage {
                None => POLL,
                Some(_) if has_timed_out => LONGEST_PAUSE.min(2 * pause),
                Some(_) => pause,
            };
        }
        // Release the waiting thread now, before `self` is dropped: freeing a large save is slow.
        drop(finishing);
    }

    fn sync(&mut self, import: Option<(Vec<Arc<Record>>, Option<String>)>) -> Option<Report> {
        let mut found = Findings::default();
        let imported = import.map(|(records, settings)| {
            self.records.sync_and_import(Some(records), &mut found)?;
            settings.iter().for_each(|text| self.settings.create(text));
            Ok(())
        });
        let saved = self.records.sync(&mut found).map_err(|fault| fault.about(file::NAME));
        let settings = self.settings.poll(&mut found.notices);
        let outage = saved.and(self.settings.flush(&mut found.notices)).err();
        let outage = outage.or(self.usage.fault.clone().map(|fault| fault.about(usage::NAME)));

        let Findings { records, notices } = found;
        let is_quiet = records.is_empty() && settings.is_empty() && notices.is_empty();
        let is_news = !is_quiet || imported.is_some() || outage != self.outage;
        self.outage.clone_from(&outage);
        let news = News { records, settings, notices, imported, outage };
        is_news.then(|| Report { news, unread: self.records.journal.unread().into() })
    }
}
