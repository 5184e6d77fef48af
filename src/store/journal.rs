//! Decides what to write so that the stored text holds every record that this process knows of. It
//! does no I/O itself, so the file store and the browser store both use it.

use std::collections::BTreeSet;
use std::mem;
use std::sync::Arc;

use super::notice::{Fault, Notice};
use super::text::{self, LARGEST_IMPORT, UnreadLine};
use crate::records::{Body, Id, Log, Record};

/// The text is compacted once it has more outdated lines than this, or than a tenth of its records
/// if that is more. This keeps the average cost per move constant in a save of any size.
const MOST_OUTDATED_LINES: usize = 500;

#[derive(Debug, Default)]
pub struct Journal {
    log: Log,
    unsaved: BTreeSet<Id>,
    unread: Vec<UnreadLine>,
    /// How many lines of the stored text are records, outdated ones included.
    lines: usize,
    has_heading: bool,
    /// The stored text stops in the middle of a line.
    lacks_line_end: bool,
    due: Method,
}

/// How the text is written, from the least thorough way to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Method {
    #[default]
    Append,
    /// Replaces the text, and so drops its outdated lines.
    Rewrite,
    /// A rewrite that erases a removed name. It also deletes damaged lines and the backups of older
    /// saves, which may hold the name.
    Purge,
}

/// One pending write to the storage. Pass it to [`Journal::finish`] after trying it.
#[derive(Debug)]
pub struct Write {
    pub text: Vec<u8>,
    pub method: Method,
    saves: BTreeSet<Id>,
    /// Imported records, which enter the log only after the write succeeds.
    imports: Vec<Arc<Record>>,
    lines: usize,
}

/// Records and notices collected by the store, to pass on to the app.
#[derive(Debug, Default)]
pub struct Findings {
    /// Records that came from outside this process's session.
    pub records: Vec<Arc<Record>>,
    /// Oldest first.
    pub notices: Vec<Notice>,
}

impl Journal {
    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn unread(&self) -> &[UnreadLine] {
        &self.unread
    }

    pub fn has_work(&self) -> bool {
        !self.unsaved.is_empty() || self.due != Method::Append
    }

    pub fn has_outdated_lines(&self) -> bool {
        self.lines + self.unsaved.len() > self.log.iter().len()
    }

    /// Makes the next write use `method`, or a more thorough one.
    pub fn demand(&mut self, method: Method) {
        self.due = self.due.max(method);
    }

    /// Queues a record to be saved, unless the log has it or a later revision. Returns whether it
    /// was queued.
    pub fn add(&mut self, record: &Arc<Record>) -> bool {
        let is_news = self.learn(record);
        self.unsaved.extend(is_news.then_some(record.id));
        is_news
    }

    fn learn(&mut self, record: &Arc<Record>) -> bool {
        let is_news = self.log.add(record);
        if is_news && matches!(record.body, Body::Removal(_)) {
            self.demand(Method::Purge);
        }
        is_news
    }

    /// Merges the records of an older save. If that save names anyone who has been removed, a purge
    /// is scheduled, so that no backup of it is kept.
    pub fn add_old_save(&mut self, old: &Log, found: &mut Findings) {
        found.records.extend(old.iter().filter(|record| self.add(record)).cloned());
        if old.iter().any(|record| self.log.is_removed(record.id)) {
            self.demand(Method::Purge);
            found.notices.push(Notice::RemovedLeftOut(Arc::new(old.clone())));
        }
    }

    /// Keeps unreadable `text` among the save's unread lines. The caller must notify the player.
    pub fn keep_unread(&mut self, text: &[u8]) {
        self.unread.extend(text::parse(text).unwrap_or_default().unread);
        self.demand(Method::Rewrite);
        self.report_unread_lines(&mut Findings::default());
    }

