//! Reading with a limit, and writing so that a power cut leaves the old file or the new one.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::iter;
use std::path::{Path, PathBuf};

use super::fault::Fault;

pub const LARGEST_MIB: usize = 4;
pub const LARGEST: usize = LARGEST_MIB << 20;

/// The whole file, or `None` if there is none.
pub fn read(path: &Path) -> Result<Option<Vec<u8>>, Fault> {
    match read_past_limit(path) {
        Ok(bytes) if bytes.len() > LARGEST => Err(Fault::TooLarge),
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) => match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
            _ => Err(Fault::Unreadable),
        },
    }
}

/// Stops one byte past the limit, which is enough to tell that a file is over it.
fn read_past_limit(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(ErrorKind::InvalidInput.into());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Gives the file new contents, all or nothing.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    Draft::write(path, bytes)?.commit()
}

/// A file's next contents, safely on disk beside it.
#[derive(Debug)]
pub struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    pub fn write(target: &Path, bytes: &[u8]) -> Result<Self, Fault> {
        if bytes.len() > LARGEST {
            return Err(Fault::TooLarge);
        }
        let target = follow_links(target);
        let permissions = fs::metadata(&target).ok().map(|metadata| metadata.permissions());
        // A rename would get round the flag, but whoever set it meant it.
        if permissions.as_ref().is_some_and(Permissions::readonly) {
            return Err(Fault::Unwritable);
        }

        let draft = Self { path: target.with_added_extension("new"), target };
        let mut file = File::create(&draft.path)?;
        file.write_all(bytes)?;
        if let Some(permissions) = permissions {
            // FAT has none to keep.
            _ = file.set_permissions(permissions);
        }
        file.sync_all()?;
        Ok(draft)
    }

    /// The file that it will replace.
    pub fn target(&self) -> &Path {
        &self.target
    }

    pub fn commit(self) -> Result<(), Fault> {
        fs::rename(&self.path, &self.target)?;
        sync_name(&self.target);
        Ok(())
    }
}

impl Drop for Draft {
    /// A draft that was not committed would only take up room on a full disk.
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}

/// Creates `folder` and any missing parents, to last.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<_> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
    fs::create_dir_all(folder)?;
    missing.into_iter().for_each(sync_name);
    Ok(())
}

/// A new name lasts only once its folder is synced. Windows and some file systems can't do that.
fn sync_name(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        _ = folder.sync_all();
    }
}

/// Where `path` leads, even if nothing is there yet. Renaming onto a link would break it.
fn follow_links(path: &Path) -> PathBuf {
    /// Links can form a circle.
    const LONGEST_CHAIN: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let chain = iter::successors(Some(path.to_owned()), follow);
    chain.take(LONGEST_CHAIN).last().unwrap_or_default()
}
