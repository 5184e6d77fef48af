//! One person's progress with lessons, puzzles and misses (mistakes from their own rounds).

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use strum::{Display, EnumString};

use super::{Attempt, Body, FinishedLesson, Id, Problem, PuzzleBalance, Record, Records, Who};
use crate::coach::{Difficulty, ExerciseGoal, Fingerprint};
use crate::games::{Position, Round, Symmetry};

/// The most misses that are offered for practice, and the number of recent puzzles that may not
/// repeat.
const REMEMBERED: usize = 50;
/// How many times a miss is solved unaided before it stops coming back.
const SOLVES_TO_RETIRE: u8 = 2;

/// How much help a player needed with an exercise, least help first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Effort {
    #[default]
    Unaided,
    /// They had a hint, or a wrong guess.
    Aided,
    /// They were shown an answer, or gave up.
    Defeated,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learner {
    /// The ids of the lessons that are done.
    pub lessons: BTreeSet<String>,
    pub puzzles: Puzzles,
    /// The misses that are left to practise, oldest first.
    pub misses: Vec<Miss>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzles {
    pub solved: u32,
    /// How many puzzles in a row, up to the latest, were solved unaided.
    pub streak: u32,
    pub difficulty: Difficulty,
    /// The most recent puzzles, oldest first, so that the generator can avoid repeating them.
    pub seen: Vec<Fingerprint>,
    /// The latest puzzle, until it is solved or skipped.
    pub waiting: Option<Miss>,
}

/// A position that the player has yet to get right: a puzzle, or a position where they went wrong
/// against the computer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    pub id: Id,
    /// The moves that led to the position.
    pub round: Round,
    pub goal: ExerciseGoal,
    /// How many times the player has solved it unaided.
    pub solved: u8,
    /// How much help the player has had since last solving it.
    pub effort: Effort,
}

impl Records {
    pub fn finish_lesson(&mut self, who: &Who, lesson: &str) {
        if !self.profile(who).learner.lessons.contains(lesson) {
            let player = self.player_id(who, self.face(who));
            self.add(Body::Lesson(FinishedLesson { player, lesson: lesson.into() }));
        }
    }

    pub fn add_puzzle(&mut self, who: &Who, round: &Round, goal: ExerciseGoal) -> Id {
        let player = self.player_id(who, self.face(who));
        self.add(Body::Puzzle(Problem::new(player, round, goal)))
    }

    pub fn add_miss(&mut self, who: &Who, round: &Round, goal: ExerciseGoal) {
        let player = self.player_id(who, self.face(who));
        self.add(Body::Miss(Problem::new(player, round, goal)));
    }

    /// Records how much help `who` has had with the puzzle or miss `of`. Only ending the exercise
    /// resets that, so a player can't hide a hint by leaving and coming back.
    pub fn add_attempt(&mut self, who: &Who, of: Id, effort: Effort, ended: bool) {
        // A player who has never needed help with a puzzle climbs quickly.
        let Puzzles { solved, streak, waiting, .. } = &self.profile(who).learner.puzzles;
        let is_puzzle = waiting.as_ref().is_some_and(|puzzle| puzzle.id == of);
        let leaps = is_puzzle && effort == Effort::Unaided && streak == solved;
        let player = self.player_id(who, self.face(who));
        self.add(Body::Attempt(Attempt { player, of, effort, ended, leaps }));
    }
}

impl Problem {
    pub fn new(player: Id, round: &Round, goal: ExerciseGoal) -> Self {
        let (game, moves) = (round.game(), round.played().into());
        Self { player, game, goal, moves, solved: 0, effort: Effort::Unaided }
    }
}

impl Learner {
    /// The progress of a person who has not started learning.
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

