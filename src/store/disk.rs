//! Reading with a limit, and writing so that a power cut leaves the old file or the new one.

use std::fs::{self, File, Metadata, Permissions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::iter;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use tempfile::TempPath;

use super::notice::{Fault, LARGEST_MIB};

/// The size limit, in bytes, of the settings file and of an older save.
pub const LARGEST: usize = LARGEST_MIB << 20;

/// ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION, which mean that another program has the file.
const IN_USE: &[i32] = if cfg!(windows) { &[32, 33] } else { &[] };
/// A rename onto a file that is in use may also give ERROR_ACCESS_DENIED.
const TARGET_IN_USE: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };
const RETRIES: u32 = 100;
const RETRY_PAUSE: Duration = Duration::from_millis(if cfg!(test) { 0 } else { 20 });

/// A file's length and modification time, which show that it has changed without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
}

impl Stamp {
    pub fn of(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().map(Self::from)
    }
}

impl From<Metadata> for Stamp {
    fn from(metadata: Metadata) -> Self {
        Self { length: metadata.len(), modified: metadata.modified().ok() }
    }
}

/// The whole file, or `None` if there is none.
pub fn read(path: &Path) -> Result<Option<Vec<u8>>, Fault> {
    read_up_to(path, LARGEST)
}

pub fn read_up_to(path: &Path, limit: usize) -> Result<Option<Vec<u8>>, Fault> {
    match read_past_limit(path, limit) {
        Ok(bytes) if bytes.len() > limit => Err(Fault::TooLarge),
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) => match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
            _ => Err(Fault::Unreadable(error.to_string())),
        },
    }
}

/// Stops one byte past the limit, which is enough to tell that a file is over it.
fn read_past_limit(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let (metadata, most) = (fs::metadata(path)?, (limit as u64).saturating_add(1));
    // Opening a pipe would wait for ever.
    if !metadata.is_file() {
        return Err(io::Error::other("Not a plain file"));
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(metadata.len().min(most).try_into().unwrap_or(usize::MAX))?;
    patiently(IN_USE, || File::open(path))?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Decodes `bytes` as UTF-8, or as UTF-16 if a byte-order mark says so. Also returns whether any
/// invalid bytes were replaced with U+FFFD.
pub fn text_of(bytes: &[u8]) -> (String, bool) {
    // A browser decodes a file before the game gets it. Leaving encoding_rs out of that build takes
    // 130 KB of tables out of the download.
    if cfg!(on_web) {
        return (String::from_utf8_lossy(bytes).into_owned(), false);
    }
    let (text, _, is_lossy) = encoding_rs::UTF_8.decode(bytes);
    (text.into_owned(), is_lossy)
}

/// The names of the files in `folder`.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let files = entries.filter(|entry| entry.path().is_file());
    files.flat_map(|entry| entry.file_name().into_string()).collect()
}

/// Appends to the file, creating it if needed. If the write fails partway, as on a full disk, the
/// file is truncated to its old length.
pub fn append(path: &Path, bytes: &[u8]) -> Result<Stamp, Fault> {
    let before = fs::metadata(path).ok();
    if before.as_ref().is_some_and(|metadata| metadata.permissions().readonly()) {
        return Err(Fault::ReadOnly);
    }
    // Seek to the end instead of using append mode, in which Windows can't truncate the file.
    let mut file = open_to_write(path)?;
    let end = file.seek(SeekFrom::End(0))?;
    if let Err(error) = file.write_all(bytes).and_then(|()| sync(&file)) {
        _ = file.set_len(end);
        return Err(error.into());
    }
    if before.is_none() {
        sync_name(&follow_links(path));
    }
    Ok(file.metadata()?.into())
}

/// Opens the file without truncating it, and creates it if needed.
pub fn open_to_write(path: &Path) -> io::Result<File> {
    patiently(IN_USE, || File::options().write(true).create(true).truncate(false).open(path))
}

/// Replaces the file's contents atomically.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<Stamp, Fault> {
    replace_after(path, bytes, || Ok(()))
}

