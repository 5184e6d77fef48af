//! What a run has changed. Saving applies it to whatever the file holds by then, so that what
//! another copy of the game or an editor put there is not lost.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::games::Game;
use crate::session::{Learner, MatchSetup, Progress, RecordBook, Series, Unexamined, Who};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edit {
    setup: Option<MatchSetup>,
    series: Option<Series>,
    explained: Option<BTreeSet<Game>>,
    unexamined: Option<VecDeque<Unexamined>>,
    /// How many times the records were cleared, all before `gained`.
    clearings: u32,
    gained: Gain,
}

impl Edit {
    pub fn between(old: &Progress, new: &Progress) -> Self {
        // Tallies only grow and learners only come, except when the records are cleared.
        let is_cleared = !old.records.tallies_beyond(&new.records).is_empty()
            || old.records.learners().keys().any(|who| !new.records.learners().contains_key(who));
        let kept = if is_cleared { &RecordBook::default() } else { &old.records };
        Self {
            setup: (new.setup != old.setup).then(|| new.setup.clone()),
            series: (new.series != old.series).then(|| new.series.clone()),
            explained: (new.explained != old.explained).then(|| new.explained.clone()),
            unexamined: (new.unexamined != old.unexamined).then(|| new.unexamined.clone()),
            clearings: is_cleared.into(),
            gained: Gain::between(kept, &new.records),
        }
    }

    /// The edit that adds all of `records`.
    pub fn adding(records: &RecordBook) -> Self {
        Self { gained: Gain::between(&RecordBook::default(), records), ..Self::default() }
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
        self.unexamined = later.unexamined.or(self.unexamined.take());
        self.clearings += later.clearings;
        if later.clearings > 0 {
            self.gained = Gain::default();
        }
        self.gained.follow_with(later.gained);
    }

    pub fn applied_to(&self, old: &Progress) -> Progress {
        let kept = if self.clearings > 0 { RecordBook::default() } else { old.records.clone() };
        Progress {
            setup: self.setup.as_ref().unwrap_or(&old.setup).clone(),
            series: self.series.as_ref().unwrap_or(&old.series).clone(),
            records: self.gained.added_to(kept),
            explained: self.explained.as_ref().unwrap_or(&old.explained).clone(),
            unexamined: self.unexamined.as_ref().unwrap_or(&old.unexamined).clone(),
        }
    }
}

/// What someone else changed in the records on disk.
#[derive(Debug)]
pub struct OutsideChange {
    pub before: RecordBook,
    pub after: RecordBook,
    /// How many of this run's clearings had reached the disk. A later one undoes the change.
    pub clearings: u32,
}

impl OutsideChange {
    /// The records on disk, and what `ours` has gained that is not among them yet.
    pub fn applied_to(self, ours: &RecordBook) -> RecordBook {
        Gain::between(&self.before, ours).added_to(self.after)
    }
}

/// What was added to some records, in a form that can be added to others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Gain {
    tallies: RecordBook,
    /// Each learner before and after. A second pair follows only if an outside change came between.
    learning: BTreeMap<Who, Vec<[Learner; 2]>>,
}

impl Gain {
    fn between(old: &RecordBook, new: &RecordBook) -> Self {
        let changed =
            new.learners().iter().filter(|&(who, now)| old.learners().get(who) != Some(now));
        let change = |(who, now): (&Who, &Learner)| {
            (who.clone(), vec![[old.learner(who).clone(), now.clone()]])
        };
        Self { tallies: new.tallies_beyond(old), learning: changed.map(change).collect() }
    }

    /// Makes this the one gain that adds both.
    fn follow_with(&mut self, later: Self) {
        self.tallies.add_tallies_of(&later.tallies);
        for (who, later_changes) in later.learning {
            let changes = self.learning.entry(who).or_default();
            for [before, after] in later_changes {
                match changes.last_mut() {
                    Some([_, end]) if *end == before => *end = after,
                    _ => changes.push([before, after]),
                }
            }
        }
    }

    fn added_to(&self, mut records: RecordBook) -> RecordBook {
        records.add_tallies_of(&self.tallies);
        for (who, changes) in &self.learning {
            let learner = records.learner_mut(who.clone());
            changes.iter().for_each(|[before, after]| learner.catch_up(before, after));
        }
        records
    }
}
