//! The only place that touches the game's own files: `records.jsonl`, which the game writes, and
//! `settings.toml`, which people may edit too. `docs/files.md` describes both.
//!
//! No fault in a file stops the game. It becomes a [`Notice`] or an [`Outage`], and play goes on.

pub mod browser;
mod disk;
mod file;
mod folders;
mod journal;
mod notice;
mod old;
mod settings;
mod text;
pub mod transfer;
mod usage;
#[cfg(not(on_panel))]
mod window;
mod writer;

#[cfg(test)]
mod tests;

pub use crate::options::settings::Offered;
pub use file::NAME as SAVE_NAME;
pub use notice::{Damage, Fault, Notice, Outage};
pub use text::read_import;
#[cfg(not(on_panel))]
pub use window::Placement;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use crate::options::{Seed, Setting, Settings, Startup};
use crate::records::{Counts, Day, Log, Record, Records, Usage, Use};
use file::RecordsFile;
use folders::Folders;
use journal::{Findings, Method};
use old::files::OldFiles;
use settings::{SettingsFile, SettingsText};
use text::UnreadLine;
use usage::UsageFile;
use writer::{OpenFiles, Report, Request, Writer};

/// Where the files are, and the text of `settings.toml` at startup.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Files {
    folders: Folders,
    settings: SettingsText,
    /// See [`Offered::presets`].
    pub presets: String,
}

impl Files {
    /// Looks in `data_dir`, or else in the platform's usual folders, and changes nothing.
    pub fn find(data_dir: Option<&Path>) -> Self {
        let folders = Folders::find(data_dir);
        Self { settings: SettingsText::read(folders.config.as_deref()), folders, ..Self::default() }
    }

    /// Where the records are saved, unless the user has no home.
    pub fn save_path(&self) -> Option<PathBuf> {
        Some(self.folders.data.as_ref()?.join(file::NAME))
    }

    /// The startup settings. Any problems in the file are left for the [`Store`] to report.
    pub fn startup(&self) -> Startup {
        let offered = Offered { presets: self.presets.clone(), ..Offered::default() };
        self.settings.interpret(&offered, &mut Vec::new()).startup
    }

    /// Writes a line for each mistake in the settings to the file at `path`.
    pub fn list_mistakes(&self, offered: &Offered, path: &Path) -> Result<(), Fault> {
        let mut mistakes = Vec::new();
        self.settings.interpret(offered, &mut mistakes);
        let lines: String = mistakes.iter().map(|mistake| format!("{mistake}\n")).collect();
        disk::replace(path, lines.as_bytes()).map(drop)
    }
}

/// The mistakes in the text of a settings file.
pub fn mistakes_in_settings(text: String, offered: &Offered) -> Vec<Notice> {
    let mut mistakes = Vec::new();
    SettingsText::from(text).interpret(offered, &mut mistakes);
    mistakes
}

/// How much the store saves to disk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keeping {
    #[default]
    Everything,
    /// For a kiosk. The session sends no names to save, and on opening the store removes the names
    /// that only a match holds.
    NoNames,
    /// Like `NoNames`, but the session's records are never saved.
    Nothing,
}

/// Where the game saves: the [`Store`] of files, or a browser's storage. No method waits for a write,
/// except `finish`.
pub trait Storage {
    /// Starts saving new records.
    fn save(&mut self, records: Vec<Arc<Record>>);
    /// Starts saving either all of `records` or none, and `settings` too if this device has none
    /// yet. The outcome arrives in [`News::imported`], and on success the records arrive with it.
    fn import(&mut self, records: Vec<Arc<Record>>, settings: Option<String>);
    /// The text of an export: `log`, the settings, and any lines of the save that can't be read.
    fn export(&self, log: &Log) -> Vec<u8>;
    /// Starts deleting outdated lines, damaged lines and older saves. Saving a removal does too.
    fn purge(&mut self);
    /// Starts saving one setting.
    fn set(&mut self, setting: Setting);
    /// Adds to a kiosk's counts, if it keeps any. `day` is `None` while the clock is not set.
    fn count(&mut self, _day: Option<Day>, _used: Use) {}
    /// A kiosk's counts, with those that have yet to be written, or `None` if it keeps none.
    fn usage(&self) -> Option<&Usage> {
        None
    }
    fn take_news(&mut self) -> News;
    /// Waits until every change has been written.
    fn finish(&mut self);
}

/// The game's files. Changes are written on another thread, and dropping it waits for them.
#[derive(Debug)]
pub struct Store {
    writer: Writer,
    reports: Receiver<Report>,
    outage: Option<Outage>,
    keeping: Keeping,
    config_folder: Option<PathBuf>,
    /// The save's unreadable lines, which an export includes.
    unread: Vec<UnreadLine>,
    usage: Option<Usage>,
}

