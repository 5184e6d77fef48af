//! The game's small types as `ui/types.slint` has them, and back.

use super::{language, ui};
use crate::computer::coach::{Hint, Reason};
use crate::computer::{Level, Value};
use crate::game::{Cell, Mark, Outcome, Shape, Tie};
use crate::session::{Dialog, Mode, Seat, Theme};

/// Converts an enum to its twin in the UI, which has variants of the same names.
macro_rules! twins {
    ($ours:ident -> $theirs:ident: $($variant:ident),+) => {
        impl From<$ours> for ui::$theirs {
            fn from(value: $ours) -> Self {
                match value { $($ours::$variant => Self::$variant),+ }
            }
        }
    };
    ($ours:ident <-> $theirs:ident: $($variant:ident),+) => {
        twins!($ours -> $theirs: $($variant),+);

        impl From<ui::$theirs> for $ours {
            fn from(value: ui::$theirs) -> Self {
                match value { $(ui::$theirs::$variant => Self::$variant),+ }
            }
        }
    };
}

twins!(Level <-> Level: Random, Easy, Medium, Hard, Perfect);
twins!(Mode <-> Mode: AgainstComputer, TwoPlayers);
twins!(Theme <-> ThemeChoice: System, Dark, Light, HighContrast);
twins!(Dialog -> DialogKind: About, ClearRecords, Discard, Quit, Reset);
twins!(Mark -> Mark: X, O);
twins!(Reason -> Reason: Wins, Blocks, Forks, StopsFork, ForcesWin, HoldsTie, Resists);

impl From<Value> for ui::Worth {
    fn from(value: Value) -> Self {
        match value {
            Value::Win => Self::Win,
            Value::Draw => Self::Tie,
            Value::Loss => Self::Loss,
        }
    }
}

impl From<Outcome> for ui::Outcome {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(_) => Self::Win,
            Outcome::Tie(Tie::FullBoard) => Self::FullBoardTie,
            Outcome::Tie(Tie::Early) => Self::EarlyTie,
        }
    }
}

impl From<Shape> for ui::Shape {
    fn from(shape: Shape) -> Self {
        Self {
            rows: shape.rows().into(),
            columns: shape.columns().into(),
            line: shape.line().into(),
        }
    }
}

impl From<&Hint> for ui::Hint {
    fn from(hint: &Hint) -> Self {
        Self {
            row: hint.cell.row().into(),
            column: hint.cell.column().into(),
            reason: hint.reason.into(),
            lost: hint.value == Value::Loss,
        }
    }
}

/// Slint has no options: its enums have a first variant, such as `none`, that stands for nothing.
pub fn or_none<T: Default>(value: Option<impl Into<T>>) -> T {
    value.map(Into::into).unwrap_or_default()
}

/// A count as Slint's `int`, which is smaller than ours.
pub fn int(count: impl TryInto<i32>) -> i32 {
    count.try_into().unwrap_or(i32::MAX)
}

pub fn mark(mark: ui::Mark) -> Option<Mark> {
    Mark::BOTH.into_iter().find(|&ours| mark == ours.into())
}

pub fn shape(shape: &ui::Shape) -> Option<Shape> {
    Shape::OFFERED.into_iter().find(|&offered| *shape == offered.into())
}

pub fn seat(index: i32) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|&seat| seat as i32 == index)
}

pub fn cell(row: i32, column: i32) -> Option<Cell> {
    Some(Cell::new(row.try_into().ok()?, column.try_into().ok()?))
}

/// The language setting for a bundled code, or for none, which follows the system.
pub fn language(code: &str) -> Option<Option<String>> {
    match code {
        "" => Some(None),
        _ => language::CODES.contains(&code).then(|| Some(code.to_owned())),
    }
}
