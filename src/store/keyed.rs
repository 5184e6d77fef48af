//! The save and the settings as texts under the names of their files, which is how a browser keeps them.
//!
//! Every tab may write. Each applies what it has changed to whatever is there by then.

use std::mem;

use super::notice::{Fault, Notice, Outage};
use super::settings::{self, SettingsText};
use super::state::format::{self, Unusable};
use super::{News, Offered};
use crate::app::Storage;
use crate::options::{Setting, Settings};
use crate::session::{NotImported, Progress};

pub const STATE: &str = "state.toml";
const DAMAGED: &str = "state.damaged.toml";

/// The errors are the browser's own words.
pub trait Keys {
    fn get(&self, key: &str) -> Result<Option<String>, String>;
    /// `None` removes it.
    fn put(&self, key: &str, text: Option<&str>) -> Result<(), String>;
}

pub struct KeyedStore<K> {
    keys: K,
    /// The text that was last read or written, and what it holds.
    stored: (Option<String>, Progress),
    /// The session's progress when all of that was last stored.
    agreed: Progress,
    notices: Vec<Notice>,
    outage: Option<Outage>,
}

impl<K: Keys> KeyedStore<K> {
    pub fn open(keys: K, offered: &Offered) -> (Self, Progress, Settings) {
        let (stored, agreed, notices) = Default::default();
        let mut store = Self { keys, stored, agreed, notices, outage: None };
        store.outage = store.read().err().map(|fault| fault.about(STATE));
        store.agreed = store.stored.1.clone();
        let text = store.keys.get(settings::NAME).ok().flatten().unwrap_or_default();
        let settings = SettingsText::from(text).interpret(offered, &mut store.notices).settings;
        let progress = store.agreed.clone();
        (store, progress, settings)
    }

    fn read(&mut self) -> Result<(), Fault> {
        let text = self.keys.get(STATE).map_err(Fault::Unreadable)?;
        // If it has been wiped, this tab has the only copy, and its next change writes that.
        let Some(text) = text.filter(|text| self.stored.0.as_ref() != Some(text)) else {
            return Ok(());
        };
        match format::decode_text(&text, false) {
            Ok(save) => self.stored.1 = save.progress,
            Err(Unusable::Fault(fault)) => return Err(fault),
            Err(Unusable::Damaged(damage)) => {
                self.keys.put(DAMAGED, Some(&text)).map_err(Fault::Unwritable)?;
                self.keys.put(STATE, None).map_err(Fault::Unwritable)?;
                let kept_as = DAMAGED.into();
                self.notices.push(match self.stored.0 {
                    Some(_) => Notice::Recovered { kept_as, damage },
                    None => Notice::StartedAfresh { kept_as, damage },
                });
            }
        }
        self.stored.0 = Some(text);
        Ok(())
    }

    fn write(&mut self, progress: &Progress) -> Result<(), Fault> {
        self.read()?;
        let mut merged = self.stored.1.clone();
        merged.catch_up(&self.agreed, progress);
        let text = format::encode(&merged, None)?;
        self.keys.put(STATE, Some(&text)).map_err(Fault::Unwritable)?;
        if self.agreed.records.loses_someone_in(&progress.records) {
            self.remove_copies();
        }
        (self.stored, self.agreed) = ((Some(text), merged), progress.clone());
        Ok(())
    }
}

impl<K: Keys> Storage for KeyedStore<K> {
    fn save(&mut self, progress: &Progress) {
        if *progress != self.agreed || self.outage.is_some() {
            self.outage = self.write(progress).err().map(|fault| fault.about(STATE));
        }
    }

    fn remove_copies(&mut self) {
        _ = self.keys.put(DAMAGED, None);
    }

    fn set(&mut self, setting: Setting) {
        let saved = self
            .keys
            .get(settings::NAME)
            .and_then(|old| self.keys.put(settings::NAME, Some(&settings::with(old, &setting))));
        let outage = saved.err().map(|cause| Fault::Unwritable(cause).about(settings::NAME));
        self.notices.extend(outage.filter(|_| self.outage.is_none()).map(Notice::NotSaving));
    }

    fn take_news(&mut self) -> News {
        // What has not been stored would be lost by taking another tab's word for it.
        let is_behind =
            self.outage.is_none() && self.read().is_ok() && self.stored.1 != self.agreed;
        let progress = is_behind.then(|| self.stored.1.clone());
        progress.iter().for_each(|progress| self.agreed.clone_from(progress));
        let (notices, outage) = (mem::take(&mut self.notices), self.outage.clone());
        News { records: None, progress, notices, outage }
    }

    fn finish(&mut self) {}
}

/// The text of a `state.toml`, which a desktop can use as it is.
pub fn export(progress: &Progress) -> Result<String, Fault> {
    format::encode(progress, None)
}

pub fn import(file: &str) -> Result<Box<Progress>, NotImported> {
    if file.len() > super::disk::LARGEST {
        return Err(NotImported::TooLarge);
    }
    match format::decode_text(file, true) {
        Ok(save) => Ok(Box::new(save.progress)),
        Err(Unusable::Fault(Fault::Newer)) => Err(NotImported::Newer),
        Err(_) => Err(NotImported::NotASave),
    }
}
