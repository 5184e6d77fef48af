use std::io;

use super::{Notice, nesting};

/// Why a file could not be loaded or saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Unreadable,
    Damaged,
    Newer,
    TooLarge,
    TooDeep,
    Unwritable,
    /// It holds a saved game that this run never loaded, and saving would destroy that.
    NotOurs,
    /// Another copy of the game holds the lock.
    Locked,
}

impl Fault {
    /// What to tell the player when it happens to `file`.
    pub fn about(self, file: &str) -> Notice {
        let file = file.to_owned();
        match self {
            Self::Unreadable | Self::Damaged => Notice::Unreadable { file },
            Self::Newer => Notice::Newer { file },
            Self::TooLarge => Notice::TooLarge { file },
            Self::TooDeep => Notice::TooDeep { file, limit: nesting::DEEPEST },
            Self::Unwritable | Self::NotOurs => Notice::CannotSave,
            Self::Locked => Notice::SecondCopy,
        }
    }
}

impl From<io::Error> for Fault {
    fn from(_: io::Error) -> Self {
        Self::Unwritable
    }
}
