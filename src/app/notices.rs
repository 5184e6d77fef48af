//! The messages about the game's files, and where they are shown.

use std::collections::VecDeque;
use std::fmt::Display;

use crate::store::{Notice, Outage};

pub struct Notices {
    /// The notices that the user has yet to dismiss, oldest first.
    queue: VecDeque<Notice>,
    outage: Option<Outage>,
    /// If this is set, every message is logged instead of shown. A kiosk sets it, since visitors
    /// can do nothing about an error.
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

    /// The reason that saving is failing. Returns `None` if messages go to the log instead.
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
