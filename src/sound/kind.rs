//! The sounds that the game can ask for.

/// Each has a file of its name in `ui/assets/sounds`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    X,
    O,
    Refused,
    Win,
    Loss,
    Tie,
    Star,
}
