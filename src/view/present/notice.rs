//! News from the store, as data for `ui/words.slint` to put into words.

use crate::store::Notice;
use crate::view::convert::int;
use crate::view::ui::{self, NoticeKind as Kind};

pub fn notice(notice: &Notice) -> ui::Notice {
    let about = |kind, file: &str| ui::Notice { kind, file: file.into(), ..Default::default() };
    let in_settings = |kind, line: &u32, key: &str, choices: &str| ui::Notice {
        number: int(*line),
        key: key.into(),
        choices: choices.into(),
        ..about(kind, "settings.toml")
    };
    match notice {
        Notice::Recovered { kept_as } => about(Kind::Recovered, kept_as),
        Notice::StartedAfresh { kept_as } => about(Kind::StartedAfresh, kept_as),
        Notice::Newer { file } => about(Kind::Newer, file),
        Notice::Unreadable { file } => about(Kind::Unreadable, file),
        Notice::TooLarge { file } => about(Kind::TooLarge, file),
        Notice::TooDeep { file, limit } => {
            ui::Notice { number: int(*limit), ..about(Kind::TooDeep, file) }
        }
        Notice::CannotSave => about(Kind::CannotSave, ""),
        Notice::SavingAgain => about(Kind::SavingAgain, ""),
        Notice::SecondCopy => about(Kind::SecondCopy, ""),
        Notice::UnknownKey { line, key, choices } => {
            in_settings(Kind::UnknownKey, line, key, choices)
        }
        Notice::BadValue { line, key, choices } => in_settings(Kind::BadValue, line, key, choices),
        Notice::BadLine { line } => in_settings(Kind::BadLine, line, "", ""),
    }
}
