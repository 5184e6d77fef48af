use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Stops a search from another thread. Clones share one flag, which stays set.
///
/// ```
/// use tic_tac_toe::computer::{Cancel, Cancelled, Solver};
/// use tic_tac_toe::game::Board;
///
/// let cancel = Cancel::default();
/// cancel.clone().cancel();
/// assert_eq!(Solver::new().value(&Board::default(), &cancel), Err(Cancelled));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<Flags>);

#[derive(Debug, Default)]
struct Flags {
    cancelled: AtomicBool,
    hurried: AtomicBool,
}

/// The search was stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was cancelled")]
pub struct Cancelled;

impl Cancel {
    /// Asks every search that was given this flag to stop.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Ordering::Relaxed);
    }

    /// Asks for the best answer so far. Only a search that can give an estimate heeds it: a proof
    /// has no answer until it ends.
    pub(crate) fn hurry(&self) {
        self.0.hurried.store(true, Ordering::Relaxed);
    }

    pub(super) fn is_hurried(&self) -> bool {
        self.0.hurried.load(Ordering::Relaxed)
    }

    pub(super) fn check(&self) -> Result<(), Cancelled> {
        if self.0.cancelled.load(Ordering::Relaxed) { Err(Cancelled) } else { Ok(()) }
    }
}