/// Like [`replace`], but calls `prepare` once the new file is on disk and before it replaces the
/// old.
pub fn replace_after(
    path: &Path,
    bytes: &[u8],
    prepare: impl FnOnce() -> Result<(), Fault>,
) -> Result<Stamp, Fault> {
    let target = follow_links(path);
    let permissions = fs::metadata(&target).ok().map(|metadata| metadata.permissions());
    // A rename would replace even a read-only file, so check first.
    if permissions.as_ref().is_some_and(Permissions::readonly) {
        return Err(Fault::ReadOnly);
    }

    // The temporary file has a fixed name, so that repeated power cuts can't leave many of them.
    let mut draft = TempPath::try_from_path(target.with_added_extension("new"))?;
    let stamp = write_and_close(&draft, bytes, permissions)?;
    prepare()?;
    patiently(TARGET_IN_USE, || fs::rename(&draft, &target))?;
    draft.disable_cleanup(true);
    sync_name(&target);
    Ok(stamp)
}

fn write_and_close(
    path: &Path,
    bytes: &[u8],
    permissions: Option<fs::Permissions>,
) -> Result<Stamp, Fault> {
    let mut file = patiently(IN_USE, || File::create(path))?;
    if let Some(permissions) = permissions {
        // This fails on FAT, which has no permissions.
        _ = file.set_permissions(permissions);
    }
    file.write_all(bytes)?;
    sync(&file)?;
    Ok(file.metadata()?.into())
}

/// Retries `operation` for up to two seconds while it fails with one of the `passing` error codes.
/// On Windows, a virus scanner or a search indexer holds a file for a moment after each write.
fn patiently<T>(passing: &[i32], mut operation: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 0..RETRIES {
        match operation() {
            Err(error) if error.raw_os_error().is_some_and(|code| passing.contains(&code)) => {
                thread::sleep(RETRY_PAUSE)
            }
            result => return result,
        }
    }
    operation()
}

/// Writes `bytes` under an [`unused_name`], and returns that name.
pub fn keep_copy(folder: &Path, stem: &str, bytes: &[u8]) -> Result<String, Fault> {
    let name = unused_name(folder, stem, "toml");
    replace(&folder.join(&name), bytes).map(|_| name)
}

/// The first of `STEM-1.ENDING`, `STEM-2.ENDING` and so on that is not in `folder`.
pub fn unused_name(folder: &Path, stem: &str, ending: &str) -> String {
    let mut names = (1_u64..).map(|number| format!("{stem}-{number}.{ending}"));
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

/// Resolves symbolic links in `path`, even if the target doesn't exist yet. Renaming onto the link
/// itself would replace the link.
fn follow_links(path: &Path) -> PathBuf {
    /// A limit, because links can form a cycle.
    const LONGEST_CHAIN: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let chain = iter::successors(Some(path.to_owned()), follow);
    chain.take(LONGEST_CHAIN).last().unwrap_or_default()
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_that_is_in_use_is_tried_again() {
        let tries_until_done = |code, failures| {
            let mut tries = 0;
            let result = patiently(&[32], || {
                tries += 1;
                if tries > failures { Ok(()) } else { Err(io::Error::from_raw_os_error(code)) }
            });
            (result.is_ok(), tries)
        };
        assert_eq!(tries_until_done(32, 3), (true, 4));
        assert_eq!(tries_until_done(32, u32::MAX), (false, RETRIES + 1));
        assert_eq!(tries_until_done(2, 3), (false, 1));
    }

    #[test]
    fn a_file_that_cannot_be_synced_is_still_written() {
        let folder = tempfile::tempdir().unwrap();
        assert!(File::create("/dev/null").unwrap().sync_all().is_err());
        std::os::unix::fs::symlink("/dev/null", folder.path().join("state.new")).unwrap();
        assert_eq!(replace(&folder.path().join("state"), b"text").err(), None);
    }
}
