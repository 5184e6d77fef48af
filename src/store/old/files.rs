//! Migrates the save files that earlier releases left in the data folder, then renames or deletes
//! them.

use std::fs;
use std::path::Path;

use super::{NAME, Unusable};
use crate::records::Starter;
use crate::store::disk::{self, Stamp};
use crate::store::journal::{Findings, Journal};
use crate::store::notice::{Fault, Notice};

/// The backup of `state.toml` from before its last write.
const LAST_GOOD: &str = "state.last-good.toml";
/// The name prefixes of numbered files. A `state.displaced` file holds records that had not been
/// merged into the save yet.
const DISPLACED: &str = "state.displaced";
const DAMAGED: &str = "state.damaged";
const VERSION: &str = "state.version";
const CHANGED: &str = "state.changed";

#[derive(Debug, Default)]
pub struct OldFiles {
    default_starter: Starter,
    /// The stamp of `state.toml` when it was last checked, so that a damaged file is read only once.
    seen: Option<Stamp>,
    /// The files that have been migrated into the journal. They are put away once their records are
    /// saved.
    taken: Vec<Taken>,
}

#[derive(Debug)]
struct Taken {
    name: String,
    stamp: Option<Stamp>,
    /// The name to keep the file under, as a backup for going back to an earlier release.
    keep_as: Option<String>,
}

impl OldFiles {
    pub fn new(default_starter: Starter) -> Self {
        Self { default_starter, ..Self::default() }
    }

    pub fn has_news(&self, folder: &Path) -> bool {
        !self.taken.is_empty()
            || Stamp::of(&folder.join(NAME)).is_some_and(|it| Some(it) != self.seen)
    }

    /// Migrates the old files at startup. The last good copy is used if `state.toml` is damaged or
    /// missing.
    pub fn load(&mut self, folder: &Path, journal: &mut Journal, found: &mut Findings) {
        self.seen = Stamp::of(&folder.join(NAME));
        for name in [NAME, LAST_GOOD] {
            if !self.taken.is_empty() {
                let stamp = Stamp::of(&folder.join(name));
                self.taken.push(Taken { name: name.into(), stamp, keep_as: None });
            } else if let Err(mut notice) = self.take(folder, name, true, journal, found) {
                if let Notice::OldSaveDamaged { kept_as, .. } = &mut notice {
                    // Move the damaged file aside. In a read-only folder it keeps its name.
                    let free = disk::unused_name(folder, DAMAGED, "toml");
                    if fs::rename(folder.join(name), folder.join(&free)).is_ok() {
                        *kept_as = free;
                    }
                }
                found.notices.push(notice);
            }
        }
        for name in disk::names_in(folder).iter().filter(|name| is_numbered(name, DISPLACED)) {
            let taken = self.take(folder, name, false, journal, found);
            found.notices.extend(taken.err());
        }
    }

    /// Migrates a `state.toml` that appears or changes while the game runs. A damaged file is left
    /// in place, since it may be only half copied.
    pub fn poll(&mut self, folder: &Path, journal: &mut Journal, found: &mut Findings) {
        let stamp = Stamp::of(&folder.join(NAME));
        if std::mem::replace(&mut self.seen, stamp) != stamp {
            let taken = self.take(folder, NAME, true, journal, found);
            found.notices.extend(taken.err());
        }
    }

    fn take(
        &mut self,
        folder: &Path,
        name: &str,
        keeps_a_copy: bool,
        journal: &mut Journal,
        found: &mut Findings,
    ) -> Result<(), Notice> {
        let (path, file) = (folder.join(name), name.to_owned());
        let stamp = Stamp::of(&path);
        let not_read = |fault| Notice::OldSaveNotRead { file: name.into(), fault };
        let Some(bytes) = disk::read(&path).map_err(not_read)? else { return Ok(()) };
        let save = super::read(&bytes, self.default_starter).map_err(|why| match why {
            Unusable::Newer => not_read(Fault::Newer),
            Unusable::NotASave(damage) | Unusable::Damaged(damage) => {
                Notice::OldSaveDamaged { kept_as: file.clone(), damage }
            }
        })?;
        journal.add_old_save(&save.log, found);
        let keep_as = keeps_a_copy.then(|| format!("{VERSION}-{}.toml", save.version));
        self.taken.push(Taken { name: file, stamp, keep_as });
        Ok(())
    }

    pub fn keep_no_copy(&mut self) {
        self.taken.iter_mut().for_each(|taken| taken.keep_as = None);
    }

    /// Renames or deletes the migrated files. If that fails, the file is harmlessly migrated again
    /// at the next launch.
    pub fn put_away(&mut self, folder: &Path) {
        for Taken { name, stamp, keep_as } in self.taken.drain(..) {
            let path = folder.join(name);
            if Stamp::of(&path) != stamp {
                continue;
            }
            let moved = match keep_as {
                // The backup of another save must not be overwritten.
                Some(copy)
                    if fs::read(folder.join(&copy))
                        .is_ok_and(|old| Some(old) != fs::read(&path).ok()) =>
                {
                    fs::rename(&path, folder.join(disk::unused_name(folder, CHANGED, "toml")))
                }
                Some(copy) => fs::rename(&path, folder.join(copy)),
                None => fs::remove_file(&path),
            };
            if moved.is_ok() {
                self.seen.take_if(|seen| Some(*seen) == stamp);
            }
        }
    }

    /// Whether any file of an earlier release is in the folder.
    pub fn are_any_in(&self, folder: &Path) -> bool {
        !self.taken.is_empty() || disk::names_in(folder).iter().any(|name| is_copy(name))
    }
}

fn is_numbered(name: &str, stem: &str) -> bool {
    let number = || name.strip_prefix(stem)?.strip_prefix('-')?.strip_suffix(".toml");
    number().is_some_and(|number| number.parse::<u64>().is_ok())
}

/// Whether `name` is a backup or a temporary file that the game made of an older save.
fn is_copy(name: &str) -> bool {
    let is_draft = name.starts_with("state.") && name.ends_with(".toml.new");
    is_draft || [DAMAGED, CHANGED, VERSION].iter().any(|stem| is_numbered(name, stem))
}

pub fn remove_copies(folder: &Path) -> Result<(), Fault> {
    let mut copies = disk::names_in(folder).into_iter().filter(|name| is_copy(name));
    Ok(copies.try_for_each(|name| fs::remove_file(folder.join(name)))?)
}
