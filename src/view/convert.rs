//! The game's small types as `ui/types.slint` has them, and back.

use slint::{ModelRc, VecModel};

use super::ui;
use crate::computer::{Hint, Level, Nudge, Punishment, Reason, Upshot, Value};
use crate::game::{Cell, Ending, Game, Mark, Stroke};
use crate::session::{Dialog, Mode, OFFERED, Player, Seat, Starter, has_forced_win};

/// Converts an enum to its twin in the UI, which has variants of the same names.
macro_rules! twins {
    ($ours:ident -> $theirs:ident: $($variant:ident),+) => {
        impl From<$ours> for ui::$theirs {
            fn from(value: $ours) -> Self {
                match value { $($ours::$variant => Self::$variant),+ }
            }
        }
    };
}

twins!(Level -> Level: Random, Easy, Medium, Hard, Perfect);
twins!(Mode -> Mode: AgainstComputer, TwoPlayers);
twins!(Dialog -> DialogKind: About, ClearBoard, ClearRecords, Discard, Quit, Reset, Rules);
twins!(Mark -> Mark: X, O);
twins!(Nudge -> Nudge: Win, Block, Fork, Threat, Quiet);
twins!(Upshot -> Upshot: Line, Fork, WinsLater, Reply, TooLate);
twins!(Starter -> Starter: First, Second, TakeTurns);
twins!(Reason -> Reason: Wins, Blocks, Forks, StopsFork, Unblockable, ForcesWin, WinsBoard,
    SavesBoard, HoldsTie, Resists, LooksBest);

impl From<Value> for ui::Worth {
    fn from(value: Value) -> Self {
        match value {
            Value::Win => Self::Win,
            Value::Draw => Self::Tie,
            Value::Loss => Self::Loss,
        }
    }
}

impl From<Ending> for ui::Outcome {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Win(_) => Self::Win,
            Ending::NoMoveLeft => Self::FullBoardTie,
            Ending::NoLinePossible => Self::EarlyTie,
            Ending::MoveLimit => Self::MoveLimitTie,
        }
    }
}

impl From<Game> for ui::Shape {
    fn from(game: Game) -> Self {
        Self {
            rows: game.rows().into(),
            columns: game.columns().into(),
            line: game.line().into(),
            variant: match game {
                Game::Classic(_) => ui::Variant::Classic,
                Game::Vanishing => ui::Variant::Vanishing,
                Game::Ultimate => ui::Variant::Ultimate,
            },
            has_forced_win: has_forced_win(game),
            ..Default::default()
        }
    }
}

impl From<Player<'_>> for ui::PlayerRow {
    fn from(player: Player) -> Self {
        Self {
            seat: player.seat as i32,
            name: player.name.as_str().into(),
            mark: player.mark.into(),
            computer: player.computer.is_some(),
            ..Default::default()
        }
    }
}

impl From<&Punishment> for ui::Punishment {
    fn from(punishment: &Punishment) -> Self {
        Self {
            upshot: punishment.upshot.into(),
            mark: or_none(punishment.moves.first().map(|&(_, mark)| mark)),
            moves: int(punishment.moves.len()),
            ..Default::default()
        }
    }
}

/// The hint that `mark` is given.
pub fn hint(hint: &Hint, mark: Mark) -> ui::Hint {
    ui::Hint {
        row: hint.cell.row().into(),
        column: hint.cell.column().into(),
        reason: hint.reason.into(),
        lost: hint.verdict.proved() == Some(Value::Loss),
        likely: hint.verdict.proved().is_none(),
        mark: mark.into(),
        ..Default::default()
    }
}

pub fn line(Stroke { from, to, mark }: Stroke, winning: bool) -> ui::LineRow {
    ui::LineRow {
        from_row: from.row().into(),
        from_column: from.column().into(),
        to_row: to.row().into(),
        to_column: to.column().into(),
        mark: mark.into(),
        winning,
        ..Default::default()
    }
}

/// A list that never changes. For one that does, see `Rows`.
pub fn list<T: Clone + 'static>(items: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(items.into_iter().collect::<VecModel<_>>())
}

/// Slint has no options: its enums have a first variant, such as `none`, that stands for nothing.
pub fn or_none<T: Default>(value: Option<impl Into<T>>) -> T {
    value.map(Into::into).unwrap_or_default()
}

/// A count as Slint's `int`, which is smaller than ours.
pub fn int(count: impl TryInto<i32>) -> i32 {
    count.try_into().unwrap_or(i32::MAX)
}

/// The one of `ours` that the UI has as `theirs`. A variant that a designer added has none.
fn find<T: Copy, U: From<T> + PartialEq>(ours: &[T], theirs: U) -> Option<T> {
    ours.iter().copied().find(|&one| U::from(one) == theirs)
}

pub fn mark(mark: ui::Mark) -> Option<Mark> {
    find(&Mark::BOTH, mark)
}

pub fn mode(mode: ui::Mode) -> Option<Mode> {
    find(&[Mode::AgainstComputer, Mode::TwoPlayers], mode)
}

pub fn level(level: ui::Level) -> Option<Level> {
    find(&Level::ALL, level)
}

pub fn starter(starter: ui::Starter) -> Option<Starter> {
    find(&[Starter::First, Starter::Second, Starter::TakeTurns], starter)
}

/// The game is named by its variant and its size. What else a shape says only describes it.
pub fn game(shape: ui::Shape) -> Option<Game> {
    let name = |shape: ui::Shape| (shape.variant, shape.rows, shape.columns, shape.line);
    OFFERED.into_iter().find(|&game| name(game.into()) == name(shape.clone()))
}

pub fn seat(index: i32) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|&seat| seat as i32 == index)
}

pub fn cell(row: i32, column: i32) -> Option<Cell> {
    Some(Cell::new(row.try_into().ok()?, column.try_into().ok()?))
}
