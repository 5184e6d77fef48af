//! Reading with a limit, and writing so that a power cut leaves the old file or the new one.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::iter;
use std::path::{Path, PathBuf};

use super::fault::{Fault, LARGEST_MIB};

pub const LARGEST: usize = LARGEST_MIB << 20;

/// The whole file, or `None` if there is none.
pub fn read(path: &Path) -> Result<Option<Vec<u8>>, Fault> {
    match read_past_limit(path) {
        Ok(bytes) if bytes.len() > LARGEST => Err(Fault::TooLarge),
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) => match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
            _ => Err(Fault::Unreadable(error.to_string())),
        },
    }
}

/// Stops one byte past the limit, which is enough to tell that a file is over it.
fn read_past_limit(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("Not a plain file"));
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
        // A rename would replace even a read-only file, so check first.
        if permissions.as_ref().is_some_and(Permissions::readonly) {
            return Err(Fault::ReadOnly);
        }

        let draft = Self { path: target.with_added_extension("new"), target };
        let mut file = File::create(&draft.path)?;
        file.write_all(bytes)?;
        if let Some(permissions) = permissions {
            // This fails on FAT, which has no permissions.
            _ = file.set_permissions(permissions);
        }
        sync(&file)?;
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

/// Writes `bytes` under an [`unused_name`], and returns that name.
pub fn keep_copy(folder: &Path, stem: &str, bytes: &[u8]) -> Result<String, Fault> {
    let name = unused_name(folder, stem);
    replace(&folder.join(&name), bytes).map(|()| name)
}

/// The first of `STEM-1.toml`, `STEM-2.toml` and so on that is not in `folder`.
pub fn unused_name(folder: &Path, stem: &str) -> String {
    let mut names = (1_u64..).map(|number| format!("{stem}-{number}.toml"));
    names.find(|name| !folder.join(name).exists()).unwrap_or_default()
}

/// Creates `folder` and any missing parents, so that they survive a power cut.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<_> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
    fs::create_dir_all(folder)?;
    missing.into_iter().for_each(sync_name);
    Ok(())
}

/// Waits until the file is on the disk. Where the file system can't do that, as with SMB on macOS,
/// an unsynced save is better than none.
fn sync(file: &File) -> io::Result<()> {
    #[cfg(unix)]
    const CANNOT_SYNC: &[i32] =
        &[libc::EINVAL, libc::ENOSYS, libc::ENOTSUP, libc::ENOTTY, libc::EOPNOTSUPP];
    /// ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    const CANNOT_SYNC: &[i32] = &[1, 50];

    match file.sync_all() {
        Err(error) if error.raw_os_error().is_some_and(|code| CANNOT_SYNC.contains(&code)) => {
            Ok(())
        }
        result => result,
    }
}

/// A new or renamed file survives a power cut only once its folder is synced. Windows and some
/// file systems can't sync a folder.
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

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_synced_is_still_written() {
        let folder = tempfile::tempdir().unwrap();
        assert!(File::create("/dev/null").unwrap().sync_all().is_err());
        std::os::unix::fs::symlink("/dev/null", folder.path().join("state.new")).unwrap();
        assert_eq!(Draft::write(&folder.path().join("state"), b"text").err(), None);
    }
}
