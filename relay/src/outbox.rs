//! What waits to be sent on one connection.
//!
//! Only the latest news of each subject matters, so a frame replaces an unsent one on the same
//! subject. The outbox of a client that never reads therefore holds at most one letter for each
//! mailbox, and shares that letter's bytes with the room.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::protocol::{Address, Frame};

/// A message that only its two seats can read.
pub type Sealed = Arc<[u8]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    Letter { from: Address, to: Address, sealed: Sealed },
    Presence { seat: Address, is_here: bool },
    Ready,
    Kept { to: Address, number: u32 },
    Heartbeat,
}

impl Outgoing {
    pub fn frame(&self) -> Frame<'_> {
        match *self {
            Self::Letter { from, to, ref sealed } => Frame::Letter { from, to, sealed },
            Self::Presence { seat, is_here } => Frame::Presence { seat, is_here },
            Self::Ready => Frame::Ready,
            Self::Kept { to, number } => Frame::Kept { to, number },
            Self::Heartbeat => Frame::Heartbeat,
        }
    }

    fn replaces(&self, older: &Self) -> bool {
        match (self, older) {
            (Self::Letter { from: a, to: b, .. }, Self::Letter { from, to, .. }) => {
                (a, b) == (from, to)
            }
            (Self::Presence { seat: a, .. }, Self::Presence { seat: b, .. })
            | (Self::Kept { to: a, .. }, Self::Kept { to: b, .. }) => a == b,
            _ => self == older,
        }
    }
}

pub struct Outbox {
    /// `None` after an overflow.
    waiting: Mutex<Option<VecDeque<Outgoing>>>,
    capacity: usize,
    has_news: Notify,
}

/// The client has fallen too far behind. It will catch up when it connects again.
#[derive(Debug, PartialEq, Eq)]
pub struct Overflow;

impl Outbox {
    /// An outbox with space for two letters, a presence and a receipt for every guest, twice over.
    /// Only a stream of guests who come and go can overflow it.
    pub fn for_guests(guests: usize) -> Self {
        Self {
            waiting: Mutex::new(Some(VecDeque::new())),
            capacity: guests.saturating_add(1).saturating_mul(8),
            has_news: Notify::new(),
        }
    }

    pub fn push(&self, news: Outgoing) {
        let mut guard = self.waiting.lock();
        let Some(waiting) = &mut *guard else { return };
        if let Some(older) = waiting.iter_mut().find(|older| news.replaces(older)) {
            *older = news;
        } else if waiting.len() < self.capacity {
            waiting.push_back(news);
        } else {
            *guard = None;
        }
        self.has_news.notify_one();
    }

    pub fn pop(&self) -> Result<Option<Outgoing>, Overflow> {
        self.waiting.lock().as_mut().map(VecDeque::pop_front).ok_or(Overflow)
    }

    /// Waits for a push, unless there has been one since the last wait.
    pub async fn news(&self) {
        self.has_news.notified().await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn letter(from: u8, to: u8, text: &[u8]) -> Outgoing {
        Outgoing::Letter { from: Address([from; 16]), to: Address([to; 16]), sealed: text.into() }
    }

    #[test]
    fn later_news_takes_the_place_of_unsent_news_on_its_subject() {
        let outbox = Outbox::for_guests(1);
        for news in [letter(1, 2, b"old"), letter(2, 1, b"reply"), Outgoing::Ready] {
            outbox.push(news);
        }
        (0..1000).for_each(|_| outbox.push(letter(1, 2, b"new")));
        let sent: Vec<_> = std::iter::from_fn(|| outbox.pop().unwrap()).collect();
        assert_eq!(sent, [letter(1, 2, b"new"), letter(2, 1, b"reply"), Outgoing::Ready]);
    }

    #[test]
    fn endless_new_subjects_overflow_it() {
        let outbox = Outbox::for_guests(1);
        for guest in 0..=255 {
            outbox.push(Outgoing::Presence { seat: Address([guest; 16]), is_here: false });
        }
        assert_eq!(outbox.pop(), Err(Overflow));
    }
}
