use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// A token that lets another thread cancel a search, hurry it, or read its progress. Clones share
/// the same flags, and a flag is never cleared.
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    shared: Arc<Shared>,
    stops_when_hurried: bool,
    is_late: Option<fn() -> bool>,
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    hurried: AtomicBool,
    cut_short: AtomicBool,
    nodes: AtomicU64,
}

/// The search was stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was cancelled")]
pub struct Cancelled;

impl Cancel {
    /// A token for a search that no other thread can signal. The search polls `is_late` at each
    /// position, and is hurried once that returns true.
    pub fn hurried_once(is_late: fn() -> bool) -> Self {
        Self { is_late: Some(is_late), ..Self::default() }
    }

    /// Asks every search that holds this token to stop.
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Relaxed);
    }

    /// Asks for the best move or estimate so far. A verdict that has to be a proof carries on.
    pub fn hurry(&self) {
        self.shared.hurried.store(true, Relaxed);
    }

    /// Whether a search ended early because it was hurried.
    pub fn was_cut_short(&self) -> bool {
        self.shared.cut_short.load(Relaxed)
    }

    /// How many positions have been visited. Only searches that have no budget count them here.
    pub fn nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed)
    }

    pub(super) fn count_node(&self) {
        self.shared.nodes.store(self.nodes() + 1, Relaxed);
    }

    /// A clone whose `check` also fails when hurried. It is for a search that has a provisional
    /// answer to fall back on.
    pub(super) fn or_hurry(&self) -> Self {
        Self { stops_when_hurried: true, ..self.clone() }
    }

    /// Fails once the search should stop.
    pub fn check(&self) -> Result<(), Cancelled> {
        let is_hurried =
            || self.shared.hurried.load(Relaxed) || self.is_late.is_some_and(|it| it());
        if self.stops_when_hurried && is_hurried() {
            self.shared.cut_short.store(true, Relaxed);
            return Err(Cancelled);
        }
        if self.shared.cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }
}
