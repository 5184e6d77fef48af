/// What the player to move is after. A search asks only whether the player can have it, so it
/// stops at the first move that will do, and two searches settle a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To force a line.
    Win,
    /// To keep the opponent from forcing one.
    Hold,
}

impl Goal {
    /// The goal that the opponent reaches exactly when the player misses this one.
    pub const fn opposed(self) -> Self {
        match self {
            Self::Win => Self::Hold,
            Self::Hold => Self::Win,
        }
    }
}
