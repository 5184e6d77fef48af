//! Importing another device's save. An import takes effect only once the store has written it.

use super::{Applied, Cue, Dialog, Effect, Refusal, Screen, Session};
use crate::records::{Added, Import, Log, Records, Removed};

/// The size limit for an imported file. It fits about 400,000 rounds, far more than anybody can
/// play.
pub const LARGEST_IMPORT_MIB: usize = 128;

/// The parsed contents of a file to import.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveFile {
    pub log: Log,
    /// The text of `settings.toml`, which an export carries.
    pub settings: Option<String>,
    /// The number of damaged lines in the file.
    pub unread_lines: usize,
}

impl SaveFile {
    /// The file's settings, if `records` show that nobody has played on this device yet.
    pub fn settings_for(&self, records: &Records) -> Option<String> {
        self.settings.clone().filter(|_| records.is_fresh())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotImported {
    #[error("no file was chosen")]
    NoFile,
    /// This variant and the next two hold the system's own description of the error.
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

/// What a browser offers, once, when it won't promise to keep the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Safekeeping {
    /// Install the game, or export the save.
    Install,
    Export,
    /// Copy the save, and add the game to an iPhone's home screen, where it has storage of its own.
    HomeScreen,
    /// The game has just been installed in that way, so paste or import the save.
    Arrival,
}

/// An import that the store has yet to confirm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PendingImport {
    report: ImportReport,
    /// Whether to adopt the file's dashboard and open match too. This is true only if nobody has
    /// played on this device.
    takes_dashboard: bool,
}

impl Session {
    pub(super) fn begin_import(&mut self, file: Result<Box<SaveFile>, NotImported>) -> Applied {
        Refusal::unless(self.import.is_none())?;
        let file = match file {
            Ok(file) => file,
            Err(why) => return self.ask(Dialog::Imported(Err(why))),
        };
        let removed = [self.records.removed_by(&file.log), self.records.removed_among(&file.log)];
        if removed.iter().all(Vec::is_empty) {
            self.dialog = None;
            self.plan_import(&file, Removed::LeaveOut)
        } else if removed[0].is_empty() {
            self.ask(Dialog::BringBack(removed.concat(), file.into()))
        } else {
            self.ask(Dialog::Keep(removed.concat(), file.into()))
        }
    }

    pub(super) fn plan_import(&mut self, file: &SaveFile, removed: Removed) -> Applied {
        let Import { records, added } = self.records.plan_import(&file.log, removed);
        self.effects.push(Effect::Import { records, settings: file.settings_for(&self.records) });
        self.import = Some(PendingImport {
            report: ImportReport { added, unread_lines: file.unread_lines },
            takes_dashboard: self.records.is_fresh(),
        });
        Ok(Cue::Quiet)
    }

    /// Finishes an import and reports its outcome. If the import succeeded, its records have
    /// already arrived in an `Action::Merge`.
    pub(super) fn end_import(&mut self, outcome: Result<(), NotImported>) -> Applied {
        let import = self.import.take().ok_or(Refusal::NotNow)?;
        if outcome.is_ok() && import.takes_dashboard && !matches!(self.screen(), Screen::Game(_)) {
            self.progress = self.records.progress();
        }
        self.ask(Dialog::Imported(outcome.map(|()| import.report)))
    }
}
