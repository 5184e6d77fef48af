//! `settings.toml`: forgiving to read, and changed one value at a time.

mod keys;
mod outline;
mod text;

use std::collections::BTreeMap;
use std::path::PathBuf;

use toml_edit::Value;

use super::fault::Fault;
use super::{Notice, disk};
use crate::session::Setting;
use keys::{Key, Values};
use outline::{Entry, Kind, Outline};
use text::Text;

const NAME: &str = "settings.toml";
const TEMPLATE: &str = include_str!("template.toml");
/// More would bury the first, which is often the cause of the rest.
const MOST_PROBLEMS: usize = 3;
const LONGEST_KEY_SHOWN: usize = 24;

#[derive(Debug, Default)]
pub struct SettingsFile {
    folder: Option<PathBuf>,
    unsaved: BTreeMap<Key, Value>,
    /// Why the file is being left alone, once the player has been told.
    refusal: Option<Fault>,
    is_unwritable: bool,
}

impl SettingsFile {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, ..Self::default() }
    }

    /// The values that can be understood, and the defaults for the rest.
    pub fn load(&mut self, languages: &[&'static str], notices: &mut Vec<Notice>) -> Values {
        let mut values = Values::default();
        match self.read().and_then(|text| interpret(&text.content, languages, &mut values)) {
            Ok(problems) => notices.extend(problems),
            Err(fault) => notices.extend(self.refuse(fault)),
        }
        values
    }

    pub fn stage(&mut self, setting: &Setting) {
        self.unsaved.extend([keys::spell(setting)]);
    }

    pub fn is_behind(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn outage(&self) -> Option<Notice> {
        self.is_unwritable.then_some(Notice::CannotSave)
    }

    /// Saves what is staged. If the disk is at fault it is kept for another try; if the file is,
    /// it is dropped, and the reason is returned the first time.
    pub fn flush(&mut self) -> Option<Notice> {
        if !self.is_behind() {
            return None;
        }
        let fault = self.save().err();
        self.is_unwritable = fault == Some(Fault::Unwritable);
        if self.is_unwritable {
            return None;
        }
        self.unsaved.clear();
        match fault {
            Some(fault) => self.refuse(fault),
            None => {
                self.refusal = None;
                None
            }
        }
    }

    fn refuse(&mut self, fault: Fault) -> Option<Notice> {
        (self.refusal.replace(fault) != Some(fault)).then(|| fault.about(NAME))
    }

    /// Starts from the file as it is now, because someone may have edited it since it was loaded.
    fn save(&self) -> Result<(), Fault> {
        let folder = self.folder.as_deref().ok_or(Fault::Unwritable)?;
        let mut text = self.read()?;
        let before = text.content.clone();
        for (&key, value) in &self.unsaved {
            text.content = with_value(&text.content, key, value)?;
        }
        if text.content == before {
            return Ok(());
        }
        disk::create_folder(folder)?;
        disk::replace(&folder.join(NAME), &text.encode())
    }

    fn read(&self) -> Result<Text, Fault> {
        let bytes = match &self.folder {
            Some(folder) => disk::read(&folder.join(NAME))?,
            None => None,
        };
        Text::decode(bytes.as_deref().unwrap_or(TEMPLATE.as_bytes()))
    }
}

/// Fills in `values`, and returns the first few problems.
fn interpret(
    text: &str,
    languages: &[&'static str],
    values: &mut Values,
) -> Result<Vec<Notice>, Fault> {
    let outline = Outline::of(text)?;
    let mut problems = Vec::new();
    for Entry { line, kind } in &outline.entries {
        let line = *line;
        let problem = match kind {
            Kind::Pair { key, value, .. } => match Key::named(key) {
                Some(key) => values.set(key, value, languages).err().map(|error| {
                    Notice::BadValue { line, key: key.name().into(), choices: error.choices }
                }),
                None => Some(unknown_key(line, key)),
            },
            Kind::Table { name } => Some(unknown_key(line, &format!("[{name}]"))),
            Kind::Broken => Some(Notice::BadLine { line }),
        };
        problems.extend(problem.filter(|_| problems.len() < MOST_PROBLEMS));
    }
    // What looks like a mistake may be right in a newer version.
    if is_newer(&outline) { Err(Fault::Newer) } else { Ok(problems) }
}

fn unknown_key(line: u32, key: &str) -> Notice {
    let key = key.chars().filter(|c| !c.is_control()).take(LONGEST_KEY_SHOWN).collect();
    Notice::UnknownKey { line, key, choices: Key::ALL.map(Key::name).join(", ") }
}

fn is_newer(outline: &Outline) -> bool {
    outline.find(Key::Version).is_some_and(|(version, _)| keys::is_newer(version))
}

/// The same text, but for the value of `key`.
fn with_value(text: &str, key: Key, value: &Value) -> Result<String, Fault> {
    let outline = Outline::of(text)?;
    if is_newer(&outline) {
        return Err(Fault::Newer);
    } else if outline.is_something_else() {
        return Err(Fault::Damaged);
    }
    let mut text = text.to_owned();
    if let Some((_, span)) = outline.find(key) {
        text.replace_range(span, &value.to_string());
    } else {
        let at = outline.end_of_pairs;
        let line_break = if at == 0 || text[..at].ends_with('\n') { "" } else { "\n" };
        text.insert_str(at, &format!("{line_break}{} = {value}\n", key.name()));
    }
    Ok(text)
}
