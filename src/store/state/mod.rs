//! `state.toml`: which copy to load, and how to replace it without losing anything.

mod edit;
mod format;
mod gain;
mod learning;
mod lock;
mod schema;
mod sections;
mod values;

pub use edit::{Edit, OutsideChange};

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, mem};

use super::Notice;
use super::disk::{self, Draft};
use super::fault::{Fault, Outage};
use crate::session::Progress;
use format::Unusable;
use lock::Lock;

const STATE: &str = "state.toml";
/// What `state.toml` held before the last save.
const LAST_GOOD: &str = "state.last-good.toml";

#[derive(Debug, Default)]
pub struct StateFile {
    folder: Option<PathBuf>,
    lock: Lock,
    /// What this run last loaded or saved, and the fingerprint of those bytes.
    known: Progress,
    fingerprint: Option<u64>,
    unsaved: Edit,
    /// True from a failed load or save until the next that succeeds.
    is_out_of_touch: bool,
    /// The backup holds something that must not outlast the next save.
    is_backup_unwanted: bool,
    saved_clearings: u32,
    outside_changes: Vec<OutsideChange>,
}

impl StateFile {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, ..Self::default() }
    }

    pub fn known(&self) -> &Progress {
        &self.known
    }

    /// Loads the progress. The error is why it could not be saved again, if that is clear already.
    pub fn load(&mut self, notices: &mut Vec<Notice>) -> Result<(), Outage> {
        let Some(folder) = self.folder.clone() else { return Ok(()) };
        // A folder that can't be written is only news once there is something to save.
        _ = fs::create_dir_all(&folder);
        let loaded = if self.lock.hold(&folder) == Err(Fault::Locked) {
            // The files belong to the other copy of the game, so even a damaged one stays.
            [STATE, LAST_GOOD].into_iter().any(|name| self.load_from(&folder, name) == Ok(true));
            Err(Fault::Locked.about(STATE))
        } else {
            self.load_best_copy(&folder, notices)
        };
        self.is_out_of_touch = loaded.is_err();
        loaded
    }

    fn load_best_copy(&mut self, folder: &Path, notices: &mut Vec<Notice>) -> Result<(), Outage> {
        let (mut damaged, mut result) = (None, Ok(()));
        for name in [STATE, LAST_GOOD] {
            match self.load_from(folder, name) {
                Ok(false) => continue,
                Ok(true) => {}
                Err(Unusable::Damaged(damage)) => {
                    // In a read-only folder the bytes are kept where they are.
                    let kept_as = set_aside(folder, name).unwrap_or_else(|_| name.into());
                    damaged.get_or_insert((kept_as, damage));
                    continue;
                }
                Err(Unusable::Fault(fault)) => result = Err(fault.about(name)),
            }
            break;
        }
        notices.extend(damaged.map(|(kept_as, damage)| match self.fingerprint {
            Some(_) => Notice::Recovered { kept_as, damage },
            None => Notice::StartedAfresh { kept_as, damage },
        }));
        result
    }

    /// Returns whether there is such a file.
    fn load_from(&mut self, folder: &Path, name: &str) -> Result<bool, Unusable> {
        let Some(bytes) = disk::read(&folder.join(name))? else { return Ok(false) };
        self.known = format::decode(&bytes)?;
        self.fingerprint = Some(fingerprint(&bytes));
        Ok(true)
    }

    pub fn stage(&mut self, edit: Edit) {
        self.is_backup_unwanted |= edit.clearings() > 0;
        self.unsaved.follow_with(edit);
    }

    pub fn forget_earlier_saves(&mut self) {
        self.is_backup_unwanted = true;
    }

    /// Has the next flush write the save again if it has been removed since it was written.
    pub fn restore_if_removed(&mut self) {
        let is_gone = |folder: &PathBuf| !folder.join(STATE).exists();
        self.is_out_of_touch |=
            self.fingerprint.is_some() && self.folder.as_ref().is_some_and(is_gone);
    }

    pub fn take_outside_changes(&mut self) -> Vec<OutsideChange> {
        mem::take(&mut self.outside_changes)
    }

    /// Saves what is staged, or keeps it for another try.
    pub fn flush(&mut self, notices: &mut Vec<Notice>) -> Result<(), Outage> {
        if !self.unsaved.is_empty() || self.is_out_of_touch {
            let saved = self.save(notices);
            self.is_out_of_touch = saved.is_err();
            saved?;
        }
        if mem::take(&mut self.is_backup_unwanted) {
            self.renew_backup();
        }
        Ok(())
    }

    /// Makes the backup a copy of the save, or else removes it.
    fn renew_backup(&self) {
        let Some(folder) = &self.folder else { return };
        let (save, last_good) = (fs::read(folder.join(STATE)), folder.join(LAST_GOOD));
        if !save.is_ok_and(|bytes| disk::replace(&last_good, &bytes).is_ok()) {
            _ = fs::remove_file(&last_good);
        }
    }

    fn save(&mut self, notices: &mut Vec<Notice>) -> Result<(), Outage> {
        let about_state = |fault: Fault| fault.about(STATE);
        let folder = self.folder.clone().ok_or(about_state(Fault::NoHome))?;
        disk::create_folder(&folder).map_err(|error| about_state(error.into()))?;
        self.lock.hold(&folder).map_err(about_state)?;

        let old = self.take_in(&folder, STATE, notices).map_err(about_state)?;
        if old.is_none() && self.fingerprint.is_none() {
            self.take_in(&folder, LAST_GOOD, notices).map_err(|fault| fault.about(LAST_GOOD))?;
        }
        let is_up_to_date =
            self.unsaved.is_empty() && (old.is_some() || self.fingerprint.is_none());
        if is_up_to_date { Ok(()) } else { self.write(&folder, old).map_err(about_state) }
    }

    /// Makes sure that replacing a file loses nothing, and returns what it holds.
    fn take_in(
        &mut self,
        folder: &Path,
        name: &str,
        notices: &mut Vec<Notice>,
    ) -> Result<Option<Vec<u8>>, Fault> {
        let Some(bytes) = disk::read(&folder.join(name))? else { return Ok(None) };
        if self.fingerprint == Some(fingerprint(&bytes)) {
            return Ok(Some(bytes));
        }
        match format::decode(&bytes) {
            Ok(theirs) => {
                // The records can be added together, but only one match can stay in the file.
                notices.push(Notice::Merged {
                    kept_as: disk::keep_copy(folder, "state.changed", &bytes)?,
                });
                self.outside_changes.push(OutsideChange {
                    before: mem::take(&mut self.known.records),
                    after: theirs.records.clone(),
                    clearings: self.saved_clearings,
                });
                (self.known, self.fingerprint) = (theirs, Some(fingerprint(&bytes)));
                Ok(Some(bytes))
            }
            Err(Unusable::Damaged(damage)) => {
                notices.push(Notice::Recovered { kept_as: set_aside(folder, name)?, damage });
                Ok(None)
            }
            Err(Unusable::Fault(fault)) => Err(fault),
        }
    }

    fn write(&mut self, folder: &Path, old: Option<Vec<u8>>) -> Result<(), Fault> {
        let progress = self.unsaved.applied_to(&self.known);
        let new = format::encode(&progress)?;
        let draft = Draft::write(&folder.join(STATE), new.as_bytes())?;

        let last_good = folder.join(LAST_GOOD);
        if let Some(old) = old {
            _ = fs::remove_file(&last_good);
            // A hard link costs no write, but FAT has none. The save matters more than its backup.
            if !self.is_backup_unwanted && fs::hard_link(draft.target(), &last_good).is_err() {
                _ = disk::replace(&last_good, &old);
            }
        }
        draft.commit()?;
        (self.known, self.fingerprint) = (progress, Some(fingerprint(new.as_bytes())));
        self.saved_clearings += mem::take(&mut self.unsaved).clearings();
        Ok(())
    }
}

fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

/// Moves a damaged file to a name that is free, and returns that name.
fn set_aside(folder: &Path, name: &str) -> Result<String, Fault> {
    let free = disk::unused_name(folder, "state.damaged");
    fs::rename(folder.join(name), folder.join(&free))?;
    Ok(free)
}
