//! The messages about the game's files, and where they are shown.

use std::collections::VecDeque;
use std::fmt::Display;

use crate::store::{Notice, Outage};

pub struct Notices {
    /// The notices that the user has yet to dismiss, oldest first.
    queue: VecDeque<Notice>,
    outage: Option<Outage>,
    /// If there is a log, every message goes there and none is shown. A kiosk has one, since its
    /// visitors can do nothing about a fault.
    log: Option<fn(&dyn Display)>,
}

impl Notices {
    pub fn new(log: Option<fn(&dyn Display)>) -> Self {
        Self { queue: VecDeque::new(), outage: None, log }
    }

    /// The notice to show now.
    pub fn current(&self) -> Option<&Notice> {
        self.queue.front()
    }

    /// Why the game is not saving, if that is to be shown.
    pub fn outage(&self) -> Option<&Outage> {
        self.outage.as_ref().filter(|_| self.log.is_none())
    }

    pub fn dismiss(&mut self) {
        self.queue.pop_front();
    }

    pub(super) fn add(&mut self, notices: Vec<Notice>) {
        match self.log {
            Some(log) => notices.iter().for_each(|notice| log(notice)),
            None => self.queue.extend(notices),
        }
    }

    /// Returns whether the outage has changed. A new outage goes ahead of the other notices, and
    /// the notice about the old outage is withdrawn.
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
            (Some(outage), None) => self.queue.push_front(Notice::NotSaving(outage.clone())),
            (None, None) => {}
        }
        self.outage = outage;
        true
    }

    pub(super) fn has_reported(&self, outage: &Outage) -> bool {
        self.outage.as_ref() == Some(outage)
    }
}
