use crate::game::IllegalMove;

/// Why an action was refused. The session is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Move(#[from] IllegalMove),
    #[error("that can't be done now")]
    NotNow,
    #[error("the answer is to an earlier question")]
    Stale,
}

impl Refusal {
    /// Refuses with [`Refusal::NotNow`] unless `allowed`.
    pub(super) fn unless(allowed: bool) -> Result<(), Self> {
        if allowed { Ok(()) } else { Err(Self::NotNow) }
    }
}
