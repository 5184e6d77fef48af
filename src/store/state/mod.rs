//! `state.toml`: which copy to load, and when it is safe to replace.

mod format;
mod lock;
mod schema;
mod values;

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Notice;
use super::disk::{self, Draft};
use super::fault::Fault;
use crate::session::Progress;
use lock::Lock;

const STATE: &str = "state.toml";
/// What `state.toml` held before the last save.
const LAST_GOOD: &str = "state.last-good.toml";

#[derive(Debug, Default)]
pub struct StateFile {
    folder: Option<PathBuf>,
    lock: Lock,
    /// The fingerprint of what this run last loaded or saved.
    ours: Option<u64>,
    unsaved: Option<Arc<Progress>>,
    /// Outlasts later changes, until a save has cleared the last good copy too.
    records_cleared: bool,
    outage: Option<Notice>,
}

impl StateFile {
    /// Loads the progress. A second copy of the game gets no file to save it to.
    pub fn open(folder: Option<PathBuf>, notices: &mut Vec<Notice>) -> (Option<Self>, Progress) {
        let mut file = Self { folder: folder.clone(), ..Self::default() };
        let Some(folder) = folder else { return (Some(file), Progress::default()) };

        // A folder that can't be written is only news once there is something to save.
        _ = fs::create_dir_all(&folder);
        if file.lock.hold(&folder) == Err(Fault::Locked) {
            notices.push(Notice::SecondCopy);
            let peek = |name| read(&folder.join(name)).ok().flatten();
            let found = peek(STATE).or_else(|| peek(LAST_GOOD));
            return (None, found.map(|(progress, _)| progress).unwrap_or_default());
        }
        let progress = file.load(&folder, notices);
        (Some(file), progress)
    }

    fn load(&mut self, folder: &Path, notices: &mut Vec<Notice>) -> Progress {
        let mut kept_as = None;
        for name in [STATE, LAST_GOOD] {
            match read(&folder.join(name)) {
                Ok(None) => {}
                Ok(Some((progress, fingerprint))) => {
                    self.ours = Some(fingerprint);
                    notices.extend(kept_as.map(|kept_as| Notice::Recovered { kept_as }));
                    return progress;
                }
                Err(Fault::Damaged) => {
                    // In a read-only folder the bytes are kept where they are.
                    kept_as.get_or_insert(set_aside(folder, name).unwrap_or_else(|_| name.into()));
                }
                Err(fault) => {
                    self.outage = Some(fault.about(name));
                    break;
                }
            }
        }
        notices.extend(kept_as.map(|kept_as| Notice::StartedAfresh { kept_as }));
        notices.extend(self.outage());
        Progress::default()
    }

    pub fn stage(&mut self, progress: Arc<Progress>, records_cleared: bool) {
        self.unsaved = Some(progress);
        self.records_cleared |= records_cleared;
    }

    pub fn is_behind(&self) -> bool {
        self.unsaved.is_some()
    }

    /// Why progress is not being saved, if it isn't.
    pub fn outage(&self) -> Option<Notice> {
        self.outage.clone()
    }

    /// Saves what is staged, or keeps it for another try.
    pub fn flush(&mut self) {
        if let Some(progress) = self.unsaved.take() {
            self.outage = self.save(&progress).err().map(|fault| fault.about(STATE));
            self.unsaved = self.outage.is_some().then_some(progress);
        }
    }

    fn save(&mut self, progress: &Progress) -> Result<(), Fault> {
        let folder = self.folder.as_deref().ok_or(Fault::Unwritable)?;
        disk::create_folder(folder)?;
        self.lock.hold(folder)?;

        let old = self.make_way(folder, STATE)?;
        if self.ours.is_none() {
            self.make_way(folder, LAST_GOOD)?;
        }

        let new = format::encode(progress)?;
        let draft = Draft::write(&folder.join(STATE), new.as_bytes())?;
        let last_good = folder.join(LAST_GOOD);
        if let Some(old) = old {
            _ = fs::remove_file(&last_good);
            // A link costs no write, but FAT has none. Failing both is no reason not to save.
            if !self.records_cleared && fs::hard_link(draft.target(), &last_good).is_err() {
                _ = disk::replace(&last_good, &old);
            }
        }
        draft.commit()?;
        self.ours = Some(fingerprint(new.as_bytes()));

        if self.records_cleared {
            disk::replace(&last_good, new.as_bytes())?;
            self.records_cleared = false;
        }
        Ok(())
    }

    /// Makes sure that replacing a file loses nothing, and returns what it holds.
    fn make_way(&self, folder: &Path, name: &str) -> Result<Option<Vec<u8>>, Fault> {
        let Some(bytes) = disk::read(&folder.join(name))? else { return Ok(None) };
        if self.ours == Some(fingerprint(&bytes)) {
            return Ok(Some(bytes));
        }
        match format::decode(&bytes) {
            Ok(_) => Err(Fault::NotOurs),
            Err(Fault::Damaged) => set_aside(folder, name).map(|_| None),
            Err(fault) => Err(fault),
        }
    }
}

fn read(path: &Path) -> Result<Option<(Progress, u64)>, Fault> {
    let Some(bytes) = disk::read(path)? else { return Ok(None) };
    Ok(Some((format::decode(&bytes)?, fingerprint(&bytes))))
}

fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

/// Moves a damaged file to a name that is free, and returns that name.
fn set_aside(folder: &Path, name: &str) -> Result<String, Fault> {
    let mut names = (1..u32::MAX).map(|number| format!("state.damaged-{number}.toml"));
    let free = names.find(|name| !folder.join(name).exists()).ok_or(Fault::Unwritable)?;
    fs::rename(folder.join(name), folder.join(&free))?;
    Ok(free)
}
