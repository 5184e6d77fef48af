//! How far one person has got with lessons, puzzles and their own misses.

use std::collections::BTreeSet;

use super::Effort;
use crate::coach::{Difficulty, ExerciseGoal, Fingerprint};
use crate::games::{Position, Round, Symmetry};

/// How many puzzles and how many misses are remembered for a name.
const REMEMBERED: usize = 50;
/// How many times a miss is solved unaided before it stops coming back.
const SOLVES_TO_RETIRE: u8 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learner {
    /// The ids of the lessons that are done.
    pub lessons: BTreeSet<String>,
    pub puzzles: Puzzles,
    /// Oldest first.
    pub misses: Vec<Miss>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzles {
    pub solved: u32,
    /// How many of the latest were solved unaided.
    pub streak: u32,
    pub difficulty: Difficulty,
    /// The latest to be set, oldest first, so that none of them comes again.
    pub seen: Vec<Fingerprint>,
    /// The one that was set, until it is solved or skipped.
    pub waiting: Option<Miss>,
}

/// A position still to get right: one where a person went wrong against the computer, or a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    /// The moves that led to it.
    pub round: Round,
    pub goal: ExerciseGoal,
    /// How many times it has been solved unaided since.
    pub solved: u8,
    /// What it has cost since it was last solved.
    pub effort: Effort,
}

impl Learner {
    /// Someone who has yet to begin.
    pub(super) const NEW: Self = Self {
        lessons: BTreeSet::new(),
        puzzles: Puzzles {
            solved: 0,
            streak: 0,
            difficulty: Difficulty::EASIEST,
            seen: Vec::new(),
            waiting: None,
        },
        misses: Vec::new(),
    };

    /// Without what is too old to be remembered.
    pub fn within_limits(mut self) -> Self {
        keep_latest(&mut self.puzzles.seen);
        keep_latest(&mut self.misses);
        self
    }

    /// Makes `miss` the latest. It replaces any that is the same but for being turned.
    pub fn add_miss(&mut self, miss: Miss) {
        let (position, goal) = (miss.round.position(), miss.goal);
        let is_same = |old: &Miss| {
            (old.goal, old.round.played().len()) == (goal, miss.round.played().len())
                && old.turned().any(|turned| turned == position)
        };
        self.misses.retain(|old| !is_same(old));
        self.misses.push(miss);
        keep_latest(&mut self.misses);
    }

    /// Notes what `tried` has cost. Only solving it clears that, so leaving it gains nothing.
    pub(super) fn try_miss(&mut self, tried: &Miss, effort: Effort, is_solved: bool) {
        for miss in self.misses.iter_mut().filter(|miss| miss.round == tried.round) {
            let counts = is_solved && effort == Effort::Unaided;
            miss.solved = miss.solved.saturating_add(counts.into());
            miss.effort = if is_solved { Effort::Unaided } else { effort };
        }
        self.misses.retain(|miss| miss.solved < SOLVES_TO_RETIRE);
    }

    /// Takes on all that `other` has done.
    pub fn absorb(&mut self, other: Self) {
        if *self == Self::NEW { *self = other } else { self.catch_up(&Self::NEW, &other) }
    }

    /// Takes on what another copy of this learner did in going from `before` to `after`.
    pub fn catch_up(&mut self, before: &Self, after: &Self) {
        if self == before {
            return self.clone_from(after);
        }
        self.lessons.extend(after.lessons.difference(&before.lessons).cloned());
        if after.puzzles != before.puzzles {
            let more = after.puzzles.solved.saturating_sub(before.puzzles.solved);
            let solved = self.puzzles.solved.saturating_add(more);
            self.puzzles = Puzzles { solved, ..after.puzzles.clone() };
        }
        self.misses.retain(|miss| after.misses.contains(miss) || !before.misses.contains(miss));
        for miss in after.misses.iter().filter(|miss| !before.misses.contains(miss)) {
            self.add_miss(miss.clone());
        }
    }
}

impl Puzzles {
    pub(super) fn set(&mut self, round: Round, goal: ExerciseGoal) {
        self.seen.push(Fingerprint::of(round.position()));
        keep_latest(&mut self.seen);
        self.waiting = Some(Miss::new(round, goal));
    }

    pub(super) fn finish(&mut self, effort: Effort) {
        self.waiting = None;
        self.solved = self.solved.saturating_add(u32::from(effort != Effort::Defeated));
        (self.streak, self.difficulty) = match effort {
            Effort::Unaided => (self.streak.saturating_add(1), self.difficulty.harder()),
            Effort::Aided | Effort::Defeated => (0, self.difficulty.easier()),
        };
    }
}

impl Miss {
    pub fn new(round: Round, goal: ExerciseGoal) -> Self {
        Self { round, goal, solved: 0, effort: Effort::Unaided }
    }

    /// The position turned or mirrored, so that the answer has to be found and not remembered.
    pub(super) fn disguised(&self, seed: u64) -> Position {
        let original = self.round.position();
        let others: Vec<Position> = self.turned().filter(|&turned| turned != original).collect();
        seed.checked_rem(others.len() as u64).map_or(original, |index| others[index as usize])
    }

    fn turned(&self) -> impl Iterator<Item = Position> {
        Symmetry::all(self.round.game().shape()).map(|symmetry| self.round.position_under(symmetry))
    }
}

fn keep_latest<T>(list: &mut Vec<T>) {
    list.drain(..list.len().saturating_sub(REMEMBERED));
}
