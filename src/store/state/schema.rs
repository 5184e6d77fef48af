//! `state.toml`, key by key. Version 1 lacks the keys that have a default here, and every later
//! release must still read both.

use std::mem;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::learning::SavedLearner;
use super::values::{AsText, Moves, Person, Rival, Word};
use crate::computer::Level;
use crate::game::{Cell, Game, History, Mark};
use crate::session::{
    Learner, Lineup, Matchup, Mode, Name, Progress, Records, Score, Series, Setup, Tally,
};

pub const VERSION: i64 = 2;

#[derive(Serialize, Deserialize)]
pub struct State {
    #[serde(deserialize_with = "known_version")]
    version: i64,
    #[serde(default)]
    explained: Vec<AsText<Game>>,
    setup: SavedSetup,
    #[serde(rename = "match")]
    series: SavedSeries,
    records: Vec<Record>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    learning: Vec<SavedLearner>,
}

/// Some of a state's records and learning, as a document of their own.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct People {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    records: Vec<Record>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    learning: Vec<SavedLearner>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct SavedSetup {
    board: AsText<Game>,
    #[serde(default)]
    two_player_mark: Word<Mark>,
    lineup: SavedLineup,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct SavedSeries {
    board: AsText<Game>,
    early_ties: bool,
    played: Moves,
    undone: Moves,
    assisted: bool,
    recorded: bool,
    #[serde(with = "SavedScore")]
    banked: Score,
    lineup: SavedLineup,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Score")]
struct SavedScore {
    first: u32,
    second: u32,
    ties: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct SavedLineup {
    mode: Word<Mode>,
    level: Word<Level>,
    first_mark: Word<Mark>,
    first_name: String,
    second_name: String,
    computer_name: String,
}

#[derive(Serialize, Deserialize)]
struct Record {
    player: Person,
    tallies: Vec<SavedTally>,
}

#[derive(Serialize, Deserialize)]
struct SavedTally {
    against: Rival,
    board: AsText<Game>,
    assisted: bool,
    wins: u32,
    ties: u32,
    losses: u32,
}

/// A saved move that the rules refuse.
pub struct ImpossibleMove {
    pub cell: Cell,
    pub is_undone: bool,
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i64, D::Error> {
    let version = i64::deserialize(deserializer)?;
    if (1..=VERSION).contains(&version) {
        Ok(version)
    } else {
        Err(Error::custom("no such version"))
    }
}

impl From<&Progress> for State {
    fn from(Progress { setup, series, records, explained }: &Progress) -> Self {
        let learning = records.learners().iter().map(SavedLearner::from).collect();
        let records = records.iter().map(|(who, tallies)| Record {
            player: Person(who.clone()),
            tallies: tallies.iter().map(SavedTally::from).collect(),
        });
        Self {
            version: VERSION,
            explained: explained.iter().copied().map(AsText).collect(),
            setup: setup.into(),
            series: series.into(),
            records: records.collect(),
            learning,
        }
    }
}

impl State {
    /// Takes out each table but the first record's, without which `records` would be an empty list.
    pub fn take_people(&mut self) -> impl Iterator<Item = People> + use<> {
        let records = self.records.split_off(self.records.len().min(1)).into_iter();
        let learning = mem::take(&mut self.learning).into_iter();
        let records = records.map(|record| People { records: vec![record], ..People::default() });
        records.chain(learning.map(|one| People { learning: vec![one], ..People::default() }))
    }

    /// Puts back tables that stood before those that it has.
    pub fn prepend(&mut self, people: Vec<People>) {
        let (records, learning): (Vec<_>, Vec<_>) =
            people.into_iter().map(|people| (people.records, people.learning)).unzip();
        self.records.splice(..0, records.into_iter().flatten());
        self.learning.splice(..0, learning.into_iter().flatten());
    }

    pub fn into_progress(self) -> Result<Progress, ImpossibleMove> {
        let mut records = Records::default();
        for Record { player: Person(who), tallies } in self.records {
            for (matchup, tally) in tallies.into_iter().map(SavedTally::into_tally) {
                records.add(who.clone(), matchup, tally);
            }
        }
        for (who, learner) in self.learning.into_iter().map(SavedLearner::into_learner) {
            records.learner_mut(who).catch_up(&Learner::default(), &learner);
        }
        let explained = self.explained.into_iter().map(|AsText(game)| game).collect();
        Ok(Progress { setup: self.setup.into(), series: self.series.replay()?, records, explained })
    }
}

impl From<&Setup> for SavedSetup {
    fn from(Setup { lineup, two_player_mark, game }: &Setup) -> Self {
        Self {
            board: AsText(*game),
            two_player_mark: Word(*two_player_mark),
            lineup: lineup.into(),
        }
    }
}

impl From<SavedSetup> for Setup {
    fn from(SavedSetup { board, two_player_mark, lineup }: SavedSetup) -> Self {
        Self { lineup: lineup.into(), two_player_mark: two_player_mark.0, game: board.0 }
    }
}

impl From<&Series> for SavedSeries {
    fn from(Series { lineup, banked, round, assisted, recorded }: &Series) -> Self {
        Self {
            board: AsText(round.game()),
            early_ties: round.early_ties(),
            played: Moves(round.played().to_vec()),
            undone: Moves(round.undone().to_vec()),
            assisted: *assisted,
            recorded: *recorded,
            banked: *banked,
            lineup: lineup.into(),
        }
    }
}

impl SavedSeries {
    /// Puts every move through the rules, so that no file can give an impossible position.
    fn replay(self) -> Result<Series, ImpossibleMove> {
        let Self { played: Moves(played), undone: Moves(undone), banked, .. } = self;
        let mut round = History::new(self.board.0, self.early_ties);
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
        Ok(Series { lineup: self.lineup.into(), banked, round, assisted, recorded })
    }
}

impl From<&Lineup> for SavedLineup {
    fn from(lineup: &Lineup) -> Self {
        Self {
            mode: Word(lineup.mode),
            level: Word(lineup.level),
            first_mark: Word(lineup.first_mark),
            first_name: lineup.first_name.as_str().into(),
            second_name: lineup.second_name.as_str().into(),
            computer_name: lineup.computer_name.as_str().into(),
        }
    }
}

impl From<SavedLineup> for Lineup {
    fn from(saved: SavedLineup) -> Self {
        Self {
            mode: saved.mode.0,
            level: saved.level.0,
            first_mark: saved.first_mark.0,
            first_name: Name::new(&saved.first_name),
            second_name: Name::new(&saved.second_name),
            computer_name: Name::new(&saved.computer_name),
        }
    }
}

impl From<(&Matchup, &Tally)> for SavedTally {
    fn from((matchup, &Tally { wins, ties, losses }): (&Matchup, &Tally)) -> Self {
        let Matchup { opponent, game, assisted } = matchup.clone();
        Self { against: Rival(opponent), board: AsText(game), assisted, wins, ties, losses }
    }
}

impl SavedTally {
    fn into_tally(self) -> (Matchup, Tally) {
        let Self { against: Rival(opponent), board: AsText(game), assisted, wins, ties, losses } =
            self;
        (Matchup { opponent, game, assisted }, Tally { wins, ties, losses })
    }
}
