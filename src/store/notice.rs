//! What can go wrong with the files.

use std::io;

pub const LARGEST_MIB: usize = 4;

/// Something that happened to the files, which the player should hear once.
///
/// The UI words it in the player's language; `Display` is for logs. File names have no folder.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    #[error("the save was damaged ({damage}) and is kept as {kept_as}; using the last good copy")]
    Recovered { kept_as: String, damage: Damage },
    #[error("the save was damaged ({damage}) and is kept as {kept_as}; starting afresh")]
    StartedAfresh { kept_as: String, damage: Damage },
    #[error(
        "the save was changed from outside; its records are added, and it is kept as {kept_as}"
    )]
    Merged { kept_as: String },
    #[error("a name in the save (line {line}) is cut to {name:?}; it is kept as {kept_as}")]
    NameChanged { kept_as: String, line: u32, name: String },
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

/// Where and why a save can't be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {flaw}")]
pub struct Damage {
    pub line: u32,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("cut short")]
    CutShort,
    /// In the parser's words.
    #[error("{0}")]
    NotToml(String),
    /// One that a word processor puts in, such as a no-break space.
    #[error("stray character U+{:04X}", u32::from(*.0))]
    StrayCharacter(char),
    #[error("{0} is missing")]
    MissingKey(String),
    #[error("bad value for {0}")]
    BadValue(String),
    #[error("{0} can't be played")]
    ImpossibleMove(String),
}
