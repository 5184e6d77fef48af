//! `state.toml`, the save of earlier releases. Versions 1 to 3 are read, and never written.

pub mod files;
mod migration;
mod schema;

use super::disk;
use super::notice::Damage;
use crate::records::Log;
use crate::records::Starter;
use schema::State;

pub const NAME: &str = "state.toml";
const LAST_VERSION: i64 = 3;
/// The marker on the last line. Without it, a truncated file could pass for one with fewer records.
const END: &str = "# end";

#[derive(Debug)]
pub struct OldSave {
    pub version: u32,
    pub log: Log,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unusable {
    Newer,
    /// The file has no valid `version`.
    NotASave(Damage),
    Damaged(Damage),
}

/// Converts an older save into records. The same bytes always give the same records, so a save can
/// safely be migrated any number of times.
///
/// Versions 1 and 2 did not save who starts: their match takes `default_starter` from the settings.
pub fn read(bytes: &[u8], default_starter: Starter) -> Result<OldSave, Unusable> {
    let (text, is_lossy) = disk::text_of(&bytes[..bytes.len().min(disk::LARGEST)]);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let at = |offset: usize, cause: &str| {
        let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() as u32 + 1;
        Damage { line, cause: cause.into() }
    };
    let version = text.lines().find_map(|line| {
        let table: toml::Table = line.trim().starts_with("version").then(|| line.parse())?.ok()?;
        table.get("version")?.as_integer()
    });
    let version = match version {
        Some(version @ 1..=LAST_VERSION) => version as u32,
        Some(1..) => return Err(Unusable::Newer),
        _ => return Err(Unusable::NotASave(at(0, "no version"))),
    };
    let damaged = |offset, cause: &str| Unusable::Damaged(at(offset, cause));
    if !has_end(&text) {
        return Err(damaged(text.trim_end().len(), "cut short"));
    }
    if let Some(offset) = text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_lossy) {
        return Err(damaged(offset, "not UTF-8"));
    }
    let state: State = toml::from_str(&text).map_err(|error| {
        // The rest of the message lists all that the parser would have accepted.
        let cause = error.message().split([',', '\n']).next().unwrap_or_default();
        damaged(error.span().unwrap_or_default().start, cause)
    })?;
    if state.players.is_none() && state.records.is_none() {
        return Err(damaged(0, "no players"));
    }
    Ok(OldSave { version, log: migration::into_log(state, version, default_starter) })
}

/// Whether `text` has the end marker, allowing for extra words or lines that someone added after
/// it.
fn has_end(text: &str) -> bool {
    let mut lines = text.lines().rev().map(|line| line.replace(char::is_whitespace, " "));
    lines.any(|line| format!("{} ", line.trim().to_lowercase()).starts_with(&format!("{END} ")))
}
