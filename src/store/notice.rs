//! What can go wrong with the files.

use std::io;
use std::sync::Arc;

use crate::session::{LARGEST_IMPORT_MIB, NotImported};

pub const LARGEST_MIB: usize = 4;
use crate::records::Log;

/// Something that happened to the files, which the player should be told once.
///
/// The UI words it in the player's language; `Display` is for logs. File names have no folder.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    #[error(
        "{count} of the save's lines can't be read, the first being line {first}; they are kept"
    )]
    UnreadLines { first: u32, count: usize },
    #[error("an older save is damaged ({damage}), and is kept in {kept_as}")]
    OldSaveDamaged { kept_as: String, damage: Damage },
    #[error("{file} was not taken up: {fault}")]
    OldSaveNotRead { file: String, fault: Fault },
    /// The file has been deleted, since it had their names. This is all that it held.
    #[error("an older save was taken up, without the players who have been removed")]
    RemovedLeftOut(Arc<Log>),
    #[error("{found} is not read: rename it to settings.toml")]
    SettingsMisnamed { found: String },
    #[error("settings.toml had bytes that are not UTF-8, and is kept as {kept_as}")]
    SettingsKept { kept_as: String },
    #[error(transparent)]
    NotSaving(Outage),
    #[error("settings.toml, line {line}: unknown key {key:?} (choices: {choices})")]
    UnknownKey { line: u32, key: String, choices: String },
    #[error(
        "settings.toml, line {line}: no theme {name:?}; using the default (choices: {choices})"
    )]
    UnknownTheme { line: u32, name: String, choices: String },
    #[error("settings.toml, line {line}: bad value for {key} (choices: {choices})")]
    BadValue { line: u32, key: String, choices: String },
    #[error("settings.toml, line {line}: the number for {key} is ambiguous; use digits alone")]
    AmbiguousNumber { line: u32, key: String },
    #[error("settings.toml, line {line}: expected key = value")]
    BadLine { line: u32 },
}

/// Why a file can't be used. The system's own words for an error are kept.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("it can't be read: {0}")]
    Unreadable(String),
    #[error("it is from a newer version of the game")]
    Newer,
    #[error("it is over the limit of {LARGEST_MIB} MiB")]
    TooLarge,
    #[error("the save would grow past the limit of {LARGEST_IMPORT_MIB} MiB for an import")]
    Overfull,
    #[error("it is not UTF-8; open it in an editor and save it as UTF-8")]
    NotUtf8,
    #[error("it is read-only")]
    ReadOnly,
    #[error("{0}")]
    Unwritable(String),
    #[error("there is no home folder")]
    NoHome,
    #[error("another copy of the game has locked it")]
    Locked,
}

/// A file that is not being saved to, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("can't save to {file}: {fault}")]
pub struct Outage {
    pub file: &'static str,
    pub fault: Fault,
}

impl Notice {
    pub fn key_with_bad_value(&self) -> Option<&str> {
        match self {
            Self::BadValue { key, .. } | Self::AmbiguousNumber { key, .. } => Some(key),
            Self::UnknownTheme { .. } => Some("theme"),
            _ => None,
        }
    }

    pub fn is_about_the_records(&self) -> bool {
        use Notice::*;
        matches!(
            self,
            UnreadLines { .. } | OldSaveDamaged { .. } | OldSaveNotRead { .. } | RemovedLeftOut(_)
        )
    }
}

impl Fault {
    /// Whether the fault means that the file's contents could not be read.
    pub fn hides_the_contents(&self) -> bool {
        matches!(self, Self::Unreadable(_) | Self::Newer)
    }

    pub fn about(self, file: &'static str) -> Outage {
        Outage { file, fault: self }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Unwritable(error.to_string())
    }
}

impl From<Fault> for NotImported {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Overfull => Self::TooLarge,
            other => Self::NotKept(other.to_string()),
        }
    }
}

/// Where and why an older save can't be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Damage {
    pub line: u32,
    /// The parser's error message.
    pub cause: String,
}