    /// Merges the `stored` text into the log, and marks the records that it lacks as unsaved.
    pub fn read(&mut self, stored: &[u8], found: &mut Findings) -> Result<(), Fault> {
        let contents = text::parse(stored)?;
        let mut was_replaced = false;
        if self.log.iter().len() == 0 {
            found.records.extend(contents.log.iter().cloned());
            self.log = contents.log;
        } else {
            found.records.extend(contents.log.iter().filter(|it| self.learn(it)).cloned());
            let missing = self.log.iter().filter(|it| contents.log.lacks(it)).map(|it| it.id);
            let missing = BTreeSet::from_iter(missing);
            was_replaced = !missing.is_subset(&self.unsaved);
            self.unsaved = missing;
        }
        if contents.named.iter().any(|&id| self.log.is_removed(id)) {
            self.demand(Method::Purge);
        } else if was_replaced || contents.is_utf16 {
            self.demand(Method::Rewrite);
        }
        (self.lines, self.has_heading) = (contents.lines, contents.has_heading);
        self.lacks_line_end = stored.last().is_some_and(|&last| last != b'\n');
        self.unread = contents.unread;
        self.report_unread_lines(found);
        Ok(())
    }

    /// Reports the unread lines, once only. They stay in the save for good, so a record notes that
    /// the player has been told.
    fn report_unread_lines(&mut self, found: &mut Findings) {
        let Some(first) = self.unread.first() else { return };
        let notice = Notice::UnreadLines { first: first.number, count: self.unread.len() };
        let all = Vec::from_iter(self.unread.iter().flat_map(|line| line.bytes.iter().copied()));
        let told = Arc::new(Record::shown(all));
        if self.add(&told) {
            found.records.push(told);
            found.notices.push(notice);
        }
    }

    /// What has to be written now, if anything.
    pub fn next_write(&mut self) -> Option<Write> {
        if !self.has_work() {
            return None;
        }
        let (records, saves) = (self.log.iter().len(), mem::take(&mut self.unsaved));
        if self.lines + saves.len() > records + MOST_OUTDATED_LINES.max(records / 10) {
            self.demand(Method::Rewrite);
        }
        let method = mem::take(&mut self.due);
        if method == Method::Purge {
            self.unread.retain(UnreadLine::is_sure_to_hold_no_name);
        }
        let (text, lines) = if method == Method::Append {
            (
                self.appending(saves.iter().filter_map(|&id| self.log.get(id))),
                self.lines + saves.len(),
            )
        } else {
            (text::print(&self.log, &self.unread, None), records)
        };
        Some(Write { text, method, saves, imports: Vec::new(), lines })
    }

    /// The write that appends `imports`. Call this only when no other write is due. It fails if the
    /// save would grow too large for its own export to be imported.
    pub fn import(&self, imports: Vec<Arc<Record>>) -> Result<Write, Fault> {
        let text = self.appending(imports.iter());
        if text.len() + text::print(&self.log, &self.unread, None).len() > LARGEST_IMPORT {
            return Err(Fault::Overfull);
        }
        let lines = self.lines + imports.len();
        Ok(Write { text, method: Method::Append, saves: BTreeSet::new(), imports, lines })
    }

    fn appending<'a>(&self, records: impl Iterator<Item = &'a Arc<Record>>) -> Vec<u8> {
        let mut text = Vec::from_iter(self.lacks_line_end.then_some(b'\n'));
        if !self.has_heading {
            text.extend(text::heading(None));
        }
        text::write_lines(records, &mut text);
        text
    }

    /// Records the result of `write`. A failed write is queued again, unless it was an import.
    pub fn finish(&mut self, write: Write, is_written: bool, found: &mut Findings) {
        if is_written {
            (self.lines, self.has_heading, self.lacks_line_end) = (write.lines, true, false);
            found.records.extend(write.imports.into_iter().filter(|record| self.learn(record)));
        } else {
            self.unsaved.extend(write.saves);
            self.demand(write.method);
        }
    }
}

impl UnreadLine {
    /// Whether a purge may keep this line. A later release may add kinds of record, but must write
    /// names only under the key `name`.
    fn is_sure_to_hold_no_name(&self) -> bool {
        Record::is_of_unknown_kind(&self.bytes)
            && !String::from_utf8_lossy(&self.bytes).contains("name")
    }
}