/// What the store has found out since it was last asked.
#[derive(Debug, Default)]
pub struct News {
    /// Records from another window, a restored file or an import.
    pub records: Vec<Arc<Record>>,
    /// Settings that another window or an editor has changed.
    pub settings: Vec<Setting>,
    /// Oldest first.
    pub notices: Vec<Notice>,
    /// The result of the last import, once it has finished.
    pub imported: Option<Result<(), Fault>>,
    /// Why saving is failing. It is repeated in every `News` until saving works again.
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
    ) -> io::Result<(Self, Records, Settings)> {
        let (Folders { data, config }, mut problems) = (files.folders.clone(), Vec::new());
        let settings = files.settings.interpret(offered, &mut problems).settings;
        let mut file = RecordsFile::new(data.clone(), OldFiles::new(settings.default_starter));
        let mut found = Findings::default();
        let outage = file.load(&mut found).err().map(|fault| fault.about(file::NAME));
        let mut records = Records::new(file.journal.log().clone(), Seed::default().0);
        if let Some(folder) = data.filter(|_| keeping != Keeping::Everything) {
            forget_passing_names(&mut records, &mut file, &folder);
        }
        if keeping == Keeping::Nothing {
            records = records.new_apart();
        }

        let (sender, reports) = mpsc::channel();
        let (notices, unread) =
            ([found.notices, problems].concat(), file.journal.unread().to_vec());
        let news = News { notices, outage: outage.clone(), ..News::default() };
        _ = sender.send(Report { news, unread: unread.clone() });
        let open_files = OpenFiles {
            records: file,
            settings: SettingsFile::new(config.clone(), files.settings.clone(), offered.clone()),
            usage: UsageFile::new(files.folders.data.clone()),
            outage,
            polls: keeping == Keeping::Everything && !cfg!(on_panel),
        };
        let writer = Writer::spawn(open_files, move |report| {
            _ = sender.send(report);
            wake();
        })?;
        let (outage, usage) = (None, None);
        let store = Self { writer, reports, outage, keeping, config_folder: config, unread, usage };
        Ok((store, records, settings))
    }

    /// Makes the store keep a kiosk's counts, in the data folder of `files`.
    pub fn count_use(&mut self, files: &Files) {
        self.usage = Some(usage::load(files.folders.data.as_deref()));
    }

    /// Returns a function that waits for pending writes, for an exit that will not drop the store.
    pub fn finisher(&self) -> impl Fn() + Clone + Send + Sync + use<> {
        let writer = self.writer.clone();
        move || writer.finish()
    }
}

/// For a kiosk: removes the names that belong to no player, and schedules a rewrite or a purge,
/// because outdated lines and backups of older saves may hold those names too.
fn forget_passing_names(records: &mut Records, file: &mut RecordsFile, folder: &Path) {
    records.forget_passing_names();
    records.take_unsaved().iter().for_each(|record| _ = file.journal.add(record));
    if file.old_files.are_any_in(folder) {
        file.journal.demand(Method::Purge);
    } else if file.journal.has_outdated_lines() {
        file.journal.demand(Method::Rewrite);
    }
}

impl Storage for Store {
    fn save(&mut self, records: Vec<Arc<Record>>) {
        if self.keeping != Keeping::Nothing {
            self.writer.send(Request::Save(records));
        }
    }

    fn import(&mut self, records: Vec<Arc<Record>>, settings: Option<String>) {
        self.writer.send(Request::Import(records, settings));
    }

    fn export(&self, log: &Log) -> Vec<u8> {
        text::print(log, &self.unread, SettingsText::read(self.config_folder.as_deref()).portable())
    }

    fn purge(&mut self) {
        self.writer.send(Request::Purge);
    }

    fn set(&mut self, setting: Setting) {
        self.writer.send(Request::Setting(setting));
    }

    fn count(&mut self, day: Option<Day>, used: Use) {
        if let Some(usage) = &mut self.usage {
            usage.add(day, &Counts::one(used));
            self.writer.send(Request::Count(day, used));
        }
    }

    fn usage(&self) -> Option<&Usage> {
        self.usage.as_ref()
    }

    fn take_news(&mut self) -> News {
        let mut all = News::default();
        for Report { news, unread } in self.reports.try_iter() {
            all.records.extend(news.records);
            all.settings.extend(news.settings);
            all.notices.extend(news.notices);
            all.imported = news.imported.or(all.imported);
            (self.outage, self.unread) = (news.outage, unread);
        }
        News { outage: self.outage.clone(), ..all }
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
