//! The store in a browser. The records are kept in IndexedDB, which is asynchronous, as the same
//! text that a file would hold. The settings, and any older save, are in local storage.

use std::mem;
use std::sync::Arc;

use super::Storage;
use super::journal::{Findings, Journal, Method, Write};
use super::notice::{Fault, Notice, Outage};
use super::settings::{self, SettingsText};
use super::{News, Offered, file, old, text};
use crate::options::{Setting, Settings};
use crate::records::{Log, Record, Records, Starter};

/// The local storage keys for copies of an older save: one that was migrated, and one that was
/// damaged.
const OLD_COPY: &str = "state.version-3.toml";
const OLD_DAMAGED: &str = "state.damaged.toml";

/// The storage that the page's JavaScript provides. Errors are the browser's own messages.
pub trait Browser {
    fn get(&self, key: &str) -> Result<Option<String>, String>;
    /// Writes `key` in local storage, or removes it if `text` is `None`.
    fn put(&self, key: &str, text: Option<&str>) -> Result<(), String>;
    /// The full text of the records. It is `Some` at startup, and after another tab has changed it.
    fn take_text(&self) -> Option<Result<Vec<u8>, String>>;
    /// Starts writing `text`. With `replaces`, it replaces only what this tab has read or written,
    /// so that lines which another tab has just added are not lost.
    fn write(&self, text: &[u8], replaces: bool);
    /// The result of the last write, once it has finished.
    fn take_outcome(&self) -> Option<Result<(), String>>;
}

pub struct BrowserStore<B> {
    browser: B,
    offered: Offered,
    journal: Journal,
    settings: SettingsText,
    /// Why the stored text can't be used. Nothing is written while this is set.
    unusable: Option<Fault>,
    /// Why the last write failed. The write is retried at the next change.
    failure: Option<Fault>,
    /// The write that is under way, and whether it is an import.
    writing: Option<(Write, bool)>,
    import: Option<(Vec<Arc<Record>>, Option<String>)>,
    /// The text of an older save that has been migrated into the journal, and whether a backup of
    /// it may be kept.
    old_save: Option<(String, bool)>,
    found: Findings,
    imported: Option<Result<(), Fault>>,
}

impl<B: Browser> BrowserStore<B> {
    /// `entropy` seeds the generator of new record ids.
    pub fn open(browser: B, offered: Offered, entropy: u64) -> (Self, Records, Settings) {
        let text = browser.get(settings::NAME).ok().flatten().unwrap_or_default();
        let mut store = Self {
            browser,
            offered,
            journal: Journal::default(),
            settings: text.into(),
            unusable: None,
            failure: None,
            writing: None,
            import: None,
            old_save: None,
            found: Findings::default(),
            imported: None,
        };
        let settings = store.settings.interpret(&store.offered, &mut store.found.notices).settings;
        store.advance();
        store.found.records.clear();
        let records = Records::new(store.journal.log().clone(), entropy);
        (store, records, settings)
    }

    /// Polls the page for a finished write and for new text, then starts the next write if one is
    /// due.
    fn advance(&mut self) {
        if self.writing.is_some() && !self.finish_write() {
            return;
        }
        if let Some(stored) = self.browser.take_text() {
            let stored = stored.map_err(Fault::Unreadable);
            self.unusable = stored.and_then(|it| self.journal.read(&it, &mut self.found)).err();
        }
        self.take_up_old_save();
        if let Some(fault) = self.unusable.as_ref().or(self.failure.as_ref()) {
            self.imported = self.import.take().map(|_| Err(fault.clone())).or(self.imported.take());
        } else if let Some(write) = self.journal.next_write() {
            self.start(write, false);
        } else if let Some((records, _)) = &mut self.import {
            match self.journal.import(mem::take(records)) {
                Ok(write) => self.start(write, true),
                Err(fault) => (self.import, self.imported) = (None, Some(Err(fault))),
            }
        } else {
            self.put_old_save_away();
        }
    }

