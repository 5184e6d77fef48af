//! `state.toml`: which copy to load, and how to replace it without losing anything.

mod earlier;
mod edit;
mod folder;
pub mod format;
mod players;
mod schema;
mod values;

pub use edit::{Edit, OutsideChange};

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, mem};

use super::notice::{Fault, Notice, Outage};
use super::{Keeping, disk};
use crate::options::values::Seed;
use crate::session::Progress;
use folder::{CHANGED, DISPLACED, LAST_GOOD, Lock, OLD_VERSION, STATE};
use format::{Save, Unusable};

#[derive(Debug, Default)]
pub struct StateFile {
    folder: Option<PathBuf>,
    keeping: Keeping,
    lock: Lock,
    /// What this run last loaded or saved, and the fingerprint of those bytes.
    known: Save,
    fingerprint: Option<u64>,
    unsaved: Edit,
    /// Whether to look at the folder even if nothing is unsaved, as after a failed load or save.
    is_due: bool,
    /// Displaced saves whose records this run holds, with their fingerprints. The next save ends them.
    displaced: BTreeMap<String, u64>,
    outside_changes: Vec<OutsideChange>,
}

impl StateFile {
    pub fn new(folder: Option<PathBuf>, keeping: Keeping) -> Self {
        Self { folder, keeping, ..Self::default() }
    }

    /// With all that is staged.
    pub fn progress(&self) -> Progress {
        self.unsaved.applied_to(&self.known.progress)
    }

    pub fn predates_turns(&self) -> bool {
        self.known.predates_turns
    }

