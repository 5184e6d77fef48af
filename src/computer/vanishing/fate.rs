use std::cmp::Reverse;

use crate::computer::Value;

/// How a round ends for a player with best play, and in how many moves of either player's.
/// Better is greater: a quicker win, or a slower loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    Loss(u8),
    Draw,
    Win(Reverse<u8>),
}

impl Fate {
    pub const fn win(moves: u8) -> Self {
        Self::Win(Reverse(moves))
    }

    pub const fn value(self) -> Value {
        match self {
            Self::Loss(_) => Value::Loss,
            Self::Draw => Value::Draw,
            Self::Win(_) => Value::Win,
        }
    }

    /// The fate of the player whose move left the opponent with this one.
    pub const fn a_move_earlier(self) -> Self {
        match self {
            Self::Loss(moves) => Self::win(moves + 1),
            Self::Draw => Self::Draw,
            Self::Win(Reverse(moves)) => Self::Loss(moves + 1),
        }
    }

    /// What comes of it within `limit` moves: an end that lies further off is a draw.
    pub const fn within(self, limit: u8) -> Self {
        match self {
            Self::Loss(moves) | Self::Win(Reverse(moves)) if moves > limit => Self::Draw,
            _ => self,
        }
    }
}
