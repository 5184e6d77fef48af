//! A run of exercises from the Learn screen.

use super::{Exercise, Lesson, Miss};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    pub(super) topic: Topic,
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
}
