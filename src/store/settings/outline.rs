//! Finds the keys and values in a text that ought to be TOML, and where they stand.

use std::ops::Range;

use toml_edit::{Document, Item, Value};

use super::keys::Key;
use crate::store::fault::Fault;
use crate::store::nesting;

#[derive(Debug)]
pub struct Outline {
    /// From the top of the text down.
    pub entries: Vec<Entry>,
    /// Where one more pair can go without landing in a table.
    pub end_of_pairs: usize,
}

#[derive(Debug)]
pub struct Entry {
    pub line: u32,
    pub kind: Kind,
}

#[derive(Debug)]
pub enum Kind {
    /// `value` has lost its quotes, and `span` is where it stands with them.
    Pair {
        key: String,
        value: String,
        span: Range<usize>,
    },
    Table {
        name: String,
    },
    Broken,
}

impl Outline {
    pub fn of(text: &str) -> Result<Self, Fault> {
        nesting::check(text)?;
        let entries = match Document::parse(text) {
            Ok(document) => from_toml(&document),
            Err(_) => line_by_line(text),
        };
        Ok(Self { end_of_pairs: end_of_pairs(text, &entries), entries })
    }

    /// The value of `key` and its span. If it is set twice, the later one counts.
    pub fn find(&self, wanted: Key) -> Option<(&str, Range<usize>)> {
        self.entries.iter().rev().find_map(|entry| match &entry.kind {
            Kind::Pair { key, value, span } if Key::named(key) == Some(wanted) => {
                Some((value.as_str(), span.clone()))
            }
            _ => None,
        })
    }

    /// Whether it is not TOML and has no setting either: some other file under this name.
    pub fn is_something_else(&self) -> bool {
        self.entries.iter().any(|entry| matches!(entry.kind, Kind::Broken))
            && Key::ALL.into_iter().all(|key| self.find(key).is_none())
    }
}

fn from_toml(document: &Document<&str>) -> Vec<Entry> {
    let text = document.raw();
    let line_starts: Vec<_> = lines(text).map(|(start, _)| start).collect();
    let entry = |(name, item): (&str, &Item)| {
        let start = document.key(name)?.span()?.start;
        let line = line_starts.partition_point(|&line_start| line_start <= start) as u32;
        let Some(value) = item.as_value() else {
            return Some(Entry { line, kind: Kind::Table { name: name.into() } });
        };
        let span = value.span()?;
        let value = match value {
            Value::String(string) => unquote(string.value()).into(),
            Value::Integer(integer) => integer.value().to_string(),
            Value::Float(float) => float.value().to_string(),
            _ => text.get(span.clone())?.into(),
        };
        Some(Entry { line, kind: Kind::Pair { key: name.into(), value, span } })
    };
    let mut entries: Vec<_> = document.iter().filter_map(entry).collect();
    entries.sort_by_key(|entry| entry.line);
    entries
}

/// One slip makes a whole file invalid TOML, but it shouldn't cost the other settings.
fn line_by_line(text: &str) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut in_table = false;
    for (line, (start, content)) in (1..).zip(lines(text)) {
        match read_line(start, content) {
            None => {}
            Some(Kind::Pair { .. }) if in_table => {}
            Some(kind) => {
                in_table |= matches!(kind, Kind::Table { .. });
                entries.push(Entry { line, kind });
            }
        }
    }
    entries
}

/// Nothing for a blank line or a comment. No setting's value has a `#` in it.
fn read_line(start: usize, line: &str) -> Option<Kind> {
    let code = line.split_once('#').map_or(line, |(code, _)| code);
    let trimmed = code.trim_matches(is_blank);
    if trimmed.is_empty() {
        return None;
    }
    if let Some(name) = trimmed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return Some(Kind::Table { name: name.trim_matches(['[', ']']).into() });
    }
    let Some((key, rest)) = code.split_once('=').filter(|(key, _)| could_be_key(unquote(key)))
    else {
        return Some(Kind::Broken);
    };
    let value = rest.trim_matches(is_blank);
    let end = start + code.trim_end_matches(is_blank).len();
    let (key, span) = (unquote(key).into(), end - value.len()..end);
    Some(Kind::Pair { key, value: unquote(value).into(), span })
}

/// After the line of the last pair; failing that, before the first table; failing that, last.
fn end_of_pairs(text: &str, entries: &[Entry]) -> usize {
    let after_pair = |entry: &Entry| match &entry.kind {
        Kind::Pair { span, .. } => {
            Some(text[span.end..].find('\n').map_or(text.len(), |length| span.end + length + 1))
        }
        _ => None,
    };
    let before_first = || Some(lines(text).nth(entries.first()?.line as usize - 1)?.0);
    entries.iter().rev().find_map(after_pair).or_else(before_first).unwrap_or(text.len())
}

/// Each line, with the offset at which it starts.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive('\n').scan(0, |next, line| {
        let start = *next;
        *next += line.len();
        Some((start, line))
    })
}

fn could_be_key(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || " -_.–".contains(c))
}

/// Word processors curl quotes. The last four are how Windows-1252 spells them.
fn unquote(text: &str) -> &str {
    text.trim_matches(|c| is_blank(c) || "\"'“”„‘’‚«»\u{91}\u{92}\u{93}\u{94}".contains(c))
}

/// Includes the invisible characters that come along with pasted text.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}
