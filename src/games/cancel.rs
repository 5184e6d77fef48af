use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// Stops, hurries and watches a search from another thread. Clones share flags, which stay set.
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
    /// For a search that no other thread can reach. It asks `is_late` at each position.
    pub fn hurried_once(is_late: fn() -> bool) -> Self {
        Self { is_late: Some(is_late), ..Self::default() }
    }

    /// Asks every search that was given this to stop.
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Relaxed);
    }

    /// Asks for the best move or estimate so far. A verdict that has to be a proof carries on.
    pub fn hurry(&self) {
        self.shared.hurried.store(true, Relaxed);
    }

    /// Whether a search ended sooner for being hurried.
    pub fn was_cut_short(&self) -> bool {
        self.shared.cut_short.load(Relaxed)
    }

    /// How many positions have been visited by those searches that have no budget to bound them.
    pub fn nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed)
    }

    pub(super) fn count_node(&self) {
        self.shared.nodes.store(self.nodes() + 1, Relaxed);
    }

    /// The same flags, for a search with an answer to fall back on: a hurry stops it too.
    pub(super) fn or_hurry(&self) -> Self {
        Self { stops_when_hurried: true, ..self.clone() }
    }

    pub(crate) fn check(&self) -> Result<(), Cancelled> {
        let is_hurried =
            || self.shared.hurried.load(Relaxed) || self.is_late.is_some_and(|it| it());
        if self.stops_when_hurried && is_hurried() {
            self.shared.cut_short.store(true, Relaxed);
            return Err(Cancelled);
        }
        if self.shared.cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }
}
