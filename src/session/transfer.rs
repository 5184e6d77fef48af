//! Importing another device's save. It counts only once the store has written it.

use std::sync::Arc;

use super::{Applied, Cue, Dialog, Refusal, Screen, Session};
use crate::records::{Added, Import, Log, Record, Records, Removed};

/// Some 400,000 rounds, which is far more than anybody can play.
pub const LARGEST_IMPORT_MIB: usize = 128;

/// What a file that is to be imported holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveFile {
    pub log: Log,
    /// The text of `settings.toml`, which an export carries.
    pub settings: Option<String>,
    /// How many of its lines are damaged.
    pub unread_lines: usize,
}

impl SaveFile {
    /// Its settings, if they are for the device that has `records`: nobody has played there yet.
    pub fn settings_for(&self, records: &Records) -> Option<String> {
        self.settings.clone().filter(|_| records.is_fresh())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotImported {
    #[error("no file was chosen")]
    NoFile,
    /// With the system's own words, as are the next two.
    #[error("{0}")]
    Unreadable(String),
    #[error("nothing was kept, because the save can't be written: {0}")]
    NotKept(String),
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it is no save of this game, which has one record of JSON on each line")]
    NotASave,
    #[error("it is from a newer version of the game")]
    Newer,
    #[error("it is over the limit of {LARGEST_IMPORT_MIB} MiB")]
    TooLarge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImportReport {
    pub added: Added,
    pub unread_lines: usize,
}

/// An import that the store has yet to confirm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PendingImport {
    /// The records and the settings to write, until the store has been handed them.
    request: Option<(Vec<Arc<Record>>, Option<String>)>,
    report: ImportReport,
    /// A fresh device goes on where the other left off.
    takes_dashboard: bool,
}

impl Session {
    pub(super) fn begin_import(&mut self, file: Result<Box<SaveFile>, NotImported>) -> Applied {
        Refusal::unless(!self.is_kiosk() && self.import.is_none())?;
        let file = match file {
            Ok(file) => file,
            Err(why) => return self.ask(Dialog::Imported(Err(why))),
        };
        let removed = self.records.removed_among(&file.log);
        if removed.is_empty() {
            self.dialog = None;
            self.plan_import(&file, Removed::LeaveOut)
        } else {
            self.ask(Dialog::BringBack(removed, file.into()))
        }
    }

    pub(super) fn plan_import(&mut self, file: &SaveFile, removed: Removed) -> Applied {
        let Import { records, added } = self.records.plan_import(&file.log, removed);
        self.import = Some(PendingImport {
            request: Some((records, file.settings_for(&self.records))),
            report: ImportReport { added, unread_lines: file.unread_lines },
            takes_dashboard: self.records.is_fresh(),
        });
        Ok(Cue::Quiet)
    }

    /// What the store should now import. It answers with [`Action::Imported`](super::Action).
    pub fn take_import(&mut self) -> Option<(Vec<Arc<Record>>, Option<String>)> {
        self.import.as_mut()?.request.take()
    }

    /// The records have been merged by now, as any others that the store finds.
    pub(super) fn end_import(&mut self, outcome: Result<(), NotImported>) -> Applied {
        let import = self.import.take().ok_or(Refusal::NotNow)?;
        if outcome.is_ok() && import.takes_dashboard && !matches!(self.screen, Screen::Game(_)) {
            self.progress = self.records.progress();
        }
        self.ask(Dialog::Imported(outcome.map(|()| import.report)))
    }
}
