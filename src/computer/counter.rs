use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// A count that one thread raises and any may read.
#[derive(Clone, Debug, Default)]
pub struct Counter(Arc<AtomicU64>);

impl Counter {
    /// The count so far.
    pub fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }

    pub(super) fn raise(&self) {
        self.0.store(self.get() + 1, Ordering::Relaxed);
    }
}
