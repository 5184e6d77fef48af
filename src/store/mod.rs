//! The only place that touches the game's own files: `state.toml`, which the game writes, and
//! `settings.toml`, which people may edit too. `docs/files.md` describes both.
//!
//! No fault in a file stops the game. It becomes a [`Notice`] or an [`Outage`], and play goes on.

mod damage;
mod disk;
mod fault;
mod folders;
mod notice;
mod settings;
mod state;
mod text;
#[cfg(not(on_panel))]
mod window;
mod writer;

#[cfg(test)]
mod tests;

pub use damage::{Damage, Flaw};
pub use fault::{Fault, Outage};
pub use notice::Notice;
pub use settings::Offered;
#[cfg(not(on_panel))]
pub use window::Placement;

use std::io;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};

use crate::options::Startup;
use crate::session::{Progress, Records, Setting, Settings};
use folders::Folders;
use settings::SettingsFile;
use state::{Edit, StateFile};
use writer::{Files, Report, Request, Writer};

/// Reads `settings.toml` and touches nothing. Its problems are left for [`Store`] to report.
pub fn read_startup(data_dir: Option<&Path>) -> Startup {
    SettingsFile::new(Folders::find(data_dir).config).load(&Offered::default()).0.startup
}

/// The game's files. Changes are written on another thread, and dropping it waits for them.
#[derive(Debug)]
pub struct Store {
    writer: Writer,
    reports: Receiver<Report>,
    outage: Option<Outage>,
    /// What the last call to `save` was given, and how many times it has cleared the records.
    latest: Progress,
    clearings: u32,
}

/// What the store has found out since it was last asked.
#[derive(Debug, Default)]
pub struct News {
    /// The records, if another copy of the game or an editor has changed them. They must be in the
    /// next progress that is saved.
    pub records: Option<Records>,
    /// Oldest first.
    pub notices: Vec<Notice>,
    /// Why the game is not saving, for as long as it is not.
    pub outage: Option<Outage>,
}

impl Store {
    /// Loads the files from `data_dir`, or else from the platform's usual folders.
    ///
    /// `wake` is called from another thread whenever there is something for [`Self::take_news`].
    /// This fails only if that thread can't be started.
    pub fn open(
        data_dir: Option<&Path>,
        offered: &Offered,
        wake: impl Fn() + Send + 'static,
    ) -> io::Result<(Self, Progress, Settings)> {
        Self::open_in(Folders::find(data_dir), offered, wake)
    }

    /// The same, but only the settings are read. It must not be asked to save.
    pub fn open_settings(
        data_dir: Option<&Path>,
        offered: &Offered,
    ) -> io::Result<(Self, Progress, Settings)> {
        Self::open_in(Folders { data: None, ..Folders::find(data_dir) }, offered, || {})
    }

    fn open_in(
        folders: Folders,
        offered: &Offered,
        wake: impl Fn() + Send + 'static,
    ) -> io::Result<(Self, Progress, Settings)> {
        let (mut state, settings) =
            (StateFile::new(folders.data), SettingsFile::new(folders.config));
        let mut notices = Vec::new();
        let outage = state.load(&mut notices).err();
        let (values, problems) = settings.load(offered);
        notices.extend(problems);

        let (sender, reports) = mpsc::channel();
        _ = sender.send(Report { notices, outage: outage.clone(), outside_changes: Vec::new() });
        let progress = state.known().clone();
        let writer = Writer::spawn(Files { state, settings, outage }, move |report| {
            _ = sender.send(report);
            wake();
        })?;
        let store = Self { writer, reports, outage: None, latest: progress.clone(), clearings: 0 };
        Ok((store, progress, values.settings))
    }

    /// Starts writing what is new in `progress`, and returns at once.
    pub fn save(&mut self, progress: &Progress) {
        if *progress != self.latest {
            let edit = Edit::between(&self.latest, progress);
            self.clearings += edit.clearings();
            self.latest.clone_from(progress);
            self.writer.send(Request::Progress(Box::new(edit)));
        }
    }

    /// Starts replacing the backup of the save, so that what has left the save is in no file.
    pub fn forget_earlier_saves(&self) {
        self.writer.send(Request::ForgetEarlierSaves);
    }

    /// Starts writing one setting, and leaves the rest of its file as it is.
    pub fn set(&self, setting: Setting) {
        self.writer.send(Request::Setting(setting));
    }

    pub fn take_news(&mut self) -> News {
        let mut news = News::default();
        for Report { notices, outage, outside_changes } in self.reports.try_iter() {
            for change in
                outside_changes.into_iter().filter(|change| change.clearings == self.clearings)
            {
                self.latest.records = change.applied_to(&self.latest.records);
                news.records = Some(self.latest.records.clone());
            }
            news.notices.extend(notices);
            self.outage = outage;
        }
        News { outage: self.outage.clone(), ..news }
    }

    /// A function that does what dropping the store does, for an exit that will drop nothing.
    pub fn finisher(&self) -> impl Fn() + Clone + Send + Sync + use<> {
        let writer = self.writer.clone();
        move || writer.finish()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.writer.finish();
    }
}
