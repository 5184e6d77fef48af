use std::fs::{File, TryLockError};
use std::path::Path;

use crate::store::fault::Fault;

const NAME: &str = "state.lock";

/// The right to save in a folder. The system takes it back when the process dies.
#[derive(Debug, Default)]
pub struct Lock(Option<File>);

impl Lock {
    /// Takes the lock, or takes it anew if the folder was replaced since.
    pub fn hold(&mut self, folder: &Path) -> Result<(), Fault> {
        let path = folder.join(NAME);
        let writable = File::options().write(true).create(true).truncate(false).open(&path);
        let file = writable.or_else(|_| File::open(&path))?;
        match file.try_lock() {
            Ok(()) => self.0 = Some(file),
            Err(TryLockError::WouldBlock) if self.0.is_none() => return Err(Fault::Locked),
            // It is ours already, or this file system has no locks.
            Err(_) => {}
        }
        Ok(())
    }
}

impl Drop for Lock {
    /// Closing is not enough while a child process that is just starting shares the file.
    fn drop(&mut self) {
        if let Some(file) = &self.0 {
            _ = file.unlock();
        }
    }
}