    /// Computes a person's learning from their `history`, which is oldest first. `origin_of` maps
    /// all the ids that one player had in an older save to a single id.
    pub(super) fn of(history: &[&Record], origin_of: impl Fn(Id) -> Id) -> Self {
        let (mut learner, mut attempts) = (Self::NEW, Vec::new());
        let (mut puzzles, mut misses) = (Vec::new(), Vec::new());
        let mut balances = BTreeMap::<Id, Vec<_>>::new();
        for &Record { id, body, .. } in history {
            match body {
                Body::Lesson(it) => _ = learner.lessons.insert(it.lesson.clone()),
                Body::Puzzle(problem) => puzzles.push((*id, problem)),
                Body::Miss(problem) => misses.push((*id, problem)),
                Body::Attempt(attempt) => attempts.push(attempt),
                Body::PuzzleBalance(it) => {
                    balances.entry(origin_of(it.player)).or_default().push(it)
                }
                _ => {}
            }
        }
        let mut attempts_at = BTreeMap::<Id, Vec<&Attempt>>::new();
        attempts
            .iter()
            .for_each(|attempt| attempts_at.entry(attempt.of).or_default().push(attempt));
        let as_it_stands = |&(id, problem): &(Id, &Problem)| {
            Miss::of(id, problem, attempts_at.get(&id).map_or(&[], Vec::as_slice))
        };

        learner.puzzles = Puzzles::carried_over(balances.into_values());
        // Two windows may both finish the puzzle that was waiting. It counts once.
        let mut unfinished = BTreeSet::from_iter(puzzles.iter().map(|&(id, _)| id));
        for attempt in attempts.iter().filter(|it| it.ended && unfinished.remove(&it.of)) {
            learner.puzzles.finish(attempt);
        }
        let latest = &puzzles[puzzles.len().saturating_sub(REMEMBERED)..];
        latest.iter().filter_map(as_it_stands).for_each(|it| learner.puzzles.see(&it.round));
        learner.puzzles.waiting =
            puzzles.last().filter(|(id, _)| unfinished.contains(id)).and_then(as_it_stands);

        // A miss replaces any earlier miss that is a rotation or reflection of it.
        let mut later = BTreeSet::new();
        let distinct = misses.iter().rev().filter_map(as_it_stands).filter(|miss| {
            let position = Fingerprint::of(miss.round.position()).0;
            later.insert((position, miss.round.played().len(), miss.goal.to_string()))
        });
        learner.misses =
            distinct.filter(|it| it.solved < SOLVES_TO_RETIRE).take(REMEMBERED).collect();
        learner.misses.reverse();
        learner
    }
}

impl Puzzles {
    /// The puzzle progress carried over from older saves. Each item of `players` holds the balances
    /// of one player in those saves.
    fn carried_over<'a>(players: impl Iterator<Item = Vec<&'a PuzzleBalance>>) -> Self {
        let mut counted: Vec<&PuzzleBalance> = Vec::new();
        for mut balances in players {
            balances.sort_by_key(|balance| Reverse(balance.solved));
            let start = counted.len();
            for balance in balances {
                if !counted[start..].iter().any(|later| balance.may_be_part_of(later)) {
                    counted.push(balance);
                }
            }
        }
        let Some(furthest) = counted.iter().max_by_key(|balance| balance.solved) else {
            return Self::default();
        };
        let seen = &furthest.seen[furthest.seen.len().saturating_sub(REMEMBERED)..];
        Self {
            solved: counted.iter().map(|balance| balance.solved).fold(0, u32::saturating_add),
            streak: furthest.streak,
            difficulty: Difficulty::new(furthest.difficulty),
            seen: seen.iter().copied().map(Fingerprint).collect(),
            waiting: None,
        }
    }

    fn see(&mut self, puzzle: &Round) {
        let fingerprint = Fingerprint::of(puzzle.position());
        self.seen.retain(|&seen| seen != fingerprint);
        self.seen.push(fingerprint);
        self.seen.drain(..self.seen.len().saturating_sub(REMEMBERED));
    }

    fn finish(&mut self, &Attempt { effort, leaps, .. }: &Attempt) {
        self.solved = self.solved.saturating_add(u32::from(effort != Effort::Defeated));
        (self.streak, self.difficulty) = match effort {
            Effort::Unaided => (self.streak.saturating_add(1), self.difficulty.harder(leaps)),
            Effort::Aided | Effort::Defeated => (0, self.difficulty.easier()),
        };
    }
}

impl PuzzleBalance {
    /// Whether `later` may come from a later copy of the same save, and so already include this
    /// balance. Such a copy has the same first puzzle in `seen`, unless its list is full and has
    /// dropped it.
    fn may_be_part_of(&self, later: &Self) -> bool {
        later.seen.len() >= REMEMBERED || self.seen.first() == later.seen.first()
    }
}

impl Miss {
    fn of(id: Id, problem: &Problem, attempts: &[&Attempt]) -> Option<Self> {
        let &Problem { goal, solved, effort, .. } = problem;
        let mut miss = Self { id, round: problem.replay()?, goal, solved, effort };
        for &&Attempt { effort, ended, .. } in attempts {
            miss.solved = miss.solved.saturating_add((ended && effort == Effort::Unaided).into());
            miss.effort = if ended { Effort::Unaided } else { effort };
        }
        Some(miss)
    }

    /// The position, rotated or mirrored so that the player can't just remember the answer.
    pub fn disguised(&self, seed: u64) -> Position {
        let original = self.round.position();
        let turned = Symmetry::all(original.game().shape()).map(|it| self.round.position_under(it));
        let others: Vec<Position> = turned.filter(|&turned| turned != original).collect();
        seed.checked_rem(others.len() as u64).map_or(original, |index| others[index as usize])
    }
}
