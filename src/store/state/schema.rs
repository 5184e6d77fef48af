//! `state.toml`, key by key. Earlier releases wrote none of the keys that are optional here, and
//! every later release must still read what they wrote.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::earlier::{self, SavedLearner, SavedRecord};
use super::players::{self, SavedPlayer};
use super::values::{AsText, MoveList, Person};
use crate::coach::{Difficulty, ExerciseGoal, Fingerprint};
use crate::games::{Cell, Game, IllegalMove, Level, Mark, Round};
use crate::session::{
    Effort, Friend, Lineup, MatchLength, MatchSetup, Miss, Mode, Name, Progress, Puzzles, Score,
    Series, Unexamined,
};

pub const VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
pub struct State {
    #[serde(deserialize_with = "known_version")]
    pub version: u32,
    pub id: Option<u32>,
    #[serde(default)]
    explained: Vec<AsText<Game>>,
    setup: SavedSetup,
    #[serde(rename = "match")]
    series: SavedSeries,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unexamined: Vec<CheckedMove>,
    waiting: Option<Waiting>,
    #[serde(default)]
    players: Vec<SavedPlayer>,
    #[serde(default, skip_serializing)]
    records: Vec<SavedRecord>,
    #[serde(default, skip_serializing)]
    learning: Vec<SavedLearner>,
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let version = Some(u32::deserialize(deserializer)?);
    version.filter(|version| (1..=VERSION).contains(version)).ok_or(Error::custom("unknown"))
}

impl State {
    pub fn new(progress: &Progress, id: Option<u32>) -> Self {
        let Progress { setup: MatchSetup { lineup, game }, series, records, explained, unexamined } =
            progress;
        let matches = Vec::from_iter(records.matches().cloned().map(CheckedSeries));
        Self {
            version: VERSION,
            id,
            explained: explained.iter().copied().map(AsText).collect(),
            setup: SavedSetup {
                board: AsText(*game),
                two_player_mark: AsText(lineup.first_mark),
                lineup: lineup.into(),
            },
            series: series.into(),
            unexamined: unexamined.iter().cloned().map(CheckedMove).collect(),
            waiting: (!matches.is_empty()).then_some(Waiting { matches }),
            players: players::of(records),
            records: Vec::new(),
            learning: Vec::new(),
        }
    }

    /// Earlier releases left it to the setting `swap-marks` whether a match takes turns.
    pub fn predates_turns(&self) -> bool {
        self.series.lineup.takes_turns.is_none()
    }

