//! News from the store, as data for `ui/words/files.slint` to put into words.

use super::convert::int;
use super::ui::{self, NoticeKind as Kind};
use crate::store::{Damage, Fault, Flaw, Notice, Outage};
use crate::upstream::DEEPEST_TOML;

pub fn notice(notice: &Notice) -> ui::Notice {
    let in_settings = |kind, line: &u32, key: &str, choices: &str| ui::Notice {
        number: int(*line),
        key: key.into(),
        choices: choices.into(),
        ..about(kind, "settings.toml")
    };
    match notice {
        Notice::Recovered { kept_as, damage } => damaged(Kind::Recovered, kept_as, damage),
        Notice::StartedAfresh { kept_as, damage } => damaged(Kind::StartedAfresh, kept_as, damage),
        Notice::Merged { kept_as } => about(Kind::Merged, kept_as),
        Notice::SettingsKept { kept_as } => about(Kind::SettingsKept, kept_as),
        Notice::SettingsMisnamed { found } => about(Kind::Misnamed, found),
        Notice::NameChanged { kept_as, line, name } => {
            ui::Notice { file: kept_as.into(), ..in_settings(Kind::NameChanged, line, name, "") }
        }
        Notice::AmbiguousNumber { line, key } => in_settings(Kind::AmbiguousNumber, line, key, ""),
        Notice::NotSaving(reason) => outage(reason),
        Notice::UnknownKey { line, key, choices } => {
            in_settings(Kind::UnknownKey, line, key, choices)
        }
        Notice::UnknownTheme { line, name, choices } => {
            in_settings(Kind::UnknownTheme, line, name, choices)
        }
        Notice::BadValue { line, key, choices } => in_settings(Kind::BadValue, line, key, choices),
        Notice::BadLine { line } => in_settings(Kind::BadLine, line, "", ""),
    }
}

pub fn outage(Outage { file, fault }: &Outage) -> ui::Notice {
    let caused = |kind, cause: &str| ui::Notice { cause: cause.into(), ..about(kind, file) };
    match fault {
        Fault::Unreadable(cause) => caused(Kind::Unreadable, cause),
        Fault::Unwritable(cause) => caused(Kind::CannotSave, cause),
        Fault::Newer => about(Kind::Newer, file),
        Fault::TooLarge => about(Kind::TooLarge, file),
        Fault::TooDeep => ui::Notice { number: int(DEEPEST_TOML), ..about(Kind::TooDeep, file) },
        Fault::NotUtf8 => about(Kind::NotUtf8, file),
        Fault::ReadOnly => about(Kind::ReadOnly, file),
        Fault::NoHome => about(Kind::CannotSave, ""),
        Fault::Locked => about(Kind::SecondCopy, ""),
    }
}

fn damaged(kind: Kind, kept_as: &str, Damage { line, flaw }: &Damage) -> ui::Notice {
    let code;
    let (damage, key, cause) = match flaw {
        &Flaw::StrayCharacter(stray) => {
            code = format!("U+{:04X}", u32::from(stray));
            (ui::Damage::StrayCharacter, code.as_str(), "")
        }
        Flaw::CutShort => (ui::Damage::CutShort, "", ""),
        Flaw::NotToml(cause) => (ui::Damage::NotToml, "", cause.as_str()),
        Flaw::MissingKey(key) => (ui::Damage::MissingKey, key.as_str(), ""),
        Flaw::BadValue(key) => (ui::Damage::BadValue, key.as_str(), ""),
        Flaw::ImpossibleMove(cell) => (ui::Damage::ImpossibleMove, cell.as_str(), ""),
    };
    ui::Notice {
        number: int(*line),
        damage,
        key: key.into(),
        cause: cause.into(),
        ..about(kind, kept_as)
    }
}

fn about(kind: Kind, file: &str) -> ui::Notice {
    ui::Notice { kind, file: file.into(), ..Default::default() }
}
