//! Converts the store's notices to UI structs, which `ui/words/files.slint` turns into text.

use super::convert::int;
use super::ui::{self, NoticeKind as Kind};
use crate::store::{Fault, Notice, Outage};

pub fn notice(notice: &Notice) -> ui::Notice {
    let in_settings = |kind, line: &u32, key: &str, choices: &str| ui::Notice {
        number: int(*line),
        key: key.into(),
        choices: choices.into(),
        ..about(kind, "settings.toml")
    };
    match notice {
        &Notice::UnreadLines { first, count } => {
            ui::Notice { number: int(first), count: int(count), ..about(Kind::UnreadLines, "") }
        }
        Notice::OldSaveDamaged { kept_as, damage } => ui::Notice {
            number: int(damage.line),
            cause: damage.cause.as_str().into(),
            ..about(Kind::OldSaveDamaged, kept_as)
        },
        Notice::OldSaveNotRead { file, fault } => {
            ui::Notice { cause: fault.to_string().into(), ..about(Kind::OldSaveNotRead, file) }
        }
        Notice::RemovedLeftOut(_) => about(Kind::RemovedLeftOut, ""),
        Notice::SettingsKept { kept_as } => about(Kind::SettingsKept, kept_as),
        Notice::SettingsMisnamed { found } => about(Kind::Misnamed, found),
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
        Fault::TooLarge | Fault::Overfull => about(Kind::TooLarge, file),
        Fault::NotUtf8 => about(Kind::NotUtf8, file),
        Fault::ReadOnly => about(Kind::ReadOnly, file),
        Fault::NoHome => about(Kind::CannotSave, ""),
        Fault::Locked => about(Kind::Locked, file),
    }
}

fn about(kind: Kind, file: &str) -> ui::Notice {
    ui::Notice { kind, file: file.into(), ..Default::default() }
}
