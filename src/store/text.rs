//! The save as text: JSON Lines, with a heading and then a record to a line. An export is the same.

use std::sync::Arc;

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use super::notice::Fault;
use super::{disk, old};
use crate::records::{Body, Id, Log, Record, Starter};
use crate::session::{LARGEST_IMPORT_MIB, NotImported, SaveFile};

/// Versions 1 to 3 were `state.toml`.
const VERSION: u64 = 4;
pub const LARGEST_IMPORT: usize = LARGEST_IMPORT_MIB << 20;

#[derive(Serialize, Deserialize)]
struct Heading {
    #[serde(rename = "tic-tac-toe")]
    version: u64,
    /// The text of `settings.toml`. Only an export has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    settings: Option<String>,
}

/// A line that is damaged, or is of a kind that this release doesn't know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnreadLine {
    pub number: u32,
    pub bytes: Vec<u8>,
}

/// What a save's text holds.
#[derive(Debug, Default)]
pub struct Contents {
    pub log: Log,
    /// How many lines are records, outdated ones included.
    pub lines: usize,
    /// The ids of all players and friends whose name is on some line, even an outdated one.
    pub named: Vec<Id>,
    pub unread: Vec<UnreadLine>,
    pub has_heading: bool,
    /// Whether an editor has saved the file as UTF-16, which can't have UTF-8 appended to it.
    pub is_utf16: bool,
    settings: Option<String>,
}

/// Fails only if the save is from a newer version of the game.
pub fn parse(bytes: &[u8]) -> Result<Contents, Fault> {
    // With no byte-order mark the bytes stay as they are, so that a damaged line can be kept whole.
    let encoding = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let decoded = encoding.map(|_| disk::text_of(bytes).0);
    let text = decoded.as_deref().map_or(bytes, str::as_bytes);
    let is_utf16 = encoding.is_some_and(|encoding| encoding != encoding_rs::UTF_8);

    let (mut contents, mut next_number) = (Contents { is_utf16, ..Contents::default() }, 1);
    for line in text.split_inclusive(|&byte| byte == b'\n' || byte == b'\r') {
        let number = next_number;
        next_number += u32::from(line.ends_with(b"\n"));
        let line = line.trim_ascii();
        if line.is_empty() {
            continue;
        }
        if let Some(record) = Record::from_line(line) {
            if matches!(record.body, Body::Player(_) | Body::Friend(_)) {
                contents.named.push(record.id);
            }
            contents.lines += 1;
            contents.log.add(&Arc::new(record));
        } else if let Ok(Heading { version, settings }) = serde_json::from_slice(line) {
            if version > VERSION {
                return Err(Fault::Newer);
            }
            (contents.has_heading, contents.settings) = (true, settings);
        } else {
            contents.unread.push(UnreadLine { number, bytes: line.into() });
        }
    }
    Ok(contents)
}

pub fn heading(settings: Option<String>) -> Vec<u8> {
    let mut text = serde_json::to_vec(&Heading { version: VERSION, settings }).unwrap_or_default();
    text.push(b'\n');
    text
}

/// Appends a line for each record, oldest first.
pub fn write_lines<'a>(records: impl Iterator<Item = &'a Arc<Record>>, text: &mut Vec<u8>) {
    let mut records = Vec::from_iter(records);
    records.sort_by_key(|record| (record.at, record.id));
    records.into_iter().for_each(|record| record.write_line(text));
}

/// The full text of a save, or of an export if `settings` is given.
pub fn print(log: &Log, unread: &[UnreadLine], settings: Option<String>) -> Vec<u8> {
    let mut text = heading(settings);
    unread.iter().for_each(|line| text.extend(line.bytes.iter().chain(b"\n")));
    write_lines(log.iter(), &mut text);
    text
}

/// Reads a save or an export of any version.
pub fn read_import(bytes: &[u8]) -> Result<SaveFile, NotImported> {
    if bytes.len() > LARGEST_IMPORT {
        return Err(NotImported::TooLarge);
    }
    let Contents { log, lines, unread, has_heading, settings, .. } =
        parse(bytes).map_err(|_| NotImported::Newer)?;
    if has_heading || lines > 0 {
        return Ok(SaveFile { log, settings, unread_lines: unread.len() });
    }

    match old::read(bytes, Starter::default()) {
        Ok(save) => Ok(SaveFile { log: save.log, settings: None, unread_lines: 0 }),
        Err(old::Unusable::Newer) => Err(NotImported::Newer),
        Err(old::Unusable::NotASave(_)) => Err(NotImported::NotASave),
        Err(old::Unusable::Damaged(damage)) => Err(NotImported::Damaged(damage.to_string())),
    }
}
