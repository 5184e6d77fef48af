//! The only place that touches the game's own files: `state.toml`, which the game writes, and
//! `settings.toml`, which people may edit too. `docs/files.md` describes both.
//!
//! No fault in a file stops the game. It becomes a [`Notice`] or an [`Outage`], and play goes on.

mod disk;
mod folders;
pub mod keyed;
mod notice;
mod settings;
mod state;
#[cfg(not(on_panel))]
mod window;
mod writer;

#[cfg(test)]
mod tests;

pub use crate::options::settings::Offered;
pub use notice::{Damage, Fault, Flaw, Notice, Outage};
#[cfg(not(on_panel))]
pub use window::Placement;

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::{io, mem};

use crate::app::Storage;
use crate::options::settings::{Setting, Settings, Startup};
use crate::session::{Progress, RecordBook};
use folders::Folders;
use settings::{SettingsFile, SettingsText};
use state::{Edit, StateFile};
use writer::{Desk, Report, Request, Writer};

/// Where the files are, and what `settings.toml` said at the start.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Files {
    folders: Folders,
    settings: SettingsText,
}

impl Files {
    /// Looks in `data_dir`, or else in the platform's usual folders, and changes nothing.
    pub fn find(data_dir: Option<&Path>) -> Self {
        let folders = Folders::find(data_dir);
        Self { settings: SettingsText::read(folders.config.as_deref()), folders }
    }

    /// Whether a copy of the game is running on them.
    pub fn are_in_use(&self) -> bool {
        self.folders.data.as_deref().is_some_and(state::is_locked)
    }

    /// Any problems with them are left for the [`Store`] to report.
    pub fn startup(&self) -> Startup {
        self.settings.interpret(&Offered::default(), &mut Vec::new()).startup
    }
}

/// How much of the progress goes to disk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keeping {
    #[default]
    Everything,
    /// For a kiosk. It is given no name to save, and takes out those that it finds.
    NoNames,
    /// The same, but it saves nothing.
    Nothing,
}

/// The game's files. Changes are written on another thread, and dropping it waits for them.
#[derive(Debug)]
pub struct Store {
    writer: Writer,
    reports: Receiver<Report>,
    outage: Option<Outage>,
    keeping: Keeping,
    /// What the last call to `save` was given.
    latest: Arc<Progress>,
}

/// What the store has found out since it was last asked.
#[derive(Debug, Default)]
pub struct News {
    /// The records, if another copy of the game or an editor has changed them. They must be in the
    /// next progress that is saved.
    pub records: Option<RecordBook>,
    /// All of the progress, if another tab has changed it. The same goes for that.
    pub progress: Option<Progress>,
    /// Oldest first.
    pub notices: Vec<Notice>,
    /// Why the game is not saving, for as long as it is not.
    pub outage: Option<Outage>,
}

impl Store {
    /// `wake` is called from another thread whenever there is something for [`Self::take_news`].
    /// This fails only if that thread can't be started.
    pub fn open(
        files: &Files,
        keeping: Keeping,
        offered: &Offered,
        wake: impl Fn() + Send + 'static,
    ) -> io::Result<(Self, Progress, Settings)> {
        let Folders { data, config } = files.folders.clone();
        let (mut state, mut notices) = (StateFile::new(data, keeping), Vec::new());
        let outage = state.load(&mut notices).err();
        let mut progress = state.progress();
        let latest = Arc::new(progress.clone());
        let settings = files.settings.interpret(offered, &mut notices).settings;
        progress.series.lineup.takes_turns |= settings.swap_marks && state.predates_turns();

        let (sender, reports) = mpsc::channel();
        _ = sender.send(Report { notices, outage: outage.clone(), outside_changes: Vec::new() });
        let desk = Desk { state, settings: SettingsFile::new(config), outage };
        let writer = Writer::spawn(desk, move |report| {
            _ = sender.send(report);
            wake();
        })?;
        let store = Self { writer, reports, outage: None, keeping, latest };
        Ok((store, progress, settings))
    }

    /// A function that does what dropping the store does, for an exit that will drop nothing.
    pub fn finisher(&self) -> impl Fn() + Clone + Send + Sync + use<> {
        let writer = self.writer.clone();
        move || writer.finish()
    }
}

impl Storage for Store {
    fn save(&mut self, progress: &Progress) {
        if self.keeping != Keeping::Nothing && *progress != *self.latest {
            let before = mem::replace(&mut self.latest, Arc::new(progress.clone()));
            self.writer.send(Request::Progress(Edit::between(before, Arc::clone(&self.latest))));
        }
    }

    fn remove_copies(&mut self) {
        self.writer.send(Request::Progress(Edit::clearing()));
    }

    fn set(&mut self, setting: Setting) {
        self.writer.send(Request::Setting(setting));
    }

    fn take_news(&mut self) -> News {
        let mut news = News::default();
        for Report { notices, outage, outside_changes } in self.reports.try_iter() {
            for change in outside_changes {
                let records = change.applied_to(&self.latest);
                if records != self.latest.records {
                    Arc::make_mut(&mut self.latest).replace_records(records.clone());
                    news.records = Some(records);
                }
            }
            news.notices.extend(notices);
            self.outage = outage;
        }
        News { outage: self.outage.clone(), ..news }
    }

    fn finish(&mut self) {
        self.writer.finish();
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.writer.finish();
    }
}
