//! Progress to text and back.

use std::ops::Range;

use serde::Deserialize;
use toml::de::{DeTable, DeValue, Deserializer, Error};
use toml::{Spanned, Table, Value};

use super::schema::{State, VERSION};
use crate::session::{Name, Progress};
use crate::store::disk;
use crate::store::notice::{Damage, Fault, Flaw};
use crate::upstream;

const HEADING: &str = "# The game's progress. It rewrites this file; edit settings.toml instead.";
/// The last line. Without it, a file that was cut short could pass for one with fewer records.
const END: &str = "# end";

/// What a file holds.
#[derive(Debug, Default)]
pub struct Save {
    pub progress: Progress,
    /// Drawn when a save is begun from nothing, and kept from then on. Older releases drop it.
    pub id: Option<u32>,
    /// Its version, unless that is the one that the game writes.
    pub old_version: Option<u32>,
    pub predates_turns: bool,
    /// The line of the first name that the game could not take as it stood, and what it became.
    pub changed_name: Option<(u32, String)>,
}

impl Save {
    /// Whether it was begun from nothing, and so has none of the rounds in `earlier`.
    pub fn is_unrelated_to(&self, earlier: &Self) -> bool {
        self.id.is_some() && self.id != earlier.id
    }
}

/// Why a file gives no progress.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unusable {
    /// Nothing can be made of it, so it may be set aside.
    #[error(transparent)]
    Damaged(#[from] Damage),
    /// It may be sound, so it must be left alone.
    #[error(transparent)]
    Fault(#[from] Fault),
}

pub fn encode(progress: &Progress, id: Option<u32>) -> Result<String, Fault> {
    let state = Table::try_from(State::new(progress, id));
    let state = state.map_err(|error| Fault::Unwritable(error.to_string()))?;
    Ok(format!("{HEADING}\n{}\n{END}\n", laid_out("", &state)))
}

/// Gives each part a section, and each waiting match a line, where `toml` would give it twenty.
fn laid_out(path: &str, table: &Table) -> String {
    let (mut lines, mut sections) = (String::new(), String::new());
    for (key, value) in table {
        match value {
            Value::Table(part) if path.is_empty() || key == "lineup" => {
                sections += &format!("\n[{path}{key}]\n{}", laid_out(&format!("{key}."), part));
            }
            Value::Array(list) if list.first().is_some_and(Value::is_table) && path.is_empty() => {
                for part in list.iter().filter_map(Value::as_table) {
                    sections += &format!("\n[[{key}]]\n{}", laid_out(&format!("{key}."), part));
                }
            }
            Value::Array(list) if list.first().is_some_and(Value::is_table) => {
                let rows: String = list.iter().map(|row| format!("    {row},\n")).collect();
                lines += &format!("{key} = [\n{rows}]\n");
            }
            _ => lines += &format!("{key} = {value}\n"),
        }
    }
    lines + &sections
}

pub fn decode(bytes: &[u8]) -> Result<Save, Unusable> {
    let (text, is_lossy) = disk::text_of(bytes);
    decode_text(&text, is_lossy)
}

/// With `is_lossy`, U+FFFD stands in for bytes that were no text.
pub fn decode_text(text: &str, is_lossy: bool) -> Result<Save, Unusable> {
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    let at = |flaw, offset| Damage { line: line_at(text, offset), flaw };

    let document = DeTable::parse(text).map_err(|error| unparsable(text, &error))?;
    let root = document.get_ref();
    let version = root.get("version").and_then(|version| text[version.span()].parse().ok());
    if version > Some(u64::from(VERSION)) {
        return Err(Fault::Newer.into());
    }
    // The tables that there is one of for each person, and a list that each holds.
    let by_person: &[_] = match version {
        Some(3..) => &[("players", "tallies")],
        _ => &[("records", "tallies"), ("learning", "misses")],
    };
    let misspelt = by_person.iter().find_map(|(name, list)| misspelt(root, name, list));
    let missing = Some(by_person[0].0).filter(|&name| !root.contains_key(name));
    let changed_name = changed_name(root).map(|(offset, name)| (line_at(text, offset), name));
    let offset_of = |key| Some(root.get("match")?.get_ref().get(key)?.span().start);
    let [played, undone] = ["played", "undone"].map(|key| offset_of(key).unwrap_or_default());

    let state = State::deserialize(Deserializer::from(document));
    if !has_end(text) {
        let is_whole = state.is_ok() && missing.is_none();
        let flaw = if is_whole { Flaw::MissingKey(END.into()) } else { Flaw::CutShort };
        return Err(at(flaw, text.trim_end().len()).into());
    }
    if let Some(offset) = text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_lossy) {
        return Err(at(Flaw::NotToml("not UTF-8".into()), offset).into());
    }
    if let Some((name, offset)) = misspelt.filter(|_| version.is_some()) {
        return Err(at(Flaw::MissingKey(format!("[[{name}]]")), offset).into());
    }
    let state = state.map_err(|error| {
        let span = error.span().unwrap_or_default();
        match upstream::missing_key(&error) {
            Some(key) => at(Flaw::MissingKey(key.into()), span.start),
            None => at(Flaw::BadValue(key_at(text, span.clone()).into()), span.start),
        }
    })?;
    if let Some(name) = missing {
        return Err(at(Flaw::MissingKey(name.into()), 0).into());
    }
    let (id, old_version) = (state.id, Some(state.version).filter(|&version| version < VERSION));
    let predates_turns = state.predates_turns();
    let progress = state.into_progress().map_err(|impossible| {
        let offset = if impossible.is_undone { undone } else { played };
        at(Flaw::ImpossibleMove(impossible.cell.to_string()), offset)
    })?;
    Ok(Save { progress, id, old_version, predates_turns, changed_name })
}

