//! What a run has changed. Saving applies it to whatever the file holds by then, so that what
//! another copy of the game or an editor put there is not lost.

use std::sync::Arc;

use crate::session::{Progress, RecordBook};

#[derive(Debug, Default)]
pub struct Edit {
    steps: Vec<Step>,
    is_clearing: bool,
}

#[derive(Debug)]
struct Step {
    before: Arc<Progress>,
    after: Arc<Progress>,
}

impl Step {
    fn removes_someone(&self) -> bool {
        self.before.records.loses_someone_in(&self.after.records)
    }
}

impl Edit {
    pub fn between(before: Arc<Progress>, after: Arc<Progress>) -> Self {
        Self { steps: vec![Step { before, after }], is_clearing: false }
    }

    pub fn clearing() -> Self {
        Self { steps: Vec::new(), is_clearing: true }
    }

    /// The edit that adds all of `records`.
    pub fn adding(records: RecordBook) -> Self {
        Self::between(Arc::default(), Arc::new(Progress { records, ..Progress::default() }))
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty() && !self.is_clearing
    }

    /// Whether the copies of earlier saves hold names that must go.
    pub fn outdates_copies(&self) -> bool {
        self.is_clearing || self.steps.iter().any(Step::removes_someone)
    }

    /// Makes this the one edit that does both. A removal stays a step of its own, or somebody who
    /// then took the same name would hide it.
    pub fn follow_with(&mut self, later: Self) {
        self.is_clearing |= later.is_clearing;
        for step in later.steps {
            let runs_on = |last: &&mut Step| {
                last.after == step.before && !last.removes_someone() && !step.removes_someone()
            };
            match self.steps.last_mut().filter(runs_on) {
                Some(last) => last.after = step.after,
                None => self.steps.push(step),
            }
        }
    }

    pub fn applied_to(&self, old: &Progress) -> Progress {
        let mut progress = old.clone();
        self.steps.iter().for_each(|step| progress.catch_up(&step.before, &step.after));
        progress
    }
}

/// What someone else changed on disk.
#[derive(Debug)]
pub struct OutsideChange {
    pub before: Progress,
    pub after: Progress,
}

impl OutsideChange {
    /// The records on disk, with what `ours` has done that is not among them yet.
    pub fn applied_to(mut self, ours: &Progress) -> RecordBook {
        self.after.catch_up(&self.before, ours);
        self.after.records
    }
}
