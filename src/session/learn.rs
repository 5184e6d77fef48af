//! Choosing what to practise, and working through it: a lesson, puzzles or one's own misses.

use super::{
    Applied, Cue, Effort, Exercise, Learner, Lesson, Miss, Refusal, Screen, Session, Task,
};
use crate::coach::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LearnAction {
    OpenLesson(Lesson),
    OpenPuzzles,
    RetryMisses,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    /// `step` is an index into the lesson's steps.
    Lesson {
        lesson: Lesson,
        step: usize,
    },
    Puzzles,
    /// `skipped` counts the later misses that are still there, having had their turn.
    Misses {
        miss: Miss,
        skipped: usize,
    },
}

/// A run of exercises on one topic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    topic: Topic,
    /// `None` while a puzzle is being made.
    pub(super) exercise: Option<Exercise>,
}

impl Practice {
    pub fn topic(&self) -> &Topic {
        &self.topic
    }

    /// A puzzle or a miss can be skipped, but a step of a lesson has to be done.
    pub fn can_go_on(&self) -> bool {
        let is_lesson = matches!(self.topic, Topic::Lesson { .. });
        self.exercise.as_ref().is_some_and(|exercise| exercise.is_done() || !is_lesson)
    }

    /// Whether the last step of a lesson is done, for as long as it stays on the screen.
    pub fn has_finished_lesson(&self) -> bool {
        matches!(&self.topic, Topic::Lesson { lesson, step } if step + 1 == lesson.steps().len())
            && self.can_go_on()
    }
}

impl Session {
    /// The progress of the first name on the dashboard.
    pub fn learner(&self) -> &Learner {
        &self.records().profile(&self.first_on_dashboard()).learner
    }

    pub(super) fn on_learn(&mut self, action: LearnAction) -> Applied {
        match action {
            LearnAction::OpenLesson(lesson) => self.show_step(lesson, 0),
            LearnAction::OpenPuzzles => self.show_puzzle(),
            LearnAction::RetryMisses if self.learner().misses.is_empty() => Err(Refusal::NotNow),
            LearnAction::RetryMisses => self.show_miss(0),
        }
    }

    pub fn practice(&self) -> Option<&Practice> {
        match &self.screen {
            Screen::Practice(practice) => Some(practice),
            _ => None,
        }
    }

    pub(super) fn next_exercise(&mut self) -> Applied {
        let practice = self.practice().filter(|it| it.can_go_on()).ok_or(Refusal::NotNow)?;
        match practice.topic.clone() {
            Topic::Lesson { lesson, step } => {
                // A step that can't be done must not keep the lesson from being finished.
                self.finish_step(&lesson, step);
                self.show_step(lesson, step + 1)
            }
            Topic::Puzzles => {
                if !self.exercise().is_some_and(Exercise::is_done) {
                    self.learner_mut().puzzles.finish(Effort::Defeated);
                }
                self.learner_mut().puzzles.waiting = None;
                self.show_puzzle()
            }
            Topic::Misses { miss, skipped } => {
                let stays = self.learner().misses.iter().any(|other| other.round == miss.round);
                self.show_miss(skipped + usize::from(stays))
            }
        }
    }

    /// Has the exercise `act`, and at once notes what that cost or earned: the program may end next.
    pub(super) fn practise(&mut self, act: impl FnOnce(&mut Exercise) -> Applied) -> Applied {
        let Screen::Practice(Practice { topic, exercise: Some(exercise) }) = &mut self.screen
        else {
            return Err(Refusal::NotNow);
        };
        let before = exercise.effort();
        let cue = act(exercise)?;
        let (effort, is_solved) = (exercise.effort(), cue == Cue::Solved);
        match topic.clone() {
            Topic::Lesson { lesson, step } if is_solved => self.finish_step(&lesson, step),
            Topic::Puzzles if is_solved => self.learner_mut().puzzles.finish(effort),
            Topic::Puzzles => {
                if let Some(waiting) = &mut self.learner_mut().puzzles.waiting {
                    waiting.effort = effort;
                }
            }
            Topic::Misses { miss, .. } if is_solved || effort != before => {
                self.learner_mut().try_miss(&miss, effort, is_solved);
            }
            _ => {}
        }
        Ok(cue)
    }

    fn finish_step(&mut self, lesson: &Lesson, step: usize) {
        if step + 1 == lesson.steps().len() {
            self.learner_mut().lessons.insert(lesson.id().to_owned());
        }
    }

    fn show_step(&mut self, lesson: Lesson, step: usize) -> Applied {
        let Some(&found) = lesson.steps().get(step) else { return self.show(Screen::Learn) };
        self.show_practice(
            Topic::Lesson { lesson, step },
            Some(Exercise::new(found.position, found.goal, None)),
        )
    }

    /// The puzzle that is waiting, or else a new one, which has yet to be made.
    fn show_puzzle(&mut self) -> Applied {
        let exercise = self.learner().puzzles.waiting.as_ref().map(|puzzle| {
            Exercise::new(puzzle.round.position(), puzzle.goal, None).having_cost(puzzle.effort)
        });
        self.show_practice(Topic::Puzzles, exercise)
    }

    /// Each miss has one turn, the latest first, so none comes twice running.
    fn show_miss(&mut self, skipped: usize) -> Applied {
        let Some(miss) = self.learner().misses.iter().nth_back(skipped).cloned() else {
            return self.show(Screen::Learn);
        };
        let exercise = Exercise::new(miss.disguised(self.move_seed()), miss.goal, None)
            .having_cost(miss.effort);
        self.show_practice(Topic::Misses { miss, skipped }, Some(exercise))
    }

    fn show_practice(&mut self, topic: Topic, exercise: Option<Exercise>) -> Applied {
        self.rounds_begun += 1;
        self.show(Screen::Practice(Practice { topic, exercise }))
    }

    pub(super) fn puzzle_task(&self) -> Task {
        let puzzles = &self.learner().puzzles;
        Task::Puzzle {
            difficulty: puzzles.difficulty,
            seed: self.move_seed(),
            seen: puzzles.seen.clone(),
        }
    }

    pub(super) fn take_puzzle(&mut self, Puzzle { round, goal, key }: Puzzle) -> Applied {
        let exercise = Exercise::new(round.position(), goal, Some(key));
        self.learner_mut().puzzles.set(round, goal);
        self.show_practice(Topic::Puzzles, Some(exercise))
    }

    fn learner_mut(&mut self) -> &mut Learner {
        let who = self.first_on_dashboard();
        self.records_mut().learner_mut(who)
    }
}
