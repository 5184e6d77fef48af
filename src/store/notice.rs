use super::disk::LARGEST_MIB;

/// Something about the files that the player should hear.
///
/// The UI words it in the player's language; `Display` is for logs. File names have no folder.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    #[error("the saved game was damaged and is kept as {kept_as}; using the last good copy")]
    Recovered { kept_as: String },
    #[error("the saved game was damaged and is kept as {kept_as}; starting afresh")]
    StartedAfresh { kept_as: String },
    #[error("{file} is from a newer version of the game; not saving to it")]
    Newer { file: String },
    #[error("{file} can't be read; not saving to it")]
    Unreadable { file: String },
    #[error("{file} is over the limit of {LARGEST_MIB} MiB; not saving to it")]
    TooLarge { file: String },
    #[error("{file} is nested more than {limit} deep; not saving to it")]
    TooDeep { file: String, limit: u32 },
    #[error("can't save for now; is the folder read-only, full or missing?")]
    CannotSave,
    #[error("saving again")]
    SavingAgain,
    #[error("another copy of the game is running; this one isn't saving")]
    SecondCopy,
    #[error("settings.toml, line {line}: unknown key {key:?} (choices: {choices})")]
    UnknownKey { line: u32, key: String, choices: String },
    #[error("settings.toml, line {line}: bad value for {key} (choices: {choices})")]
    BadValue { line: u32, key: String, choices: String },
    #[error("settings.toml, line {line}: expected key = value")]
    BadLine { line: u32 },
}
