use std::collections::BTreeMap;

use crate::session::{Learner, Records, Who};

/// What was added to some records, in a form that can be added to others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gain {
    tallies: Records,
    /// Each learner before and after. A second pair follows only if an outside change came between.
    learning: BTreeMap<Who, Vec<[Learner; 2]>>,
}

impl Gain {
    pub fn between(old: &Records, new: &Records) -> Self {
        let changed =
            new.learners().iter().filter(|&(who, now)| old.learners().get(who) != Some(now));
        let change = |(who, now): (&Who, &Learner)| {
            (who.clone(), vec![[old.learner(who).clone(), now.clone()]])
        };
        Self { tallies: new.tallies_beyond(old), learning: changed.map(change).collect() }
    }

    /// Makes this the one gain that adds both.
    pub fn follow_with(&mut self, later: Self) {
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

    pub fn added_to(&self, mut records: Records) -> Records {
        records.add_tallies_of(&self.tallies);
        for (who, changes) in &self.learning {
            let learner = records.learner_mut(who.clone());
            changes.iter().for_each(|[before, after]| learner.catch_up(before, after));
        }
        records
    }
}
