//! The files beside `state.toml`: the lock, and the copies that are kept.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use same_file::Handle;

use crate::store::disk;
use crate::store::notice::Fault;

pub const STATE: &str = "state.toml";
/// What `state.toml` held before the last save.
pub const LAST_GOOD: &str = "state.last-good.toml";
const LOCK: &str = "state.lock";

/// How the names of the other copies begin. A number follows.
pub const DAMAGED: &str = "state.damaged";
pub const CHANGED: &str = "state.changed";
pub const DISPLACED: &str = "state.displaced";
pub const OLD_VERSION: &str = "state.version";

/// The right to save in a folder. The system takes it back when the process dies.
#[derive(Debug, Default)]
pub struct Lock(Option<Handle>);

impl Lock {
    /// Takes the lock, or takes it anew if the folder was replaced since.
    pub fn hold(&mut self, folder: &Path) -> Result<(), Fault> {
        if self.0.is_some() && !self.is_lost(folder) {
            return Ok(());
        }
        let path = folder.join(LOCK);
        let writable = File::options().write(true).create(true).truncate(false).open(&path);
        let file = writable.or_else(|error| File::open(&path).map_err(|_| error))?;
        // Any other error means that this file system has no locks.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(Fault::Locked);
        }
        self.0 = Some(Handle::from_file(file)?);
        Ok(())
    }

    /// Whether it is held on a file that has been removed, and so keeps nobody out.
    pub fn is_lost(&self, folder: &Path) -> bool {
        self.0.is_some() && Handle::from_path(folder.join(LOCK)).ok() != self.0
    }
}

impl Drop for Lock {
    /// Closing is not enough while a child process that is just starting shares the file.
    fn drop(&mut self) {
        if let Some(handle) = &self.0 {
            _ = handle.as_file().unlock();
        }
    }
}

/// Moves a damaged file to a name that is free, and returns that name.
pub fn set_aside(folder: &Path, name: &str) -> Result<String, Fault> {
    let free = disk::unused_name(folder, DAMAGED);
    fs::rename(folder.join(name), folder.join(&free))?;
    Ok(free)
}

/// Whether the file is one of the numbered copies that begin with `stem`.
pub fn is_numbered(name: &str, stem: &str) -> bool {
    let number = || name.strip_prefix(stem)?.strip_prefix('-')?.strip_suffix(".toml");
    number().is_some_and(|number| number.parse::<u64>().is_ok())
}

/// Whether the game made this file as a copy of a save, or as the draft of one.
fn is_copy(name: &str) -> bool {
    let name = name.trim_end_matches(".new");
    let stems = [DAMAGED, CHANGED, DISPLACED, OLD_VERSION];
    name == LAST_GOOD || stems.iter().any(|stem| is_numbered(name, stem))
}

pub fn remove_copies(folder: &Path) -> Result<(), Fault> {
    let mut copies = disk::names_in(folder).into_iter().filter(|name| is_copy(name));
    Ok(copies.try_for_each(|name| fs::remove_file(folder.join(name)))?)
}

/// Empties the players' names in the save and in every copy of it. This goes by lines, because a
/// damaged file can't be parsed.
pub fn blank_names(folder: &Path, lock: &mut Lock) -> Result<(), Fault> {
    let blanked = |line: &[u8]| {
        let keys = ["first-name", "second-name", "computer-name", "friend-name"];
        let key = keys.iter().find(|key| line.starts_with(key.as_bytes()));
        key.map_or_else(|| line.to_vec(), |key| format!("{key} = \"\"\n").into())
    };
    let mut names = disk::names_in(folder);
    names.retain(|name| is_copy(name) || name.trim_end_matches(".new") == STATE);
    for path in names.iter().map(|name| folder.join(name)) {
        let Ok(Some(old)) = disk::read(&path) else { continue };
        let lines = old.split_inclusive(|byte| b"\r\n".contains(byte));
        let new: Vec<u8> = lines.flat_map(blanked).collect();
        if new != old {
            lock.hold(folder)?;
            disk::replace(&path, &new)?;
        }
    }
    Ok(())
}
