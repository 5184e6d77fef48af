//! Every kind of record, field by field. `docs/files.md` describes them for readers of the file.

use std::fmt;
use std::ops::Not;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::spelling::{Moves, as_text};
use super::{
    Challenge, Correspondence, Day, Effort, Face, Id, MatchLength, Mode, Name, PastRound, Score,
    Seat, Tally,
};
use crate::coach::ExerciseGoal;
use crate::games::{Cell, Game, Mark, Round, Step, Value};

/// One line of a save. Of two records with one id, the higher `era` wins, and then the higher `at`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Record {
    pub id: Id,
    /// A logical clock: one more than the highest value that the writer had seen. It is the
    /// revision number of a record that can change, and it orders the events.
    pub at: u64,
    /// Takes priority over `at` in a merge, so that a record can beat revisions that its writer
    /// never saw. Removing or restoring a player raises the era. For a match by link, the era grows
    /// as the match progresses.
    #[serde(skip_serializing_if = "is_default")]
    pub era: u32,
    #[serde(flatten)]
    pub body: Body,
}

/// Defines `Body`, and the `Line` struct that a record is parsed into. Serde's `flatten` could
/// parse the kind too, but it first copies each line into a tree, which is several times slower.
macro_rules! kinds {
    ($($(#[$doc:meta])* $key:ident: $kind:ident($fields:ty),)+) => {
        /// A record's contents. In JSON, the kind is the key under which the fields are stored.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Body {
            $($(#[$doc])* $kind($fields),)+
        }

        #[derive(Deserialize)]
        #[serde(rename_all = "kebab-case")]
        struct Line {
            id: Id,
            at: u64,
            #[serde(default)]
            era: u32,
            $($key: Option<$fields>,)+
        }

        impl Line {
            fn into_record(self) -> Option<Record> {
                let body = None$(.or(self.$key.map(Body::$kind)))+?;
                Some(Record { id: self.id, at: self.at, era: self.era, body })
            }
        }
    };
}

kinds! {
    player: Player(Person),
    /// Somebody who has played by link.
    friend: Friend(FriendCard),
    /// Marks a player or friend as removed. It has the same id as their record, and replaces it.
    removal: Removal(Removal),
    join: Join(Join),
    round: Round(FinishedRound),
    r#match: Match(Box<SavedMatch>),
    friend_match: FriendMatch(Box<SavedFriendMatch>),
    dashboard: Dashboard(Box<SavedDashboard>),
    lesson: Lesson(FinishedLesson),
    /// A puzzle that was given to a player.
    puzzle: Puzzle(Problem),
    miss: Miss(Problem),
    attempt: Attempt(Attempt),
    balance: Balance(Balance),
    puzzle_balance: PuzzleBalance(PuzzleBalance),
    /// Notes that a one-time message has been shown. The id identifies the message.
    shown: Shown(Nothing),
}

impl Record {
    /// `None` if the line is damaged, is of an unknown kind, or has moves that the rules refuse.
    pub fn from_line(line: &[u8]) -> Option<Self> {
        let record = serde_json::from_slice::<Line>(line).ok()?.into_record()?;
        record.body.follows_the_rules().then_some(record)
    }

    /// Whether the line is well formed, but holds none of the kinds that this release knows.
    pub fn is_of_unknown_kind(line: &[u8]) -> bool {
        serde_json::from_slice::<Line>(line).is_ok_and(|line| line.into_record().is_none())
    }

    /// Makes the record which notes that the one-time message `what` has been shown. The record is
    /// identical on every device.
    pub fn shown(what: impl AsRef<[u8]>) -> Self {
        let id = Id::of([b"shown ", what.as_ref()].concat());
        Self { id, at: 0, era: 0, body: Body::Shown(Nothing {}) }
    }

    /// Appends the record to `text` as a line of JSON, including the newline.
    pub fn write_line(&self, text: &mut Vec<u8>) {
        // Serialising fails only on a map whose keys are not strings, and no record has one.
        _ = serde_json::to_writer(&mut *text, self);
        text.push(b'\n');
    }

    /// Whether this record replaces `other`, which has the same id. A tie goes to the record whose
    /// JSON sorts later, so that every device picks the same one.
    pub(super) fn beats(&self, other: &Self) -> bool {
        let line = |record: &Self| serde_json::to_vec(record).unwrap_or_default();
        let (rank, others_rank) = ((self.era, self.at), (other.era, other.at));
        rank > others_rank || (rank == others_rank && self != other && line(self) > line(other))
    }
}

impl Body {
    fn follows_the_rules(&self) -> bool {
        match self {
            Self::Round(round) => {
                let is_result = |it: Round| match round.resigned {
                    true => round.outcome != Outcome::Tie,
                    false => Outcome::of(&it) == round.outcome,
                };
                round.replay().is_some_and(is_result)
            }
            Self::Match(saved) => saved.replay().is_some(),
            Self::FriendMatch(saved) => saved.end.shared.follows_the_rules(),
            Self::Puzzle(problem) | Self::Miss(problem) => problem.replay().is_some(),
            _ => true,
        }
    }

    /// The players whose history includes this record. A saved match is not part of any history.
    pub(super) fn history_owners(&self) -> impl Iterator<Item = Id> + use<> {
        let players = match self {
            Self::Round(round) => Mark::BOTH.map(|mark| round.counts_for(mark)),
            &(Self::Lesson(FinishedLesson { player, .. })
            | Self::Puzzle(Problem { player, .. })
            | Self::Miss(Problem { player, .. })
            | Self::Attempt(Attempt { player, .. })
            | Self::Balance(Balance { player, .. })
            | Self::PuzzleBalance(PuzzleBalance { player, .. })) => [Some(player), None],
            _ => [None, None],
        };
        players.into_iter().flatten()
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Nothing {}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Removal {
    /// Whether the device was cleared as a whole, by Clear records or by a kiosk. Importing such a
    /// removal removes nobody, so that resetting one device can't empty another.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub cleared: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FriendCard {
    /// The name and the face from the friend's latest link.
    pub name: Name,
    pub face: Face,
    /// The name that the friend has been given on this device, which is shown instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedFriendMatch {
    pub player: Id,
    /// `None` until somebody has accepted the invitation.
    pub friend: Option<Id>,
    #[serde(flatten)]
    pub end: Correspondence,
}

/// A player record's contents. The field order matters, because ties between revisions compare the
/// JSON: a name beats a guest, and a listed player beats an unlisted one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    /// Empty for a guest, who is known by their seat.
    pub name: Name,
    /// Whether they appear in the list of players even with no history. It is false for a name that
    /// is only used by a waiting match.
    pub listed: bool,
    pub face: Face,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guest: Option<Seat>,
}

/// Says that two player records are the same person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Join {
    pub players: [Id; 2],
    /// Whether the join was made in an older save. Copies of that save from after the join count
    /// both players' history under one of them.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub migrated: bool,
}

/// One side of a round. It is saved as a player's id, a level, `friend`, `friend:<id>` or `former`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Player(Id),
    Computer(Challenge),
    /// A friend by link. The id is `None` if they gave no name.
    Friend(Option<Id>),
    /// Somebody who was removed from an older save.
    Former,
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Player(id) => id.fmt(f),
            Self::Computer(level) => level.fmt(f),
            Self::Friend(Some(id)) => write!(f, "friend:{id}"),
            Self::Friend(None) => f.write_str("friend"),
            Self::Former => f.write_str("former"),
        }
    }
}

