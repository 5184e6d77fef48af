//! Why the game is not saving.

use std::io;

pub const LARGEST_MIB: usize = 4;

/// Why a file can't be used. The system's own words for an error are kept.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("it can't be read: {0}")]
    Unreadable(String),
    #[error("it is from a newer version of the game")]
    Newer,
    #[error("it is over the limit of {LARGEST_MIB} MiB")]
    TooLarge,
    #[error("it is nested more than {} deep", crate::upstream::DEEPEST_TOML)]
    TooDeep,
    #[error("it is not UTF-8; open it in an editor and save it as UTF-8")]
    NotUtf8,
    #[error("it is read-only")]
    ReadOnly,
    #[error("{0}")]
    Unwritable(String),
    #[error("there is no home folder")]
    NoHome,
    #[error("another copy of the game is running")]
    Locked,
}

/// A file that is not being saved to, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("can't save to {file}: {fault}")]
pub struct Outage {
    pub file: &'static str,
    pub fault: Fault,
}

impl Fault {
    pub fn about(self, file: &'static str) -> Outage {
        Outage { file, fault: self }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Unwritable(error.to_string())
    }
}
