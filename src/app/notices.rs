//! The messages about the game's files, and where they are shown.

use std::collections::VecDeque;
use std::fmt::Display;

use crate::store::{Notice, Outage};

pub struct Notices {
    /// The notices that the user has yet to dismiss, oldest first.
    queue: VecDeque<Notice>,
    outage: Option<Outage>,
    /// If this is set, every message is logged, and only the staff page shows it. A kiosk sets it,
    /// since visitors can do nothing about an error.
    log: Option<fn(&dyn Display)>,
}

impl Notices {
    pub fn new(log: Option<fn(&dyn Display)>) -> Self {
        Self { queue: VecDeque::new(), outage: None, log }
    }

    /// The notice to show now.
    pub fn current(&self) -> Option<&Notice> {
        self.queue.front().filter(|_| self.log.is_none())
    }

    /// Every notice that has not been dismissed, for a kiosk's staff page.
    pub fn all(&self) -> impl Iterator<Item = &Notice> {
        self.queue.iter()
    }

    /// The reason that saving is failing. Returns `None` if messages go to the log instead.
    pub fn outage(&self) -> Option<&Outage> {
        self.outage.as_ref().filter(|_| self.log.is_none())
    }

    pub fn dismiss(&mut self) {
        self.queue.pop_front();
    }

    pub(super) fn add(&mut self, notices: Vec<Notice>) {
        if let Some(log) = self.log {
            notices.iter().for_each(|notice| log(notice));
        }
        self.queue.extend(notices);
    }

    /// Drops the notices about the value of `key`, which has just been given a good one.
    pub(super) fn forget_mistakes_in(&mut self, key: &str) {
        self.queue.retain(|notice| notice.key_with_bad_value() != Some(key));
    }

    /// Sets the reason that saving is failing, and returns whether the reason has changed. The new
    /// reason's notice goes to the front of the queue, and the old reason's notice is removed.
    pub(super) fn set_outage(&mut self, outage: Option<Outage>) -> bool {
        if outage == self.outage {
            return false;
        }
        let is_stale =
            |told: &Outage| [&self.outage, &outage].iter().any(|it| it.as_ref() == Some(told));
        self.queue.retain(|notice| !matches!(notice, Notice::NotSaving(told) if is_stale(told)));
        match (&outage, self.log) {
            (Some(outage), Some(log)) => log(outage),
            (None, Some(log)) => log(&"saving again"),
            (_, None) => {}
        }
        if let Some(outage) = &outage {
            self.queue.push_front(Notice::NotSaving(outage.clone()));
        }
        self.outage = outage;
        true
    }

    pub(super) fn has_reported(&self, outage: &Outage) -> bool {
        self.outage.as_ref() == Some(outage)
    }
}
