//! Reads `settings.toml`, tolerating mistakes, and edits it one value at a time.

mod outline;

use std::collections::BTreeMap;
use std::mem;
use std::path::{Path, PathBuf};

use toml::Value;

use super::disk::{self, Stamp};
use super::notice::{Fault, Notice, Outage};
use crate::options::settings::{Offered, Reading, Row, Setting, TABLE, VERSION};
use crate::options::values::{BadValue, same_words};
use outline::{Entry, Pair, entries};

pub const NAME: &str = "settings.toml";
/// A copy of the last settings that had no mistake. Only the card image keeps one.
const LAST_GOOD: &str = "settings.good.toml";
/// Lower-case names that the file may get by mistake, when an editor adds an extension or the
/// desktop hides one.
const MISNOMERS: [&str; 4] = ["settings.toml.txt", "settings.toml.toml", "settings.txt", NAME];
const HEADING: &str = "\
# Settings for tic-tac-toe. A flag on the command line beats this file.
# A change on the settings screen rewrites that one value and keeps everything else.
";
/// The most problems to report. More would bury the first, which is often the cause of the rest.
const MOST_PROBLEMS: usize = 3;
/// A kiosk reports more, since it may take a restart to find out whether each one is mended.
const MOST_PROBLEMS_IN_A_KIOSK: usize = 20;
const LONGEST_WORD_SHOWN: usize = 24;

/// What the file said when it was last read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SettingsText {
    text: String,
    /// Why the file could not be read, if the player should be told.
    obstacle: Option<Notice>,
    last_good: String,
}

impl From<String> for SettingsText {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl SettingsText {
    pub fn read(folder: Option<&Path>) -> Self {
        let Some(folder) = folder else { return Self::default() };
        let last_good = disk::read(&folder.join(LAST_GOOD)).unwrap_or_default();
        let (last_good, _) = disk::text_of(&last_good.unwrap_or_default());
        let obstacle = match read(folder) {
            Ok(Some((text, _))) => return Self { text, obstacle: None, last_good },
            Ok(None) => (disk::names_in(folder).into_iter())
                .find(|name| MISNOMERS.contains(&&*name.to_lowercase()))
                .map(|found| Notice::SettingsMisnamed { found }),
            Err(fault) => Some(Notice::NotSaving(fault.about(NAME))),
        };
        Self { text: String::new(), obstacle, last_good }
    }

    /// The values that can be understood, with the defaults for the rest. If there is a mistake, the
    /// last good values take the place of the defaults, since a misspelt key could be any of them.
    pub fn interpret<'a>(&self, offered: &'a Offered, notices: &mut Vec<Notice>) -> Reading<'a> {
        let blank = || {
            let mut reading =
                Reading { settings: <_>::default(), startup: <_>::default(), offered };
            entries(&offered.presets).iter().for_each(|entry| _ = take(entry, &mut reading));
            reading
        };
        let most = if offered.is_kiosk { MOST_PROBLEMS_IN_A_KIOSK } else { MOST_PROBLEMS };
        let (mut reading, last_good) = (blank(), entries(&self.last_good));
        let (entries, mut problems) = (entries(&self.text), Vec::from_iter(self.obstacle.clone()));
        for entry in &entries {
            let problem = take(entry, &mut reading).err();
            problems.extend(problem.filter(|_| problems.len() < most));
        }
        if !problems.is_empty() && !last_good.is_empty() {
            reading = blank();
            last_good.iter().chain(&entries).for_each(|entry| _ = take(entry, &mut reading));
        }
        // What looks like a mistake may be right in a newer version.
        if is_newer(&entries) {
            problems = vec![Notice::NotSaving(Fault::Newer.about(NAME))];
        }
        notices.extend(problems);
        reading
    }

    /// Replaces this text with `newer`, and returns the settings that changed.
    pub fn update(
        &mut self,
        newer: Self,
        offered: &Offered,
        notices: &mut Vec<Notice>,
    ) -> Vec<Setting> {
        if newer.text == self.text || newer.obstacle.is_some() {
            return Vec::new();
        }
        let before = self.interpret(offered, &mut Vec::new()).settings;
        *self = newer;
        before.changes_to(&self.interpret(offered, notices).settings)
    }

    /// Applies a change made by this process, so that it is not later mistaken for an outside
    /// change.
    pub fn set(&mut self, setting: &Setting) {
        self.text = with(Some(mem::take(&mut self.text)).filter(|it| !it.is_empty()), setting);
    }

    /// The text for an export, without the staff's PIN and the settings that suit only this screen.
    pub fn portable(&self) -> Option<String> {
        let is_local = |pair: &Pair| {
            ["rotate", "scale", "staff-pin"].iter().any(|key| same_words(key, &pair.key))
        };
        let mut text = self.text.clone();
        for entry in entries(&self.text).iter().rev() {
            if let Some(pair) = entry.pair.as_ref().filter(|pair| is_local(pair)) {
                let start = text[..pair.span.start].rfind(['\n', '\r']).map_or(0, |end| end + 1);
                text.replace_range(start..entry.end, "");
            }
        }
        Some(text).filter(|text| !text.is_empty())
    }
}