    /// Loads the progress. The error is why it could not be saved again, if that is clear already.
    pub fn load(&mut self, notices: &mut Vec<Notice>) -> Result<(), Outage> {
        let Some(folder) = self.folder.clone() else { return Ok(()) };
        if self.keeping != Keeping::Everything {
            let blanked = folder::blank_names(&folder, &mut self.lock);
            notices.extend(blanked.err().map(|fault| Notice::NotSaving(fault.about(STATE))));
        }
        if self.keeping == Keeping::Nothing {
            return Ok(());
        }
        // A folder that can't be written is only news once there is something to save.
        _ = disk::create_folder(&folder);
        let loaded = if self.lock.hold(&folder) == Err(Fault::Locked) {
            // The files belong to the other copy of the game, so even a damaged one stays.
            [STATE, LAST_GOOD].into_iter().any(|name| self.load_from(&folder, name) == Ok(true));
            Err(Fault::Locked.about(STATE))
        } else {
            self.load_best_copy(&folder, notices).map(|()| self.adopt_displaced(&folder))
        };
        self.is_due = loaded.is_err() || self.known.changed_name.is_some();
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
                    let kept_as = folder::set_aside(folder, name).unwrap_or_else(|_| name.into());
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

    /// Adds the records of any run that ended while its save was displaced.
    fn adopt_displaced(&mut self, folder: &Path) {
        for name in disk::names_in(folder) {
            if folder::is_numbered(&name, DISPLACED)
                && let Ok(Some(bytes)) = disk::read(&folder.join(&name))
                && let Ok(save) = format::decode(&bytes)
            {
                self.stage(Edit::adding(save.progress.records));
                self.displaced.insert(name, fingerprint(&bytes));
            }
        }
    }

    pub fn stage(&mut self, edit: Edit) {
        self.unsaved.follow_with(edit);
    }

    /// Has the next flush write the save again if it has been removed since it was written.
    pub fn restore_if_removed(&mut self) {
        let is_gone = |folder: &PathBuf| !folder.join(STATE).exists() || self.lock.is_lost(folder);
        self.is_due |= self.fingerprint.is_some() && self.folder.as_ref().is_some_and(is_gone);
    }

    pub fn take_outside_changes(&mut self) -> Vec<OutsideChange> {
        mem::take(&mut self.outside_changes)
    }

    /// Saves what is staged, or keeps it for another try.
    pub fn flush(&mut self, notices: &mut Vec<Notice>) -> Result<(), Outage> {
        if self.unsaved.is_empty() && !self.is_due {
            return Ok(());
        }
        let saved = self.save(notices);
        self.is_due = saved.is_err();
        saved
    }

    fn save(&mut self, notices: &mut Vec<Notice>) -> Result<(), Outage> {
        let about_state = |fault: Fault| fault.about(STATE);
        let folder = self.folder.clone().ok_or(about_state(Fault::NoHome))?;
        self.claim(&folder).map_err(about_state)?;

        let old = self.take_in(&folder, STATE, notices).map_err(about_state)?;
        if old.is_none() && self.fingerprint.is_none() {
            self.take_in(&folder, LAST_GOOD, notices).map_err(|fault| fault.about(LAST_GOOD))?;
        }
        let is_up_to_date = self.unsaved.is_empty()
            && self.known.changed_name.is_none()
            && (old.is_some() || self.fingerprint.is_none());
        if is_up_to_date { Ok(()) } else { self.write(&folder, old, notices).map_err(about_state) }
    }

    fn claim(&mut self, folder: &Path) -> Result<(), Fault> {
        disk::create_folder(folder)?;
        let held = self.lock.hold(folder);
        if held == Err(Fault::Locked) && self.lock.is_lost(folder) {
            self.keep_if_displaced(folder)?;
        }
        held?;
        if self.is_due && self.keeping == Keeping::NoNames {
            folder::blank_names(folder, &mut self.lock)?;
        }
        Ok(())
    }

    /// If the folder was removed and another copy of the game has begun afresh in it, this run has
    /// the only copy of the earlier records. They wait in a file of their own.
    fn keep_if_displaced(&mut self, folder: &Path) -> Result<(), Fault> {
        let theirs = disk::read(&folder.join(STATE))?.and_then(|bytes| format::decode(&bytes).ok());
        if theirs.is_some_and(|theirs| !theirs.is_unrelated_to(&self.known)) {
            return Ok(());
        }
        let name = format!("{DISPLACED}-{}.toml", self.known.id.unwrap_or_default());
        let text = format::encode(&self.progress(), self.known.id)?;
        let fingerprint = fingerprint(text.as_bytes());
        if self.displaced.get(&name) != Some(&fingerprint) {
            disk::replace(&folder.join(&name), text.as_bytes())?;
            self.displaced.insert(name, fingerprint);
        }
        Ok(())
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
                // The records can be added together, but not the dashboard or one pair's matches.
                notices.push(Notice::Merged { kept_as: disk::keep_copy(folder, CHANGED, &bytes)? });
                let mut before = mem::take(&mut self.known.progress);
                if theirs.is_unrelated_to(&self.known) {
                    let all_of_ours = Edit::adding(mem::take(&mut before.records));
                    let unsaved = mem::replace(&mut self.unsaved, all_of_ours);
                    self.stage(unsaved);
                }
                self.outside_changes.push(OutsideChange { before, after: theirs.progress.clone() });
                (self.known, self.fingerprint) = (theirs, Some(fingerprint(&bytes)));
                Ok(Some(bytes))
            }
            Err(Unusable::Damaged(damage)) => {
                let kept_as = folder::set_aside(folder, name)?;
                notices.push(Notice::Recovered { kept_as, damage });
                Ok(None)
            }
            Err(Unusable::Fault(fault)) => Err(fault),
        }
    }

    fn write(
        &mut self,
        folder: &Path,
        old: Option<Vec<u8>>,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Fault> {
        let is_first = self.fingerprint.is_none();
        let id = if is_first { Some(Seed::default().0 as u32) } else { self.known.id };
        let progress = self.progress();
        let new = format::encode(&progress, id)?;
        disk::replace_after(&folder.join(STATE), new.as_bytes(), |target| {
            if self.unsaved.outdates_copies() {
                return folder::remove_copies(folder);
            }
            let last_good = folder.join(LAST_GOOD);
            let Some(old) = old else {
                let stand_in = disk::read(&last_good).ok().flatten();
                return stand_in.map_or(Ok(()), |old| self.keep_original(folder, &old, notices));
            };
            self.keep_original(folder, &old, notices)?;
            _ = fs::remove_file(&last_good);
            // A hard link costs no write, but FAT has none. The save matters more than its backup.
            if fs::hard_link(target, &last_good).is_err() {
                _ = disk::replace(&last_good, &old);
            }
            Ok(())
        })?;
        for name in mem::take(&mut self.displaced).into_keys() {
            _ = fs::remove_file(folder.join(name));
        }
        self.known = Save { progress, id, ..Save::default() };
        self.fingerprint = Some(fingerprint(new.as_bytes()));
        self.unsaved = Edit::default();
        Ok(())
    }

    /// Keeps a file that the game can't write again as it was.
    fn keep_original(
        &mut self,
        folder: &Path,
        bytes: &[u8],
        notices: &mut Vec<Notice>,
    ) -> Result<(), Fault> {
        if let Some(version) = self.known.old_version {
            disk::replace(&folder.join(format!("{OLD_VERSION}-{version}.toml")), bytes)?;
        }
        if let Some((line, name)) = self.known.changed_name.clone() {
            let kept_as = disk::keep_copy(folder, CHANGED, bytes)?;
            notices.push(Notice::NameChanged { kept_as, line, name });
            self.known.changed_name = None;
        }
        Ok(())
    }
}

pub fn is_locked(folder: &Path) -> bool {
    Lock::default().hold(folder) == Err(Fault::Locked)
}

fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}
