//! The only place that touches files: `state.toml`, which the game writes, and `settings.toml`,
//! which people may edit too. `docs/files.md` describes both.
//!
//! Nothing here fails. Whatever goes wrong becomes a [`Notice`], and the game plays on.

mod disk;
mod fault;
mod folders;
mod language;
mod nesting;
mod notice;
mod settings;
mod startup;
mod state;
mod writer;

#[cfg(test)]
mod tests;

pub use language::match_language;
pub use notice::Notice;
pub use startup::{Idle, NotAChoice, Rotation, Scale, Startup};

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use crate::session::{Progress, Setting, Settings};
use folders::Folders;
use settings::SettingsFile;
use state::StateFile;
use writer::{Change, Writer};

/// The game's files. Changes are written on another thread, and dropping it waits for them.
#[derive(Debug)]
pub struct Store {
    /// A second copy of the game has none.
    writer: Option<Writer>,
    notices: Receiver<Notice>,
    latest: Arc<Progress>,
}

impl Store {
    /// Loads the files from `data_dir`, or else from the platform's usual folders.
    ///
    /// `languages` are the codes that the settings may name. `wake` is called from another thread
    /// whenever saving has something new for [`Self::take_notices`].
    pub fn open(
        data_dir: Option<&Path>,
        languages: &'static [&'static str],
        wake: impl Fn() + Send + 'static,
    ) -> (Self, Progress, Settings) {
        Self::open_in(Folders::find(data_dir), languages, wake)
    }

    fn open_in(
        folders: Folders,
        languages: &[&'static str],
        wake: impl Fn() + Send + 'static,
    ) -> (Self, Progress, Settings) {
        let mut found = Vec::new();
        let (state_file, progress) = StateFile::open(folders.data, &mut found);
        let mut settings_file = SettingsFile::new(folders.config);
        let settings = settings_file.load(languages, &mut found).settings;

        let (sender, notices) = mpsc::channel();
        // Sending can't fail, because the receiver outlives the writer.
        let post = move |notice| _ = sender.send(notice);
        let post_and_wake = {
            let post = post.clone();
            move |notice| {
                post(notice);
                wake();
            }
        };
        let writer = state_file.and_then(|state_file| {
            Writer::spawn(state_file, settings_file, post_and_wake)
                .inspect_err(|_| found.push(Notice::CannotSave))
                .ok()
        });
        found.into_iter().for_each(post);

        (Self { writer, notices, latest: Arc::new(progress.clone()) }, progress, settings)
    }

    /// Starts writing `progress`, unless it is the same as last time, and returns at once.
    pub fn save(&mut self, progress: &Progress) {
        if *progress != *self.latest {
            let records_cleared = progress.records.is_empty() && !self.latest.records.is_empty();
            self.latest = Arc::new(progress.clone());
            self.send(Change::Progress { progress: Arc::clone(&self.latest), records_cleared });
        }
    }

    /// Starts writing one setting, and leaves the rest of its file as it is.
    pub fn set(&self, setting: Setting) {
        self.send(Change::Setting(setting));
    }

    /// What the player has not been told yet, oldest first.
    pub fn take_notices(&self) -> Vec<Notice> {
        self.notices.try_iter().collect()
    }

    fn send(&self, change: Change) {
        if let Some(writer) = &self.writer {
            writer.send(change);
        }
    }
}
