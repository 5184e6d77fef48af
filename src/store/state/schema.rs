//! Version 1 of `state.toml`, key by key. Every later release must still read it.

use serde::{Deserialize, Serialize};

use super::values::{Board, LineupKeys, Moves, Person, Rival, ScoreKeys};
use crate::game::{MoveError, Round, Rules};
use crate::session::{Lineup, Pairing, Progress, Records, Score, Series, Setup, Tally};

pub const VERSION: i64 = 1;

/// A stray key is most likely a damaged `[[records]]`, which must not vanish without a word.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    version: i64,
    setup: SavedSetup,
    #[serde(rename = "match")]
    series: SavedSeries,
    records: Vec<Record>,
}

#[derive(Serialize, Deserialize)]
struct SavedSetup {
    board: Board,
    #[serde(with = "LineupKeys")]
    lineup: Lineup,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct SavedSeries {
    board: Board,
    early_ties: bool,
    played: Moves,
    undone: Moves,
    assisted: bool,
    recorded: bool,
    #[serde(with = "ScoreKeys")]
    banked: Score,
    #[serde(with = "LineupKeys")]
    lineup: Lineup,
}

#[derive(Serialize, Deserialize)]
struct Record {
    player: Person,
    tallies: Vec<SavedTally>,
}

#[derive(Serialize, Deserialize)]
struct SavedTally {
    against: Rival,
    board: Board,
    assisted: bool,
    wins: u32,
    ties: u32,
    losses: u32,
}

impl From<&Progress> for State {
    fn from(Progress { setup, series, records }: &Progress) -> Self {
        let records = records.iter().map(|(who, tallies)| Record {
            player: who.into(),
            tallies: tallies.iter().map(SavedTally::from).collect(),
        });
        Self {
            version: VERSION,
            setup: SavedSetup { board: Board(setup.shape), lineup: setup.lineup.clone() },
            series: series.into(),
            records: records.collect(),
        }
    }
}

impl State {
    pub fn into_progress(self) -> Result<Progress, MoveError> {
        let mut records = Records::default();
        for Record { player, tallies } in self.records {
            let who = player.into_who();
            let tallies = tallies.into_iter().map(SavedTally::into_tally);
            for (pairing, tally) in tallies.filter(|(_, tally)| *tally != Tally::default()) {
                records.add(who.clone(), pairing, tally);
            }
        }
        let setup = Setup { lineup: self.setup.lineup, shape: self.setup.board.0 };
        Ok(Progress { setup, series: self.series.replay()?, records })
    }
}

impl From<&Series> for SavedSeries {
    fn from(Series { lineup, banked, round, assisted, recorded }: &Series) -> Self {
        Self {
            board: Board(round.rules().shape()),
            early_ties: round.rules().early_ties(),
            played: Moves(round.played().to_vec()),
            undone: Moves(round.undone().to_vec()),
            assisted: *assisted,
            recorded: *recorded,
            banked: *banked,
            lineup: lineup.clone(),
        }
    }
}

impl SavedSeries {
    /// Puts every move through the rules, so that no file can give an impossible position.
    fn replay(self) -> Result<Series, MoveError> {
        let Self { played: Moves(played), undone: Moves(undone), lineup, banked, .. } = self;
        let mut round = Round::new(Rules::new(self.board.0).with_early_ties(self.early_ties));
        played.iter().chain(&undone).try_for_each(|&cell| round.play(cell))?;
        // The moves are proof of an ending or an undo, whatever the flags say.
        let recorded = self.recorded || round.board().outcome().is_some();
        let assisted = self.assisted || !undone.is_empty();
        for _ in undone {
            round.undo();
        }
        Ok(Series { lineup, banked, round, assisted, recorded })
    }
}

impl From<(&Pairing, &Tally)> for SavedTally {
    fn from((pairing, &Tally { wins, ties, losses }): (&Pairing, &Tally)) -> Self {
        let &Pairing { ref opponent, shape, assisted } = pairing;
        Self { against: opponent.into(), board: Board(shape), assisted, wins, ties, losses }
    }
}

impl SavedTally {
    fn into_tally(self) -> (Pairing, Tally) {
        let Self { against, board: Board(shape), assisted, wins, ties, losses } = self;
        let pairing = Pairing { opponent: against.into_opponent(), shape, assisted };
        (pairing, Tally { wins, ties, losses })
    }
}
