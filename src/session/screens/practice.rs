//! Working through a lesson, puzzles or one's own misses.

use crate::computer::teaching::{Fingerprint, Puzzle};
use crate::game::Cell;
use crate::session::exercise::Effort;
use crate::session::{
    Applied, Cue, Exercise, Learner, Lesson, Practice, Refusal, Screen, Session, Task, Topic,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeAction {
    /// Goes on to the next exercise, or back to Learn after the last.
    Next,
}

impl Session {
    pub fn practice(&self) -> Option<&Practice> {
        match &self.screen {
            Screen::Practice(practice) => Some(practice),
            _ => None,
        }
    }

    pub(in crate::session) fn in_practice(
        &mut self,
        PracticeAction::Next: PracticeAction,
    ) -> Applied {
        let practice =
            self.practice().filter(|practice| practice.can_go_on()).ok_or(Refusal::NotNow)?;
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
                self.show_puzzle()
            }
            Topic::Misses { miss, skipped } => {
                let stays = self.learner().misses.iter().any(|other| other.round == miss.round);
                self.show_miss(skipped + usize::from(stays))
            }
        }
    }

    pub(in crate::session) fn pick_in_practice(&mut self, cell: Cell) -> Applied {
        let exercise = self.exercise_mut()?;
        let (cue, effort) = (exercise.pick(cell)?, exercise.effort());
        match self.practice().filter(|_| cue == Cue::Solved).map(|practice| practice.topic.clone())
        {
            Some(Topic::Lesson { lesson, step }) => self.finish_step(&lesson, step),
            Some(Topic::Puzzles) => self.learner_mut().puzzles.finish(effort),
            Some(Topic::Misses { miss, .. }) if effort == Effort::Unaided => {
                self.learner_mut().solve_miss(&miss);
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

    pub(in crate::session) fn show_step(&mut self, lesson: Lesson, step: usize) -> Applied {
        let Some(&found) = lesson.steps().get(step) else { return self.show(Screen::Learn) };
        self.show_practice(
            Topic::Lesson { lesson, step },
            Some(Exercise::new(found.position, found.goal, None)),
        )
    }

    pub(in crate::session) fn show_puzzle(&mut self) -> Applied {
        self.show_practice(Topic::Puzzles, None)
    }

    /// Each miss has one turn, the latest first, so none comes twice running.
    pub(in crate::session) fn show_miss(&mut self, skipped: usize) -> Applied {
        let Some(miss) = self.learner().misses.iter().nth_back(skipped).cloned() else {
            return self.show(Screen::Learn);
        };
        let exercise = Exercise::new(miss.disguised(self.move_seed()), miss.goal, None);
        self.show_practice(Topic::Misses { miss, skipped }, Some(exercise))
    }

    fn show_practice(&mut self, topic: Topic, exercise: Option<Exercise>) -> Applied {
        self.rounds_begun += 1;
        self.show(Screen::Practice(Practice { topic, exercise }))
    }

    pub(in crate::session) fn puzzle_task(&self) -> Task {
        let puzzles = &self.learner().puzzles;
        Task::Puzzle {
            difficulty: puzzles.difficulty,
            seed: self.move_seed(),
            seen: puzzles.seen.clone(),
        }
    }

    pub(in crate::session) fn take_puzzle(
        &mut self,
        Puzzle { position, goal, key }: Puzzle,
    ) -> Applied {
        self.learner_mut().puzzles.see(Fingerprint::of(position));
        self.show_practice(Topic::Puzzles, Some(Exercise::new(position, goal, Some(key))))
    }

    fn learner_mut(&mut self) -> &mut Learner {
        let who = self.first_on_dashboard();
        self.records_mut().learner_mut(who)
    }
}
