//! Choosing what to practise.

use crate::session::{Applied, Learner, Lesson, Refusal, Session};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LearnAction {
    OpenLesson(Lesson),
    OpenPuzzles,
    RetryMisses,
}

impl Session {
    /// The progress of the first name on the dashboard.
    pub fn learner(&self) -> &Learner {
        self.records().learner(&self.first_on_dashboard())
    }

    pub(in crate::session) fn on_learn(&mut self, action: LearnAction) -> Applied {
        match action {
            LearnAction::OpenLesson(lesson) => self.show_step(lesson, 0),
            LearnAction::OpenPuzzles => self.show_puzzle(),
            LearnAction::RetryMisses if self.learner().misses.is_empty() => Err(Refusal::NotNow),
            LearnAction::RetryMisses => self.show_miss(0),
        }
    }
}
