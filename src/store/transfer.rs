//! The files that a save is exported to and imported from, on a desktop or a panel.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk;
use super::notice::Fault;
use super::text::{LARGEST_IMPORT, read_import};
use crate::session::{NotImported, SaveFile};

/// A file that is over the limit is refused without being read.
pub fn read(path: &Path) -> Result<SaveFile, NotImported> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.len() > LARGEST_IMPORT as u64 => {
            return Err(NotImported::TooLarge);
        }
        Ok(_) => {}
        Err(error) => return Err(NotImported::Unreadable(error.to_string())),
    }
    match disk::read_up_to(path, LARGEST_IMPORT) {
        Ok(bytes) => read_import(&bytes.unwrap_or_default()),
        Err(Fault::Unreadable(cause)) => Err(NotImported::Unreadable(cause)),
        Err(_) => Err(NotImported::TooLarge),
    }
}

/// Writes an export, atomically replacing any existing file. A device or a pipe is written to
/// directly.
pub fn write(path: &Path, export: &[u8]) -> Result<(), Fault> {
    if path.exists() && !path.is_file() {
        return Ok(fs::write(path, export)?);
    }
    disk::replace(path, export).map(drop)
}

/// Writes a new file where a browser would put a download, and returns its path.
pub fn download(export: &[u8]) -> Result<PathBuf, Fault> {
    // On Linux, `download_dir` knows of no folder unless `user-dirs.dirs` names one.
    let usual = dirs::home_dir().map(|home| home.join("Downloads"));
    let mut folders = [dirs::download_dir(), usual, dirs::home_dir()].into_iter().flatten();
    let folder = folders.find(|folder| folder.is_dir()).ok_or(Fault::NoHome)?;
    let path = folder.join(disk::unused_name(&folder, "tic-tac-toe", "jsonl"));
    write(&path, export).map(|()| path)
}
