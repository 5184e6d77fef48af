//! What a run has changed. Saving applies it to whatever the file holds by then, so that what
//! another copy of the game or an editor put there is not lost.

use std::collections::BTreeSet;

use super::gain::Gain;
use crate::game::Game;
use crate::session::{Progress, Records, Series, Setup};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edit {
    setup: Option<Setup>,
    series: Option<Series>,
    explained: Option<BTreeSet<Game>>,
    /// How many times the records were cleared, all before `gained`.
    clearings: u32,
    gained: Gain,
}

impl Edit {
    pub fn between(old: &Progress, new: &Progress) -> Self {
        // Tallies only grow and learners only come, except when the records are cleared.
        let is_cleared = !old.records.tallies_beyond(&new.records).is_empty()
            || old.records.learners().keys().any(|who| !new.records.learners().contains_key(who));
        let kept = if is_cleared { &Records::default() } else { &old.records };
        Self {
            setup: (new.setup != old.setup).then(|| new.setup.clone()),
            series: (new.series != old.series).then(|| new.series.clone()),
            explained: (new.explained != old.explained).then(|| new.explained.clone()),
            clearings: is_cleared.into(),
            gained: Gain::between(kept, &new.records),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn clearings(&self) -> u32 {
        self.clearings
    }

    /// Makes this the one edit that does both.
    pub fn follow_with(&mut self, later: Self) {
        self.setup = later.setup.or(self.setup.take());
        self.series = later.series.or(self.series.take());
        self.explained = later.explained.or(self.explained.take());
        self.clearings += later.clearings;
        if later.clearings > 0 {
            self.gained = Gain::default();
        }
        self.gained.follow_with(later.gained);
    }

    pub fn applied_to(&self, old: &Progress) -> Progress {
        let kept = if self.clearings > 0 { Records::default() } else { old.records.clone() };
        Progress {
            setup: self.setup.as_ref().unwrap_or(&old.setup).clone(),
            series: self.series.as_ref().unwrap_or(&old.series).clone(),
            records: self.gained.added_to(kept),
            explained: self.explained.as_ref().unwrap_or(&old.explained).clone(),
        }
    }
}

/// What someone else changed in the records on disk.
#[derive(Debug)]
pub struct OutsideChange {
    pub before: Records,
    pub after: Records,
    /// How many of this run's clearings had reached the disk. A later one undoes the change.
    pub clearings: u32,
}

impl OutsideChange {
    /// The records on disk, and what `ours` has gained that is not among them yet.
    pub fn applied_to(self, ours: &Records) -> Records {
        Gain::between(&self.before, ours).added_to(self.after)
    }
}
