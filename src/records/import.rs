//! Works out what importing another save would add, before anything is written.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::people::{Group, People};
use super::{Body, Id, Log, Record, Records, Removal, Who};

/// What an import does with a player who exists in one save and was removed in the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removed {
    BringBack,
    LeaveOut,
}

/// A planned import: the records to save and then merge, and a summary of what they add.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    pub records: Vec<Arc<Record>>,
    pub added: Added,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub players: usize,
    /// Each round counts once, even if it is in the history of two players.
    pub rounds: usize,
    /// The number of matches that can be continued.
    pub matches: usize,
    /// Finished lessons and solved puzzles.
    pub exercises: usize,
    /// Players whom the other save has removed, and whom the import will remove here too.
    pub removed: usize,
}

impl Records {
    /// Whether nobody has played or learnt here yet.
    pub fn is_fresh(&self) -> bool {
        self.everybody().next().is_none() && self.matches().next().is_none()
    }

    /// The players here whom importing `other` would remove.
    pub fn removed_by(&self, other: &Log) -> Vec<Who> {
        let is_removed = |&id: &Id| {
            let removal = other.get(id).filter(|_| other.is_removed(id));
            removal.is_some_and(|it| self.log.lacks(it) && !self.would_be_cleared_by(it))
        };
        let groups = self.players().filter_map(|who| self.people.named(who));
        groups.filter(|group| group.ids.iter().any(is_removed)).map(|it| it.who.clone()).collect()
    }

    fn would_be_cleared_by(&self, record: &Record) -> bool {
        record.body == Body::Removal(Removal { cleared: true }) && self.log.get(record.id).is_some()
    }

    /// The players in `other` who have been removed from this save.
    pub fn removed_among(&self, other: &Log) -> Vec<Who> {
        let other = Self::new(other.clone(), 0);
        let removed =
            other.people.groups.iter().filter(|group| self.has_removed(group, &other.log));
        removed.filter(|group| other.is_listed(group)).map(|group| group.who.clone()).collect()
    }

    /// Whether a removal in this save overrides one of the records that `group` has in `other`.
    fn has_removed(&self, group: &Group, other: &Log) -> bool {
        let mut records = group.ids.iter().filter_map(|&id| other.get(id));
        records.any(|record| self.log.is_removed(record.id) && !self.log.lacks(record))
    }

    /// Works out what importing `other` would add, without changing anything. The import takes
    /// effect when the returned records are merged.
    pub fn plan_import(&self, other: &Log, removed: Removed) -> Import {
        let mut after = self.clone();
        after.merge(other.iter().filter(|record| !self.would_be_cleared_by(record)).cloned());
        let decisions: Vec<(Id, Body)> = match removed {
            Removed::BringBack => {
                let named =
                    |it: &&Arc<Record>| matches!(it.body, Body::Player(_) | Body::Friend(_));
                let known = self.log.iter().chain(other.iter()).filter(named);
                let gone = known.filter(|it| after.log.is_removed(it.id));
                let gone = BTreeMap::from_iter(gone.map(|record| (record.id, record.body.clone())));
                gone.into_iter().collect()
            }
            // The other save may know a removed player by more ids than this save does. Remove
            // those ids too.
            Removed::LeaveOut => {
                let people = People::of(other, [].into_iter());
                let gone = people.groups.iter().filter(|group| self.has_removed(group, other));
                let ids = gone.flat_map(|it| &it.ids).filter(|&&id| self.log.get(id).is_none());
                ids.map(|&id| (id, Body::Removal(Removal::default()))).collect()
            }
        };
        after.put(decisions);
        after.restore_secrets(self.log.iter().chain(other.iter()));
        let records = after.log.iter().filter(|record| self.log.lacks(record)).cloned().collect();
        Import { records, added: self.gains_in(&after) }
    }

    /// A match that was carried on by link on another device lacks its secret there. If that copy
    /// has won the merge, this gives it the secret of the copy among `known`.
    fn restore_secrets<'a>(&mut self, known: impl Iterator<Item = &'a Arc<Record>>) {
        for record in known {
            if let (Body::FriendMatch(known), Some(Body::FriendMatch(merged))) =
                (&record.body, self.log.body(record.id))
                && merged.end.access.is_none()
                && known.end.access.is_some()
            {
                let mut restored = merged.clone();
                restored.end.access = known.end.access.clone();
                self.put([(record.id, Body::FriendMatch(restored))]);
            }
        }
    }

    /// What importing these records on a fresh device would add.
    pub fn contents(&self) -> Added {
        Self::new(Log::default(), 0).gains_in(self)
    }

    fn gains_in(&self, after: &Self) -> Added {
        let gain = |count: fn(&Self) -> usize| count(after).saturating_sub(count(self));
        let known = BTreeSet::from_iter(self.matches().map(|series| series.id));
        Added {
            players: after.players_missing_from(self),
            rounds: gain(Self::round_count),
            matches: after.matches().filter(|series| !known.contains(&series.id)).count(),
            exercises: gain(Self::exercise_count),
            removed: self.players_missing_from(after),
        }
    }

    fn players_missing_from(&self, other: &Self) -> usize {
        let is_there = |&id: &Id| other.people.with_id(id).is_some_and(|it| other.is_listed(it));
        let groups = self.players().filter_map(|who| self.people.named(who));
        groups.filter(|group| !group.ids.iter().any(is_there)).count()
    }

    fn round_count(&self) -> usize {
        let tallies = self.everybody().flat_map(|who| &self.profile(who).tallies);
        let halves = tallies.map(|(matchup, tally)| {
            tally.rounds() * if matchup.opponent.is_a_player() { 1 } else { 2 }
        });
        halves.sum::<u64>().div_ceil(2).try_into().unwrap_or(usize::MAX)
    }

    fn exercise_count(&self) -> usize {
        let learners = self.everybody().map(|who| &self.profile(who).learner);
        learners.map(|learner| learner.lessons.len() + learner.puzzles.solved as usize).sum()
    }
}