fn take(&Entry { line, ref pair, .. }: &Entry, reading: &mut Reading) -> Result<(), Notice> {
    let Pair { key, value, .. } = pair.as_ref().ok_or(Notice::BadLine { line })?;
    let Some(row) = TABLE.iter().find(|row| same_words(row.key(), key)) else {
        let rows = TABLE.iter().filter(|row| row.comment.is_some() || reading.offered.is_kiosk);
        let choices = rows.map(Row::key).collect::<Vec<_>>().join(", ");
        return Err(Notice::UnknownKey { line, key: shown(key), choices });
    };
    let key = row.key().to_owned();
    (row.read)(reading, value).map_err(|refusal| match refusal {
        BadValue::Ambiguous => Notice::AmbiguousNumber { line, key },
        BadValue::NotAmong(choices) if key == "theme" && !value.is_empty() => {
            Notice::UnknownTheme { line, name: shown(value), choices }
        }
        BadValue::NotAmong(choices) => Notice::BadValue { line, key, choices },
    })
}

fn shown(word: &str) -> String {
    word.chars().filter(|c| !c.is_control()).take(LONGEST_WORD_SHOWN).collect()
}

/// Saves the settings that are changed on screen, and polls for changes made by other programs.
#[derive(Debug)]
pub struct SettingsFile {
    folder: Option<PathBuf>,
    offered: Offered,
    /// The file's text as this process's session last knew it.
    known: SettingsText,
    stamp: Option<Stamp>,
    unsaved: BTreeMap<&'static str, Value>,
}

impl SettingsFile {
    pub fn new(folder: Option<PathBuf>, known: SettingsText, offered: Offered) -> Self {
        Self { folder, offered, known, stamp: None, unsaved: BTreeMap::new() }
    }

    pub fn stage(&mut self, setting: Setting) {
        self.unsaved.extend([setting.spelling()]);
    }

    /// Creates the file from an import's settings, unless it already exists.
    pub fn create(&self, text: &str) {
        if let Some(folder) = self.folder.as_ref().filter(|folder| !folder.join(NAME).exists()) {
            _ = disk::create_folder(folder)
                .map(|()| disk::replace(&folder.join(NAME), text.as_bytes()));
        }
    }

    /// The settings that other programs have changed since the last poll. A missing file changes
    /// nothing, since an editor may be in the middle of replacing it.
    pub fn poll(&mut self, notices: &mut Vec<Notice>) -> Vec<Setting> {
        let stamp = self.folder.as_ref().and_then(|folder| Stamp::of(&folder.join(NAME)));
        if stamp.is_none() || mem::replace(&mut self.stamp, stamp) == stamp {
            return Vec::new();
        }
        let stored = SettingsText::read(self.folder.as_deref());
        let mut changes = self.known.update(stored, &self.offered, notices);
        changes.retain(|setting| !self.unsaved.contains_key(setting.spelling().0));
        changes
    }

