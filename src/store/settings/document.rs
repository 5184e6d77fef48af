//! The text of `settings.toml`: what it sets, and how to change one value in it.

use std::ops::Range;

use toml_edit::Value;

use super::keys::{self, Key, Offered, Values};
use super::outline::{self, Entry, Kind};
use crate::store::Notice;

/// More would bury the first, which is often the cause of the rest.
const MOST_PROBLEMS: usize = 3;
const LONGEST_WORD_SHOWN: usize = 24;

pub struct Document {
    text: String,
    entries: Vec<Entry>,
}

impl Document {
    pub fn new(text: String) -> Self {
        Self { entries: outline::entries(&text), text }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_newer(&self) -> bool {
        self.find(Key::Version).is_some_and(|(version, _)| keys::is_newer(version))
    }

    /// The values that can be understood, with the defaults for the rest; and the first problems.
    pub fn interpret(&self, offered: &Offered) -> (Values, Vec<Notice>) {
        let (mut values, mut problems) = (Values::default(), Vec::new());
        for &Entry { line, ref kind, .. } in &self.entries {
            let problem = match kind {
                Kind::Pair { key, value, .. } => match Key::named(key) {
                    Some(key) => (values.set(key, value, offered).err())
                        .map(|error| bad_value(line, key, value, error.choices)),
                    None => Some(unknown_key(line, key, offered)),
                },
                Kind::Table { name } => Some(unknown_key(line, &format!("[{name}]"), offered)),
                Kind::Broken => Some(Notice::BadLine { line }),
            };
            problems.extend(problem.filter(|_| problems.len() < MOST_PROBLEMS));
        }
        (values, problems)
    }

    /// The same text, but for the value of `key`.
    pub fn with_value(&self, key: Key, value: &Value) -> Self {
        let mut text = self.text.clone();
        if let Some((_, span)) = self.find(key) {
            text.replace_range(span, &value.to_string());
        } else {
            let end =
                ["\r\n", "\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
            let at = self.place_for_a_new_key();
            let before = if at == 0 || text[..at].ends_with(['\n', '\r']) { "" } else { end };
            text.insert_str(at, &format!("{before}{} = {value}{end}", key.name()));
        }
        Self::new(text)
    }

    /// The value of `wanted` and its span. If it is set twice, the later one counts.
    fn find(&self, wanted: Key) -> Option<(&str, Range<usize>)> {
        self.entries.iter().rev().find_map(|entry| match &entry.kind {
            Kind::Pair { key, value, span } if Key::named(key) == Some(wanted) => {
                Some((value.as_str(), span.clone()))
            }
            _ => None,
        })
    }

    /// After the last pair; failing that, before the first table; failing that, at the end.
    fn place_for_a_new_key(&self) -> usize {
        let mut entries = self.entries.iter();
        let last_pair = entries.clone().rfind(|entry| matches!(entry.kind, Kind::Pair { .. }));
        let first_table = entries.find(|entry| matches!(entry.kind, Kind::Table { .. }));
        (last_pair.map(|pair| pair.span.end))
            .or(first_table.map(|table| table.span.start))
            .unwrap_or(self.text.len())
    }
}

fn bad_value(line: u32, key: Key, value: &str, choices: String) -> Notice {
    match key {
        Key::Theme if !value.is_empty() => {
            Notice::UnknownTheme { line, name: shown(value), choices }
        }
        _ => Notice::BadValue { line, key: key.name().into(), choices },
    }
}

fn unknown_key(line: u32, key: &str, offered: &Offered) -> Notice {
    let for_venues = Key::FOR_VENUES.into_iter().filter(|_| offered.is_kiosk);
    let names: Vec<_> = Key::COMMON.into_iter().chain(for_venues).map(Key::name).collect();
    Notice::UnknownKey { line, key: shown(key), choices: names.join(", ") }
}

fn shown(word: &str) -> String {
    word.chars().filter(|c| !c.is_control()).take(LONGEST_WORD_SHOWN).collect()
}
