//! `settings.toml`: forgiving to read, and changed one value at a time.

mod document;
mod keys;
mod outline;
mod venue;
mod words;

pub use keys::Offered;

use std::collections::BTreeMap;
use std::path::PathBuf;

use toml_edit::Value;

use super::fault::{Fault, Outage};
use super::text::Text;
use super::{Notice, disk};
use crate::session::Setting;
use document::Document;
use keys::{Key, Values};

const NAME: &str = "settings.toml";
const TEMPLATE: &str = include_str!("template.toml");

#[derive(Debug, Default)]
pub struct SettingsFile {
    folder: Option<PathBuf>,
    unsaved: BTreeMap<Key, Value>,
}

impl SettingsFile {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, ..Self::default() }
    }

    /// The values that can be understood, the defaults for the rest, and what is wrong.
    pub fn load(&self, offered: &Offered) -> (Values, Vec<Notice>) {
        let refusal = |fault: Fault| vec![Notice::NotSaving(fault.about(NAME))];
        match self.read() {
            // What looks like a mistake may be right in a newer version.
            Ok((document, _)) if document.is_newer() => {
                (document.interpret(offered).0, refusal(Fault::Newer))
            }
            Ok((document, _)) => document.interpret(offered),
            Err(fault) => (Values::default(), refusal(fault)),
        }
    }

    pub fn stage(&mut self, setting: &Setting) {
        self.unsaved.extend([keys::spell(setting)]);
    }

    /// Saves what is staged, or keeps it for another try.
    pub fn flush(&mut self, notices: &mut Vec<Notice>) -> Result<(), Outage> {
        if !self.unsaved.is_empty() {
            notices.extend(self.save().map_err(|fault| fault.about(NAME))?);
            self.unsaved.clear();
        }
        Ok(())
    }

    /// Starts from the file as it is now, because someone may have edited it since it was loaded.
    fn save(&self) -> Result<Option<Notice>, Fault> {
        let folder = self.folder.as_deref().ok_or(Fault::NoHome)?;
        let (mut document, undecodable) = self.read()?;
        if document.is_newer() {
            return Err(Fault::Newer);
        }
        let before = document.text().to_owned();
        for (&key, value) in &self.unsaved {
            document = document.with_value(key, value);
        }
        if document.text() == before {
            return Ok(None);
        }
        disk::create_folder(folder)?;
        let draft = disk::Draft::write(&folder.join(NAME), document.text().as_bytes())?;
        let kept = undecodable.map(|bytes| disk::keep_copy(folder, "settings.old", &bytes));
        let notice = kept.transpose()?.map(|kept_as| Notice::SettingsKept { kept_as });
        draft.commit().map(|()| notice)
    }

    /// The document, and the file's bytes if the document doesn't hold them all.
    fn read(&self) -> Result<(Document, Option<Vec<u8>>), Fault> {
        let bytes = match &self.folder {
            Some(folder) => disk::read(&folder.join(NAME))?,
            None => None,
        };
        let Text { content, is_lossy } =
            Text::decode(bytes.as_deref().unwrap_or(TEMPLATE.as_bytes()));
        if content.contains('\0') {
            return Err(Fault::NotUtf8);
        }
        Ok((Document::new(content), bytes.filter(|_| is_lossy)))
    }
}
