//! Reading with a limit, and writing so that a power cut leaves the old file or the new one.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::iter;
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::notice::{Fault, LARGEST_MIB};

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

/// UTF-8, unless a byte-order mark says UTF-16; and whether U+FFFD stands in for some bytes.
pub fn text_of(bytes: &[u8]) -> (String, bool) {
    let (text, _, is_lossy) = encoding_rs::UTF_8.decode(bytes);
    (text.into_owned(), is_lossy)
}

/// The names of the files in `folder`.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let files = entries.filter(|entry| entry.path().is_file());
    files.flat_map(|entry| entry.file_name().into_string()).collect()
}

/// Gives the file new contents, all or nothing.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    replace_after(path, bytes, |_| Ok(()))
}

/// The same, but `prepare` is given the old file once the new one is safely on disk beside it.
pub fn replace_after(
    path: &Path,
    bytes: &[u8],
    prepare: impl FnOnce(&Path) -> Result<(), Fault>,
) -> Result<(), Fault> {
    if bytes.len() > LARGEST {
        return Err(Fault::TooLarge);
    }
    let target = follow_links(path);
    let permissions = fs::metadata(&target).ok().map(|metadata| metadata.permissions());
    // A rename would replace even a read-only file, so check first.
    if permissions.as_ref().is_some_and(Permissions::readonly) {
        return Err(Fault::ReadOnly);
    }

    // Its name is fixed, so that power cuts can't leave a heap of drafts.
    let draft = TempPath::try_from_path(target.with_added_extension("new"))?;
    let mut file = File::create(&draft)?;
    if let Some(permissions) = permissions {
        // This fails on FAT, which has no permissions.
        _ = file.set_permissions(permissions);
    }
    file.write_all(bytes)?;
    sync(file)?;
    prepare(&target)?;
    draft.persist(&target).map_err(io::Error::from)?;
    sync_name(&target);
    Ok(())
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
fn sync(file: File) -> io::Result<()> {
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
        assert_eq!(replace(&folder.path().join("state"), b"text"), Ok(()));
    }
}