    fn start(&mut self, write: Write, is_import: bool) {
        if write.method == Method::Purge {
            self.old_save.iter_mut().for_each(|(_, keeps_a_copy)| *keeps_a_copy = false);
            [OLD_COPY, OLD_DAMAGED].iter().for_each(|key| _ = self.browser.put(key, None));
        }
        self.browser.write(&write.text, write.method != Method::Append);
        self.writing = Some((write, is_import));
    }

    /// Handles the result of the write in progress. Returns false if it has not finished yet.
    fn finish_write(&mut self) -> bool {
        let Some(outcome) = self.browser.take_outcome() else { return false };
        let Some((write, is_import)) = self.writing.take() else { return true };
        let outcome = outcome.map_err(Fault::Unwritable);
        self.journal.finish(write, outcome.is_ok(), &mut self.found);
        if !is_import {
            self.failure = outcome.err();
            return true;
        }
        let settings = self.import.take().and_then(|(_, settings)| settings);
        if outcome.is_ok() && settings.is_some() && self.browser.get(settings::NAME) == Ok(None) {
            _ = self.browser.put(settings::NAME, settings.as_deref());
        }
        self.imported = Some(outcome);
        true
    }

    /// Migrates an older save in local storage. This is checked on every poll, because a tab that
    /// still runs an earlier release may write one at any time.
    fn take_up_old_save(&mut self) {
        let Ok(Some(text)) = self.browser.get(old::NAME) else { return };
        if self.old_save.as_ref().is_some_and(|(taken, _)| *taken == text) {
            return;
        }
        match old::read(text.as_bytes(), Starter::default()) {
            Ok(save) => {
                self.journal.add_old_save(&save.log, &mut self.found);
                self.old_save = Some((text, true));
            }
            Err(old::Unusable::Newer) => {}
            // Keep the damaged text as unread lines of the save, so that exports include it.
            Err(old::Unusable::NotASave(damage) | old::Unusable::Damaged(damage)) => {
                self.journal.keep_unread(text.as_bytes());
                self.found
                    .notices
                    .push(Notice::OldSaveDamaged { kept_as: file::NAME.into(), damage });
                self.old_save = Some((text, false));
            }
        }
    }

    fn put_old_save_away(&mut self) {
        if let Some((text, keeps_a_copy)) = self.old_save.take() {
            _ = self.browser.put(old::NAME, None);
            if keeps_a_copy {
                _ = self.browser.put(OLD_COPY, Some(&text));
            }
        }
    }

    fn try_again(&mut self) {
        self.failure = None;
        self.advance();
    }

    fn outage(&self) -> Option<Outage> {
        Some(self.unusable.clone().or(self.failure.clone())?.about(file::NAME))
    }
}

impl<B: Browser> Storage for BrowserStore<B> {
    fn save(&mut self, records: Vec<Arc<Record>>) {
        records.iter().for_each(|record| _ = self.journal.add(record));
        self.try_again();
    }

    fn import(&mut self, records: Vec<Arc<Record>>, settings: Option<String>) {
        self.import = Some((records, settings));
        self.try_again();
    }

    fn export(&self, log: &Log) -> Vec<u8> {
        text::print(log, self.journal.unread(), self.settings.portable())
    }

    fn purge(&mut self) {
        self.journal.demand(Method::Purge);
        self.try_again();
    }

    fn set(&mut self, setting: Setting) {
        let saved = self
            .browser
            .get(settings::NAME)
            .and_then(|old| self.browser.put(settings::NAME, Some(&settings::with(old, &setting))));
        match saved {
            Ok(()) => self.settings.set(&setting),
            Err(_) if self.outage().is_some() => {}
            Err(cause) => {
                let outage = Fault::Unwritable(cause).about(settings::NAME);
                self.found.notices.push(Notice::NotSaving(outage));
            }
        }
    }

    fn take_news(&mut self) -> News {
        self.advance();
        let stored = self.browser.get(settings::NAME).ok().flatten().map(SettingsText::from);
        let settings = stored.map_or_else(Vec::new, |stored| {
            self.settings.update(stored, &self.offered, &mut self.found.notices)
        });
        let Findings { records, notices } = mem::take(&mut self.found);
        News { records, settings, notices, imported: self.imported.take(), outage: self.outage() }
    }

    fn finish(&mut self) {}
}
