//! The puzzle difficulty ladder. Each rung is a kind of puzzle, and is divided into steps.

use serde::{Deserialize, Serialize};

use super::goal::ExerciseGoal;
use crate::games::{Game, Rung};

const RUNGS: [Rung; 8] = [
    Rung::WinInOne,
    Rung::HardWinInOne,
    Rung::Block,
    Rung::WinInTwo,
    Rung::HardWinInTwo,
    Rung::Save,
    Rung::WinInThree,
    Rung::WinInFour,
];

/// How many puzzles in a row a player solves to climb a rung.
const STEPS_PER_RUNG: u8 = 2;

/// How many steps a puzzle is worth until the player first needs help. Two leaps clear the wins in
/// one, even allowing for a puzzle from the rung below.
const LEAP: u8 = 3;

/// How hard a player's puzzles are, from 0 up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Difficulty(u8);

impl Difficulty {
    /// Where every player starts.
    pub const EASIEST: Self = Self(0);
    /// The top of the ladder.
    pub const HARDEST: Self = Self(RUNGS.len() as u8 * STEPS_PER_RUNG - 1);

    /// The difficulty that is `steps` above the easiest, capped at [`Self::HARDEST`].
    pub fn new(steps: u8) -> Self {
        Self(steps).min(Self::HARDEST)
    }

    /// The number of steps above the easiest difficulty.
    pub fn steps(self) -> u8 {
        self.0
    }

    /// One step up, or several if the player `leaps`.
    #[must_use]
    pub fn harder(self, leaps: bool) -> Self {
        Self::new(self.0 + if leaps { LEAP } else { 1 })
    }

    /// One step down, if there is one.
    #[must_use]
    pub fn easier(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// The goal of most puzzles at this difficulty. A few come from the rung below.
    pub fn goal(self) -> ExerciseGoal {
        goal_of(self.rung())
    }

    pub(super) fn rung(self) -> Rung {
        RUNGS[usize::from(self.0 / STEPS_PER_RUNG)]
    }

    pub(super) fn rung_below(self) -> Rung {
        Self(self.0.saturating_sub(STEPS_PER_RUNG)).rung()
    }
}

pub fn goal_of(rung: Rung) -> ExerciseGoal {
    match rung {
        Rung::WinInOne | Rung::HardWinInOne => ExerciseGoal::WinIn(1),
        Rung::WinInTwo | Rung::HardWinInTwo => ExerciseGoal::WinIn(2),
        Rung::WinInThree => ExerciseGoal::WinIn(3),
        Rung::WinInFour => ExerciseGoal::WinIn(4),
        Rung::Block | Rung::Save => ExerciseGoal::Save,
    }
}

/// The games that offer puzzles on `rung`. A game that lists the rung twice appears twice, so a
/// random pick chooses it more often.
pub fn games_on(rung: Rung) -> Vec<Game> {
    let times = |game: Game| {
        let rungs = game.board().into_iter().flat_map(|board| board.puzzles);
        rungs.filter(move |&&other| other == rung).map(move |_| game)
    };
    Game::KINDS.into_iter().flat_map(Game::choices).flat_map(times).collect()
}

/// The hardest rung up to `wanted` that `game` has puzzles on, or else its easiest.
pub fn nearest_rung(game: Game, wanted: Rung) -> Option<Rung> {
    let rungs = game.board()?.puzzles.iter().copied();
    rungs.clone().filter(|&rung| rung <= wanted).max().or(rungs.min())
}

/// The hardest rung below `rung` that `game` has puzzles on.
pub fn rung_under(game: Game, rung: Rung) -> Option<Rung> {
    game.board()?.puzzles.iter().copied().filter(|&other| other < rung).max()
}
