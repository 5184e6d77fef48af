//! The records as versions 1 and 2 of `state.toml` have them, which are read and never written.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::schema::{CheckedMiss, SavedPuzzles};
use super::values::{AsText, Person, Rival};
use crate::games::Game;
use crate::session::{Learner, Matchup, RecordBook, Tally};

#[derive(Deserialize)]
pub struct SavedRecord {
    player: Person,
    tallies: Vec<SavedTally>,
}

#[derive(Deserialize)]
struct SavedTally {
    against: Rival,
    board: AsText<Game>,
    assisted: bool,
    wins: u32,
    ties: u32,
    losses: u32,
}

#[derive(Deserialize)]
pub struct SavedLearner {
    player: Person,
    lessons: BTreeSet<String>,
    puzzles: SavedPuzzles,
    misses: Vec<CheckedMiss>,
}

/// Each name becomes a player.
pub fn add_to(book: &mut RecordBook, records: Vec<SavedRecord>, learning: Vec<SavedLearner>) {
    for SavedRecord { player: Person(who), tallies } in records {
        for SavedTally { against, board, assisted, wins, ties, losses } in tallies {
            let matchup = Matchup { opponent: against.0, game: board.0, assisted };
            book.add(who.clone(), matchup, Tally { wins, ties, losses });
        }
    }
    for SavedLearner { player: Person(who), lessons, puzzles, misses } in learning {
        let misses = misses.into_iter().map(|CheckedMiss(miss)| miss).collect();
        let learner = Learner { lessons, puzzles: puzzles.into(), misses }.within_limits();
        book.learner_mut(who).absorb(learner);
    }
}