    /// Saves what is staged, or keeps it for another try.
    pub fn flush(&mut self, notices: &mut Vec<Notice>) -> Result<(), Outage> {
        if !self.unsaved.is_empty() {
            self.save(notices).map_err(|fault| fault.about(NAME))?;
            self.unsaved.clear();
        }
        Ok(())
    }

    /// Writes the staged settings. It rereads the file first, because someone may have edited it.
    fn save(&mut self, notices: &mut Vec<Notice>) -> Result<(), Fault> {
        let folder = self.folder.as_deref().ok_or(Fault::NoHome)?;
        let is_blank = self.offered.is_kiosk || !self.offered.presets.is_empty();
        let (before, undecodable) = read(folder)?.unwrap_or_else(|| (template(is_blank), None));
        if is_newer(&entries(&before)) {
            return Err(Fault::Newer);
        }
        let mut text = before.clone();
        self.unsaved.iter().for_each(|(key, value)| set(&mut text, key, value));
        if text == before {
            return Ok(());
        }
        if text.len() > disk::LARGEST {
            return Err(Fault::TooLarge);
        }
        disk::create_folder(folder)?;
        let stamp = disk::replace_after(&folder.join(NAME), text.as_bytes(), || {
            if let Some(bytes) = undecodable {
                let kept_as = disk::keep_copy(folder, "settings.old", &bytes)?;
                notices.push(Notice::SettingsKept { kept_as });
            }
            Ok(())
        })?;
        (self.known, self.stamp) = (text.into(), Some(stamp));
        Ok(())
    }
}

/// A file's text, and its raw bytes if some of them could not be decoded.
type Contents = (String, Option<Vec<u8>>);

fn read(folder: &Path) -> Result<Option<Contents>, Fault> {
    let Some(bytes) = disk::read(&folder.join(NAME))? else { return Ok(None) };
    let (text, is_lossy) = disk::text_of(&bytes);
    if text.contains('\0') {
        Err(Fault::NotUtf8)
    } else {
        Ok(Some((text, is_lossy.then_some(bytes))))
    }
}

/// Returns `text` with one setting changed. With no text, it starts from the template.
pub fn with(text: Option<String>, setting: &Setting) -> String {
    let (mut text, (key, value)) = (text.unwrap_or_else(|| template(false)), setting.spelling());
    set(&mut text, key, &value);
    text
}

/// A new file. With `is_blank` every setting is switched off, so that none overrides a brand's.
fn template(is_blank: bool) -> String {
    let paragraph = |row: &Row| {
        let is_off = is_blank && row.key() != "version" && !row.line.starts_with('#');
        Some(format!("\n# {}\n{}{}\n", row.comment?, if is_off { "# " } else { "" }, row.line))
    };
    HEADING.to_owned() + &TABLE.iter().filter_map(paragraph).collect::<String>()
}

/// Changes the value of `key` and nothing else. A new key follows the others.
fn set(text: &mut String, key: &str, value: &Value) {
    let entries = entries(text);
    if let Some(pair) = find(&entries, key) {
        return text.replace_range(pair.span.clone(), &value.to_string());
    }
    let end = ["\r\n", "\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
    let at = entries.iter().rfind(|entry| entry.pair.is_some()).map_or(text.len(), |last| last.end);
    let before = if at == 0 || text[..at].ends_with(['\n', '\r']) { "" } else { end };
    text.insert_str(at, &format!("{before}{key} = {value}{end}"));
}

/// If a key is set twice, the later one counts.
fn find<'a>(entries: &'a [Entry], key: &str) -> Option<&'a Pair> {
    entries.iter().flat_map(|entry| &entry.pair).rfind(|pair| same_words(key, &pair.key))
}

fn is_newer(entries: &[Entry]) -> bool {
    find(entries, "version").and_then(|pair| pair.value.parse().ok()) > Some(VERSION)
}