impl FromStr for Side {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match (text, text.strip_prefix("friend:")) {
            (_, Some(id)) => id.parse().map(Some).map(Self::Friend).map_err(drop),
            ("friend", _) => Ok(Self::Friend(None)),
            ("former", _) => Ok(Self::Former),
            _ => (text.parse().map(Self::Player))
                .or_else(|_| text.parse().map(Self::Computer).map_err(drop)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Outcome {
    X,
    O,
    Tie,
}

impl Outcome {
    pub fn of(finished: &Round) -> Self {
        Self::of_winner(finished.position().ending().and_then(|ending| ending.winner()))
    }

    pub fn of_winner(winner: Option<Mark>) -> Self {
        match winner {
            Some(Mark::X) => Self::X,
            Some(Mark::O) => Self::O,
            None => Self::Tie,
        }
    }

    pub fn value_for(self, mark: Mark) -> Value {
        match (self, mark) {
            (Self::Tie, _) => Value::Draw,
            (Self::X, Mark::X) | (Self::O, Mark::O) => Value::Win,
            _ => Value::Loss,
        }
    }

    /// The tally of one round with this outcome, from the point of view of `mark`.
    pub fn tally_of(self, mark: Mark) -> Tally {
        match self.value_for(mark) {
            Value::Win => Tally { wins: 1, ..Tally::default() },
            Value::Draw => Tally { ties: 1, ..Tally::default() },
            Value::Loss => Tally { losses: 1, ..Tally::default() },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct FinishedRound {
    #[serde(with = "as_text")]
    pub game: Game,
    pub x: Side,
    pub o: Side,
    #[serde(with = "as_text", rename = "winner")]
    pub outcome: Outcome,
    pub day: Day,
    /// The computer's step, in a round against Just right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<Step>,
    /// Whether a hint or an undo was used in the round.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub assisted: bool,
    /// Whether the loser resigned, so that the moves don't reach an ending.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub resigned: bool,
    /// Whether the last move was taken back before the friend saw it. The round then doesn't count.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub taken_back: bool,
    pub moves: Moves,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub migrated: Option<Listing>,
}

/// Marks a round as migrated from an older save. Such a save lists a round separately under each
/// player, and doesn't say whether it was assisted. Each listing therefore becomes its own record,
/// which counts for only one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    #[serde(with = "as_text")]
    pub side: Mark,
    /// How many times that player had already played the same moves that day.
    pub repeat: u32,
}

impl FinishedRound {
    pub fn side(&self, mark: Mark) -> Side {
        if mark == Mark::X { self.x } else { self.o }
    }

    /// The player who had `mark`, if the round is part of their history.
    pub(super) fn counts_for(&self, mark: Mark) -> Option<Id> {
        let Side::Player(player) = self.side(mark) else { return None };
        self.migrated.is_none_or(|listing| listing.side == mark).then_some(player)
    }

    /// A key that distinguishes this round from the others that an older save lists for `player`,
    /// who played `mark`. It leaves out the id of a local opponent, since a later copy of the save
    /// may have removed or joined them.
    pub fn listing_key(&self, player: Id, mark: Mark) -> String {
        let Self { game, day: Day(day), moves, .. } = self;
        let against = match self.side(mark.other()) {
            Side::Player(_) => Side::Former,
            other => other,
        };
        format!("round {player} {game} {against} {day} {mark} {moves}")
    }

    pub(super) fn replay(&self) -> Option<Round> {
        let replay = if self.resigned { PastRound::replay_resigned } else { PastRound::replay };
        replay(self.game, &self.moves.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct SavedMatch {
    #[serde(with = "as_text")]
    pub game: Game,
    pub first: Id,
    pub second: Side,
    #[serde(with = "as_text")]
    pub first_mark: Mark,
    pub takes_turns: bool,
    pub length: MatchLength,
    #[serde(default, skip_serializing_if = "is_default")]
    pub computer_name: Name,
    pub banked: Score,
    pub ties_running: u32,
    pub early_ties: bool,
    pub played: Moves,
    pub undone: Moves,
    pub assisted: bool,
    pub recorded: bool,
    pub round_id: Id,
}

impl SavedMatch {
    /// Replays every move under the rules, so that no file can produce an impossible position.
    pub fn replay(&self) -> Option<Round> {
        let moves = [&self.played.0[..], &self.undone.0].concat();
        let mut round = Round::of(self.game, self.early_ties, &moves).ok()?;
        self.undone.0.iter().for_each(|_| _ = round.undo());
        Some(round)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct SavedDashboard {
    #[serde(with = "as_text")]
    pub game: Game,
    pub mode: Mode,
    #[serde(with = "as_text")]
    pub level: Challenge,
    #[serde(with = "as_text")]
    pub first_mark: Mark,
    pub takes_turns: bool,
    pub length: MatchLength,
    pub seats: [Seated; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub computer_name: Name,
    /// The match that was opened last.
    pub open: Id,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unexamined: Vec<SavedMove>,
}

/// Who occupies a seat on the dashboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seated {
    Player(Id),
    /// A name that has no player record yet, or an empty name for a guest.
    Typed(Name),
}

/// A move that has yet to be checked for a miss.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedMove {
    pub player: Id,
    #[serde(with = "as_text")]
    pub game: Game,
    pub after: Moves,
    #[serde(with = "as_text")]
    pub cell: Cell,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinishedLesson {
    pub player: Id,
    pub lesson: String,
}

/// A position to solve: a puzzle or a miss.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub player: Id,
    #[serde(with = "as_text")]
    pub game: Game,
    #[serde(with = "as_text")]
    pub goal: ExerciseGoal,
    pub moves: Moves,
    /// `solved` and `effort` carry over the progress from an older save, which has no attempt
    /// records.
    #[serde(default, skip_serializing_if = "is_default")]
    pub solved: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub effort: Effort,
}

impl Problem {
    pub fn replay(&self) -> Option<Round> {
        unfinished(self.game, &self.moves)
    }
}

/// Replays `moves`. Returns `None` if a move is illegal or the round has ended.
pub(super) fn unfinished(game: Game, moves: &Moves) -> Option<Round> {
    Round::of(game, false, &moves.0).ok().filter(|round| round.position().ending().is_none())
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub player: Id,
    /// The id of the puzzle or the miss.
    pub of: Id,
    /// How much help the player has had so far.
    pub effort: Effort,
    /// Whether the exercise was solved or skipped. If not, this record only notes more help.
    pub ended: bool,
    /// Whether solving this puzzle raised the difficulty by several steps.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub leaps: bool,
}

/// An opening balance: the results that an older save counted in its tallies without listing the
/// rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Balance {
    pub player: Id,
    pub against: Side,
    #[serde(with = "as_text")]
    pub game: Game,
    /// The rounds that the save doesn't list, and those that it lists on the day `until`.
    pub rounds: Tally,
    /// The oldest day that the save lists, if it has dropped older rounds. An earlier copy of the
    /// save may still list the dropped rounds, and they must not count twice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Day>,
    /// The tally of all the save's assisted rounds, whether listed or not.
    pub assisted: Tally,
}

/// Where a player stood with puzzles in an older save.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleBalance {
    pub player: Id,
    pub solved: u32,
    pub streak: u32,
    pub difficulty: u8,
    pub seen: Vec<u32>,
}
