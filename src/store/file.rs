//! `records.jsonl`, which every running copy of the game appends to and reads back.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::disk::{self, Stamp};
use super::journal::{Findings, Journal, Method, Write};
use super::notice::Fault;
use super::old::files::{self as old_files, OldFiles};
use crate::records::Record;

pub const NAME: &str = "records.jsonl";
const LOCK: &str = "records.lock";
/// Wait at most five seconds for the lock. Another copy of the game holds it only while it writes.
const LOCK_TRIES: u32 = 500;
const LOCK_PAUSE: Duration = Duration::from_millis(if cfg!(test) { 1 } else { 10 });

#[derive(Debug)]
pub struct RecordsFile {
    folder: Option<PathBuf>,
    pub journal: Journal,
    /// The file's stamp when this process last read or wrote it.
    stamp: Option<Stamp>,
    pub old_files: OldFiles,
}

impl RecordsFile {
    pub fn new(folder: Option<PathBuf>, old_files: OldFiles) -> Self {
        Self { folder, journal: Journal::default(), stamp: None, old_files }
    }

    /// Reads whatever the folder holds, and leaves any writing to [`Self::sync`].
    pub fn load(&mut self, found: &mut Findings) -> Result<(), Fault> {
        let Some(folder) = self.folder.clone() else { return Ok(()) };
        // Carry on if locking fails: another copy that is stuck must not keep this one from
        // starting.
        let _lock = folder.join(NAME).exists().then(|| lock(&folder));
        let read = self.read_if_changed(&folder, found);
        self.old_files.load(&folder, &mut self.journal, found);
        read
    }

    /// Merges what other processes have written, then writes the records that the file lacks. With
    /// nothing to do, it costs two `stat` calls.
    pub fn sync(&mut self, found: &mut Findings) -> Result<(), Fault> {
        let has_news = self.folder.as_ref().is_some_and(|folder| {
            Stamp::of(&folder.join(NAME)) != self.stamp || self.old_files.has_news(folder)
        });
        if has_news || self.journal.has_work() { self.sync_and_import(None, found) } else { Ok(()) }
    }

    /// Syncs the file, and then writes either all of `import` or none of it.
    pub fn sync_and_import(
        &mut self,
        import: Option<Vec<Arc<Record>>>,
        found: &mut Findings,
    ) -> Result<(), Fault> {
        let folder = self.folder.clone().ok_or(Fault::NoHome)?;
        disk::create_folder(&folder)?;
        let _lock = lock(&folder)?;
        self.read_if_changed(&folder, found)?;
        self.old_files.poll(&folder, &mut self.journal, found);
        if let Some(write) = self.journal.next_write() {
            self.write(&folder, write, found)?;
        }
        self.old_files.put_away(&folder);
        import.map_or(Ok(()), |records| self.write(&folder, self.journal.import(records)?, found))
    }

    fn read_if_changed(&mut self, folder: &Path, found: &mut Findings) -> Result<(), Fault> {
        let path = folder.join(NAME);
        let stamp = Stamp::of(&path);
        if stamp != self.stamp {
            // Read with no size limit, so that the game never refuses a save that it wrote itself.
            self.journal.read(&disk::read_up_to(&path, usize::MAX)?.unwrap_or_default(), found)?;
            self.stamp = stamp;
        }
        Ok(())
    }

    fn write(&mut self, folder: &Path, write: Write, found: &mut Findings) -> Result<(), Fault> {
        let path = folder.join(NAME);
        let written = match write.method {
            Method::Append => disk::append(&path, &write.text),
            Method::Rewrite => disk::replace(&path, &write.text),
            Method::Purge => {
                self.old_files.keep_no_copy();
                old_files::remove_copies(folder).and_then(|()| disk::replace(&path, &write.text))
            }
        };
        self.journal.finish(write, written.is_ok(), found);
        self.stamp = Some(written?);
        Ok(())
    }
}

/// An exclusive lock on the save. The system releases it if the process dies.
struct Lock(File);

fn lock(folder: &Path) -> Result<Option<Lock>, Fault> {
    let path = folder.join(LOCK);
    // In a folder that can't be written, reading needs no lock and writing gives its own error.
    let Ok(file) = disk::open_to_write(&path).or_else(|_| File::open(&path)) else {
        return Ok(None);
    };
    for _ in 0..LOCK_TRIES {
        // Any other error means that this file system has no locks.
        if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Ok(Some(Lock(file)));
        }
        thread::sleep(LOCK_PAUSE);
    }
    Err(Fault::Locked)
}

impl Drop for Lock {
    /// Unlocks explicitly. Closing the file would not release the lock while a newly forked child
    /// process shares the descriptor.
    fn drop(&mut self) {
        _ = self.0.unlock();
    }
}
