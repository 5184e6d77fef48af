//! Conversions between Rust types and their counterparts ("twins") in `ui/types.slint`.

use slint::{ModelRc, VecModel};
use strum::VariantArray;

use super::ui;
use crate::coach::{Nudge, Punishment, Upshot};
use crate::games::{Hint, Mark, Position, Step, Value};
use crate::session::{
    Challenge, Connection, Dialog, Face, LastStep, Mode, Safekeeping, Seat, Starter, Tally, Transit,
};

/// Implements `From` to convert an enum to its twin in the UI. Each variant has the same name in
/// both, unless `as` gives the UI's name.
macro_rules! twins {
    ($ours:ident -> $theirs:ident: $($variant:ident $(as $twin:ident)?),+) => {
        impl From<$ours> for ui::$theirs {
            fn from(value: $ours) -> Self {
                match value { $($ours::$variant { .. } => twins!($variant $($twin)?)),+ }
            }
        }
    };
    ($variant:ident) => { Self::$variant };
    ($variant:ident $twin:ident) => { Self::$twin };
}

twins!(Mode -> Mode: AgainstComputer, TwoPlayers, ByLink);
twins!(Nudge -> Nudge: Win, Block, Fork, Threat, Quiet);
twins!(Upshot -> Upshot: Line, Fork, WinsLater, Reply, TooLate);
twins!(Starter -> Starter: First, Second, TakeTurns);
twins!(Face -> Who: Fox, Bunny, Bear, Frog, Cat, Owl, Pig, Panda);
twins!(LastStep -> Change: Move as Played, Undo as Undone, Redo as Redone);
twins!(Dialog -> DialogKind: About, ClearBoard, ClearRecords, Discard, NewLevel as Discard,
    NewMatch as Discard, NewGame as Discard, Rematch as Discard, TakeOver as Discard,
    Join, Remove, Rename, Taken, Quit,
    Reset, Rules, Leave, Link as News, Imported as News, Exported as News, BringBack, Keep, JoinFriends, RemoveFriend, LastRound,
    Safekeeping);
twins!(Connection -> Connection: ByLink, Lost, Refused, Inviting, FriendAway, FriendHere);
twins!(Transit -> Transit: Sending, AtRelay, Delivered);
twins!(Safekeeping -> Safekeeping: Install, Export, HomeScreen, Arrival);

/// Unit tests get these from the library, along with its `ui`.
#[cfg(not(test))]
mod of_games {
    use super::ui;
    use crate::games::{Ending, Game, Level, Mark, Reason, Value};

    twins!(Level -> Level: Random, Easy, Medium, Hard, Perfect);
    twins!(Mark -> Mark: X, O);
    twins!(Value -> Worth: Win, Draw as Tie, Loss);
    twins!(Ending -> Outcome: Win, NoMoveLeft as FullBoardTie, NoLinePossible as EarlyTie,
        MoveLimit as MoveLimitTie);
    twins!(Reason -> Reason: Wins, Blocks, Forks, StopsFork, Unblockable, ForcesWin, WinsBoard,
        SavesBoard, HoldsTie, Resists, LooksBest, OpensFour, StopsThree, MakesFour, MakesThree,
        Hinders, Builds, BuildsOnBoards, MakesTwo, DeniesChoice, SendsSafely);

    impl From<Game> for ui::Game {
        fn from(game: Game) -> Self {
            let (rows, columns) = (game.rows(), game.columns());
            Self {
                id: game.short_name().into(),
                kind: game.id().into(),
                rows: rows.into(),
                columns: columns.into(),
                line: game.line().into(),
                has_forced_win: game.value() == Some(Value::Win),
                is_exact: game.is_solved(),
                has_small_boards: game.facts().has_small_boards,
                ..Default::default()
            }
        }
    }
}

impl From<Challenge> for ui::Level {
    fn from(challenge: Challenge) -> Self {
        challenge.level().map_or(Self::JustRight, Self::from)
    }
}

impl From<Tally> for ui::Tally {
    fn from(Tally { wins, ties, losses }: Tally) -> Self {
        Self { wins: int(wins), ties: int(ties), losses: int(losses), ..Default::default() }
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

/// Converts a hint that is for the player who has `mark`.
pub fn hint(hint: &Hint, mark: Mark) -> ui::Hint {
    ui::Hint {
        row: hint.cell.row().into(),
        column: hint.cell.column().into(),
        reason: hint.reason.into(),
        lost: hint.verdict.proved() == Some(Value::Loss),
        likely: hint.verdict.proved().is_none(),
        mark: mark.into(),
        wins_in: or_none(hint.wins_in),
        ..Default::default()
    }
}

/// Returns the round's outcome in `position`. A round that was resigned counts as won.
pub fn outcome(position: Position, resigned: Option<Mark>) -> ui::Outcome {
    resigned.map_or_else(|| or_none(position.ending()), |_| ui::Outcome::Win)
}

/// Creates a model for a list that never changes. For a list that changes, use `Rows`.
pub fn list<T: Clone + 'static>(items: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(items.into_iter().collect::<VecModel<_>>())
}

/// Converts `value`, or returns the default for `None`. Slint has no optional type, so a default
/// value, such as an enum's first variant `none`, stands for a missing one.
pub fn or_none<T: Default>(value: Option<impl Into<T>>) -> T {
    value.map(Into::into).unwrap_or_default()
}

/// Converts a count to Slint's `int`, saturating if the count is too large.
pub fn int(count: impl TryInto<i32>) -> i32 {
    count.try_into().unwrap_or(i32::MAX)
}

/// Converts a UI enum back to its Rust twin. A variant that a designer added gives `None`.
pub fn find<T: Copy + VariantArray, U: From<T> + PartialEq>(in_ui: U) -> Option<T> {
    T::VARIANTS.iter().copied().find(|&variant| U::from(variant) == in_ui)
}

pub fn challenge(in_ui: ui::Level) -> Option<Challenge> {
    if in_ui == ui::Level::JustRight {
        Some(Challenge::JustRight)
    } else {
        find(in_ui).map(Challenge::Level)
    }
}

/// Returns a step, with the face that Just right wears at it.
pub fn step(step: Step) -> ui::Step {
    ui::Step {
        number: step.number().into(),
        like: step.nearest_level().into(),
        ..Default::default()
    }
}

pub fn seat(index: i32) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|&seat| seat as i32 == index)
}
