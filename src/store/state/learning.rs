//! The `[[learning]]` tables of `state.toml`, key by key.

use std::collections::BTreeSet;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::values::{AsText, Moves, Person};
use crate::computer::Goal;
use crate::computer::teaching::{Difficulty, Fingerprint};
use crate::game::{Game, History, IllegalMove};
use crate::session::{Learner, Miss, Puzzles, Who};

#[derive(Serialize, Deserialize)]
pub struct SavedLearner {
    player: Person,
    lessons: BTreeSet<String>,
    puzzles: SavedPuzzles,
    misses: Vec<CheckedMiss>,
}

#[derive(Serialize, Deserialize)]
struct SavedPuzzles {
    solved: u32,
    streak: u32,
    difficulty: u8,
    seen: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
struct SavedMiss {
    board: AsText<Game>,
    played: Moves,
    goal: AsText<Goal>,
    solved: u8,
}

/// A miss whose moves have been through the rules.
#[derive(Clone, Serialize)]
#[serde(into = "SavedMiss")]
struct CheckedMiss(Miss);

impl From<(&Who, &Learner)> for SavedLearner {
    fn from((who, Learner { lessons, puzzles, misses }): (&Who, &Learner)) -> Self {
        Self {
            player: Person(who.clone()),
            lessons: lessons.clone(),
            puzzles: SavedPuzzles {
                solved: puzzles.solved,
                streak: puzzles.streak,
                difficulty: puzzles.difficulty.steps(),
                seen: puzzles.seen.iter().map(|fingerprint| fingerprint.0).collect(),
            },
            misses: misses.iter().cloned().map(CheckedMiss).collect(),
        }
    }
}

impl SavedLearner {
    pub fn into_learner(self) -> (Who, Learner) {
        let SavedPuzzles { solved, streak, difficulty, seen } = self.puzzles;
        let (difficulty, seen) = (Difficulty::new(difficulty), seen.into_iter().map(Fingerprint));
        let puzzles = Puzzles { solved, streak, difficulty, seen: seen.collect() };
        let misses = self.misses.into_iter().map(|CheckedMiss(miss)| miss).collect();
        (self.player.0, Learner { lessons: self.lessons, puzzles, misses }.within_limits())
    }
}

impl From<CheckedMiss> for SavedMiss {
    fn from(CheckedMiss(Miss { round, goal, solved }): CheckedMiss) -> Self {
        Self {
            board: AsText(round.game()),
            played: Moves(round.played().to_vec()),
            goal: AsText(goal),
            solved,
        }
    }
}

impl<'de> Deserialize<'de> for CheckedMiss {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedMiss { board, played, goal, solved } = SavedMiss::deserialize(deserializer)?;
        let mut round = History::new(board.0, false);
        played.0.into_iter().try_for_each(|cell| round.play(cell)).map_err(Error::custom)?;
        match round.position().ending() {
            None => Ok(Self(Miss { round, goal: goal.0, solved })),
            Some(_) => Err(Error::custom(IllegalMove::RoundOver)),
        }
    }
}