    pub fn into_progress(self) -> Result<Progress, ImpossibleMove> {
        let mut records = players::into_records(self.players);
        earlier::add_to(&mut records, self.records, self.learning);
        for CheckedSeries(series) in self.waiting.into_iter().flat_map(|it| it.matches) {
            records.shelve(series);
        }
        let mut lineup = Lineup::from(self.setup.lineup);
        if self.version < 3 && lineup.mode == Mode::TwoPlayers {
            lineup.first_mark = self.setup.two_player_mark.0;
        }
        Ok(Progress {
            setup: MatchSetup { lineup, game: self.setup.board.0 },
            series: self.series.replay()?,
            records,
            explained: self.explained.into_iter().map(|AsText(game)| game).collect(),
            unexamined: self.unexamined.into_iter().map(|CheckedMove(one)| one).collect(),
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct SavedSetup {
    board: AsText<Game>,
    /// Before version 3, it stood in for the lineup's first mark between two people.
    #[serde(default, skip_serializing)]
    two_player_mark: AsText<Mark>,
    lineup: SavedLineup,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct SavedSeries {
    board: AsText<Game>,
    early_ties: bool,
    played: MoveList,
    undone: MoveList,
    assisted: bool,
    recorded: bool,
    #[serde(with = "SavedScore")]
    banked: Score,
    #[serde(default)]
    ties_running: u32,
    lineup: SavedLineup,
}

#[derive(Serialize, Deserialize)]
struct Waiting {
    matches: Vec<CheckedSeries>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "SavedSeries", try_from = "SavedSeries")]
struct CheckedSeries(Series);

impl From<CheckedSeries> for SavedSeries {
    fn from(CheckedSeries(series): CheckedSeries) -> Self {
        Self::from(&series)
    }
}

impl TryFrom<SavedSeries> for CheckedSeries {
    type Error = Cell;

    fn try_from(saved: SavedSeries) -> Result<Self, Cell> {
        saved.replay().map(Self).map_err(|impossible| impossible.cell)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Score")]
struct SavedScore {
    first: u32,
    second: u32,
    ties: u32,
}

/// A saved move that the rules refuse.
pub struct ImpossibleMove {
    pub cell: Cell,
    pub is_undone: bool,
}

impl From<&Series> for SavedSeries {
    fn from(series: &Series) -> Self {
        let Series { lineup, banked, banked_ties_running, round, assisted, recorded } = series;
        Self {
            board: AsText(round.game()),
            early_ties: round.early_ties(),
            played: MoveList(round.played().to_vec()),
            undone: MoveList(round.undone().to_vec()),
            assisted: *assisted,
            recorded: *recorded,
            banked: *banked,
            ties_running: *banked_ties_running,
            lineup: lineup.into(),
        }
    }
}

impl SavedSeries {
    /// Puts every move through the rules, so that no file can give an impossible position.
    fn replay(self) -> Result<Series, ImpossibleMove> {
        let Self { played: MoveList(played), undone: MoveList(undone), banked, .. } = self;
        let mut round = Round::new(self.board.0, self.early_ties);
        for (index, &cell) in played.iter().chain(&undone).enumerate() {
            round
                .play(cell)
                .map_err(|_| ImpossibleMove { cell, is_undone: index >= played.len() })?;
        }
        // The moves are proof of an ending or an undo, whatever the flags say.
        let recorded = self.recorded || round.position().ending().is_some();
        let assisted = self.assisted || !undone.is_empty();
        for _ in undone {
            round.undo();
        }
        let (lineup, banked_ties_running) = (self.lineup.into(), self.ties_running);
        Ok(Series { lineup, banked, banked_ties_running, round, assisted, recorded })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct SavedLineup {
    mode: AsText<Mode>,
    level: AsText<Level>,
    first_mark: AsText<Mark>,
    takes_turns: Option<bool>,
    #[serde(default)]
    length: AsText<MatchLength>,
    first_name: String,
    second_name: String,
    computer_name: String,
    friend_name: Option<String>,
    /// The number of a round by link.
    link: Option<u32>,
    link_shared: Option<bool>,
}

impl From<&Lineup> for SavedLineup {
    fn from(lineup: &Lineup) -> Self {
        let friend = Some(&lineup.friend).filter(|&friend| *friend != Friend::default());
        Self {
            mode: AsText(lineup.mode),
            level: AsText(lineup.level),
            first_mark: AsText(lineup.first_mark),
            takes_turns: Some(lineup.takes_turns),
            length: AsText(lineup.length),
            first_name: lineup.first_name.as_str().into(),
            second_name: lineup.second_name.as_str().into(),
            computer_name: lineup.computer_name.as_str().into(),
            friend_name: friend.map(|friend| friend.name.as_str().into()),
            link: friend.map(|friend| friend.round),
            link_shared: friend.map(|friend| friend.is_told),
        }
    }
}

impl From<SavedLineup> for Lineup {
    fn from(saved: SavedLineup) -> Self {
        Self {
            mode: saved.mode.0,
            level: saved.level.0,
            first_mark: saved.first_mark.0,
            takes_turns: saved.takes_turns.unwrap_or_default(),
            length: saved.length.0,
            first_name: Name::new(&saved.first_name),
            second_name: Name::new(&saved.second_name),
            computer_name: Name::new(&saved.computer_name),
            friend: Friend {
                name: Name::new(&saved.friend_name.unwrap_or_default()),
                round: saved.link.unwrap_or_default(),
                is_told: saved.link_shared.unwrap_or_default(),
            },
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedPuzzles {
    solved: u32,
    streak: u32,
    difficulty: u8,
    seen: Vec<u32>,
    waiting: Option<CheckedMiss>,
}

impl From<Puzzles> for SavedPuzzles {
    fn from(Puzzles { solved, streak, difficulty, seen, waiting }: Puzzles) -> Self {
        let (difficulty, seen) = (difficulty.steps(), seen.iter().map(|seen| seen.0).collect());
        Self { solved, streak, difficulty, seen, waiting: waiting.map(CheckedMiss) }
    }
}

impl From<SavedPuzzles> for Puzzles {
    fn from(SavedPuzzles { solved, streak, difficulty, seen, waiting }: SavedPuzzles) -> Self {
        let (difficulty, seen) = (Difficulty::new(difficulty), seen.into_iter().map(Fingerprint));
        Self { solved, streak, difficulty, seen: seen.collect(), waiting: waiting.map(|it| it.0) }
    }
}

#[derive(Serialize, Deserialize)]
struct SavedMiss {
    board: AsText<Game>,
    played: MoveList,
    goal: AsText<ExerciseGoal>,
    solved: u8,
    #[serde(default)]
    effort: AsText<Effort>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "SavedMiss", try_from = "SavedMiss")]
pub struct CheckedMiss(pub Miss);

impl From<CheckedMiss> for SavedMiss {
    fn from(CheckedMiss(Miss { round, goal, solved, effort }): CheckedMiss) -> Self {
        let (board, played) = (AsText(round.game()), MoveList(round.played().to_vec()));
        Self { board, played, goal: AsText(goal), solved, effort: AsText(effort) }
    }
}

impl TryFrom<SavedMiss> for CheckedMiss {
    type Error = IllegalMove;

    fn try_from(
        SavedMiss { board, played, goal, solved, effort }: SavedMiss,
    ) -> Result<Self, IllegalMove> {
        Ok(Self(Miss {
            round: unfinished(board.0, played)?,
            goal: goal.0,
            solved,
            effort: effort.0,
        }))
    }
}

#[derive(Serialize, Deserialize)]
struct SavedMove {
    player: Person,
    board: AsText<Game>,
    played: MoveList,
    then: AsText<Cell>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "SavedMove", try_from = "SavedMove")]
struct CheckedMove(Unexamined);

impl From<CheckedMove> for SavedMove {
    fn from(CheckedMove(Unexamined { who, round, played: then }): CheckedMove) -> Self {
        let (board, played) = (AsText(round.game()), MoveList(round.played().to_vec()));
        Self { player: Person(who), board, played, then: AsText(then) }
    }
}

impl TryFrom<SavedMove> for CheckedMove {
    type Error = IllegalMove;

    fn try_from(SavedMove { player, board, played, then }: SavedMove) -> Result<Self, IllegalMove> {
        let round = unfinished(board.0, played)?;
        round.position().after(then.0)?;
        Ok(Self(Unexamined { who: player.0, round, played: then.0 }))
    }
}

/// The round of those moves, which must have a move left to play.
pub fn unfinished(game: Game, MoveList(played): MoveList) -> Result<Round, IllegalMove> {
    let round = Round::of(game, false, &played)?;
    if round.position().ending().is_none() { Ok(round) } else { Err(IllegalMove::RoundOver) }
}
