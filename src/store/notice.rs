use super::damage::Damage;
use super::fault::Outage;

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
    #[error("settings.toml, line {line}: expected key = value")]
    BadLine { line: u32 },
}