fn unparsable(text: &str, error: &Error) -> Unusable {
    if upstream::is_too_deep(error) {
        return Fault::TooDeep.into();
    }
    let line = line_at(text, error.span().unwrap_or_default().start);
    let last_line = line_at(text, text.trim_end().len());
    if line >= last_line && !has_end(text) {
        return Damage { line: last_line, flaw: Flaw::CutShort }.into();
    }
    let words = text.lines().nth(line as usize - 1).unwrap_or_default();
    let unquoted = words.split('"').step_by(2).flat_map(str::chars);
    let stray = unquoted.take_while(|&c| c != '#').find(|c| !c.is_ascii() && !c.is_alphanumeric());
    // The rest of the message lists all that the parser would have accepted.
    let cause = error.message().split([',', '\n']).next().unwrap_or_default();
    let flaw = match stray {
        Some(char::REPLACEMENT_CHARACTER) => Flaw::NotToml("not UTF-8".into()),
        Some(stray) => Flaw::StrayCharacter(stray),
        None => Flaw::NotToml(cause.into()),
    };
    Damage { line, flaw }.into()
}

fn line_at(text: &str, offset: usize) -> u32 {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() as u32 + 1
}

/// Someone may have added lines after the end mark, or words to it.
fn has_end(text: &str) -> bool {
    let mut lines = text.lines().rev().map(|line| line.replace(char::is_whitespace, " "));
    lines.any(|line| format!("{} ", line.trim().to_lowercase()).starts_with(&format!("{END} ")))
}

/// Unknown keys are ignored, but someone's progress must not vanish without a word.
fn misspelt<'a>(root: &DeTable, name: &'a str, list: &str) -> Option<(&'a str, usize)> {
    let others = root.iter().filter(|(key, _)| key.get_ref() != name);
    let mut tables = others.filter_map(|(_, value)| value.get_ref().as_array()).flatten();
    Some((name, tables.find(|table| table.get_ref().get(list).is_some())?.span().start))
}

/// Where the first name is that is too long or has a control character, and what is left of it.
fn changed_name(table: &DeTable) -> Option<(usize, String)> {
    fn within(key: &str, value: &Spanned<DeValue>) -> Option<(usize, String)> {
        match value.get_ref() {
            DeValue::String(text) if key.ends_with("name") => {
                let name = Name::new(text);
                (name.as_str() != text.trim()).then(|| (value.span().start, name.as_str().into()))
            }
            DeValue::Array(list) => list.iter().find_map(|value| within(key, value)),
            DeValue::Table(table) => changed_name(table),
            _ => None,
        }
    }
    table.iter().find_map(|(key, value)| within(key.get_ref(), value))
}

/// The key whose value begins at `span`, or the name of the table that does.
fn key_at(text: &str, span: Range<usize>) -> &str {
    let before = text.get(..span.start).unwrap_or_default().trim_end();
    let around = before.strip_suffix('=').or(text.get(span)).unwrap_or_default();
    let mut words = around.rsplit(|c: char| !c.is_alphanumeric() && c != '-');
    words.find(|word| !word.is_empty()).unwrap_or_default()
}
