//! The ladder of puzzles.

use super::goal::ExerciseGoal;
use crate::game::Game::{self, Vanishing};
use crate::game::boards::{FIVE_BY_FIVE, FOUR_BY_FOUR, SIX_BY_SIX, THREE_BY_FIVE, THREE_BY_THREE};

/// A kind of puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Rung {
    pub goal: ExerciseGoal,
    /// Whether the opponent may be about to win, which shows where to play.
    pub allows_block: bool,
    /// At least one of them has thousands of such puzzles, so there is always one that is new.
    pub games: &'static [Game],
}

/// Easiest first. A save needs a proof that the round is held, so it keeps to the small boards.
const RUNGS: [Rung; 8] = [
    Rung {
        goal: ExerciseGoal::WinIn(1),
        allows_block: true,
        games: &[THREE_BY_THREE, THREE_BY_THREE, THREE_BY_FIVE, FOUR_BY_FOUR],
    },
    Rung {
        goal: ExerciseGoal::WinIn(1),
        allows_block: true,
        games: &[FIVE_BY_FIVE, SIX_BY_SIX, Vanishing],
    },
    Rung {
        goal: ExerciseGoal::Save,
        allows_block: true,
        games: &[THREE_BY_THREE, FOUR_BY_FOUR, Vanishing],
    },
    Rung {
        goal: ExerciseGoal::WinIn(2),
        allows_block: false,
        games: &[THREE_BY_THREE, THREE_BY_FIVE, Vanishing],
    },
    Rung {
        goal: ExerciseGoal::WinIn(2),
        allows_block: false,
        games: &[FOUR_BY_FOUR, FIVE_BY_FIVE, SIX_BY_SIX],
    },
    Rung { goal: ExerciseGoal::Save, allows_block: false, games: &[THREE_BY_THREE, Vanishing] },
    Rung {
        goal: ExerciseGoal::WinIn(3),
        allows_block: false,
        games: &[THREE_BY_THREE, FIVE_BY_FIVE, SIX_BY_SIX, Vanishing],
    },
    Rung {
        goal: ExerciseGoal::WinIn(4),
        allows_block: false,
        games: &[FIVE_BY_FIVE, SIX_BY_SIX, Vanishing],
    },
];

/// How many puzzles in a row a player solves to climb a rung.
const STEPS_PER_RUNG: u8 = 2;

/// How hard a player's puzzles are, from 0 up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty(u8);

impl Difficulty {
    /// Where every player starts.
    pub const EASIEST: Self = Self(0);
    /// The top of the ladder.
    pub const HARDEST: Self = Self(RUNGS.len() as u8 * STEPS_PER_RUNG - 1);

    /// That many `steps` up, or the hardest if there aren't so many.
    pub fn new(steps: u8) -> Self {
        Self(steps).min(Self::HARDEST)
    }

    /// How many steps up it is.
    pub fn steps(self) -> u8 {
        self.0
    }

    /// One step up, if there is one.
    #[must_use]
    pub fn harder(self) -> Self {
        Self::new(self.0 + 1)
    }

    /// One step down, if there is one.
    #[must_use]
    pub fn easier(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// What most of its puzzles ask for.
    pub fn goal(self) -> ExerciseGoal {
        self.rung().goal
    }

    pub(super) fn rung(self) -> Rung {
        RUNGS[usize::from(self.0 / STEPS_PER_RUNG)]
    }

    pub(super) fn rung_below(self) -> Rung {
        Self(self.0.saturating_sub(STEPS_PER_RUNG)).rung()
    }
}
