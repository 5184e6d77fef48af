//! The saved data, as records with ids: players, rounds, matches and learning.
//!
//! An event, such as a finished round, is a record that never changes. Tallies, stars and streaks
//! are computed from events. Anything that can change, such as a name, has a revision. Two saves
//! are merged by taking their union in a [`Log`], so nothing has to be guessed about what they
//! share. [`Records`] answers queries about a log and adds records to it.

mod access;
mod challenge;
mod dashboard;
mod friends;
mod history;
mod id;
mod import;
mod learner;
mod lineup;
mod log;
mod matches;
mod name;
mod people;
mod players;
mod profile;
mod record;
mod series;
mod setup;
mod shared_match;
mod spelling;
mod stars;
mod usage;

#[cfg(test)]
pub(crate) mod tests;

pub use access::{Contact, RelayAccess, Secret};
pub use challenge::{Challenge, Climb};
pub use dashboard::{Progress, Unexamined};
pub use id::{Id, fnv1a};
pub use import::{Added, Import, Removed};
pub use learner::{Effort, Learner, Miss, Puzzles};
pub use lineup::{Friend, Lineup, MatchLength, Mode, Opponent, Player, Seat, Starter, Terms, Who};
pub use log::Log;
pub use name::Name;
pub use people::Renames;
pub use profile::{Day, Face, Matchup, PastRound, Profile, Rival, Tally, winner_of};
pub use record::*;
pub use series::{Score, Series};
pub use setup::MatchSetup;
pub use shared_match::{Correspondence, Delivery, Role, SharedMatch, SharedRound};
pub use spelling::Moves;
pub use stars::{NextStar, ties_earn_stars};
pub use usage::{Counts, Usage, Use};

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::games::Game;
use matches::OpenedMatch;
use people::People;

/// A log of records, with the indexes that are used to query it.
#[derive(Clone, Debug)]
pub struct Records {
    log: Log,
    /// The highest `at` in the log.
    counter: u64,
    id_source: Xoshiro256PlusPlus,
    /// What has been recorded here since [`Self::take_unsaved`] was last called.
    unsaved: Vec<Arc<Record>>,
    people: People,
    friends: BTreeMap<Id, Friend>,
    /// For each player id, the ids of the records in that player's history.
    histories: BTreeMap<Id, BTreeSet<Id>>,
    /// The saved matches, except those with a player who has been removed.
    matches: BTreeMap<Id, OpenedMatch>,
}

impl Records {
    /// `entropy` seeds the generator of new ids. It must be random, or two windows could generate
    /// the same ids.
    pub fn new(log: Log, entropy: u64) -> Self {
        let all = Vec::from_iter(log.iter().cloned());
        let mut records = Self {
            log,
            counter: 0,
            id_source: Xoshiro256PlusPlus::seed_from_u64(entropy),
            unsaved: Vec::new(),
            people: People::default(),
            friends: BTreeMap::new(),
            histories: BTreeMap::new(),
            matches: BTreeMap::new(),
        };
        records.index(&all);
        records
    }

    /// A new, empty `Records` with its own id generator.
    pub fn new_apart(&mut self) -> Self {
        Self::new(Log::default(), self.id_source.random())
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn new_id(&mut self) -> Id {
        Id(self.id_source.random())
    }

    /// The records that have been made here since the last call, for the store to save.
    pub fn take_unsaved(&mut self) -> Vec<Arc<Record>> {
        mem::take(&mut self.unsaved)
    }

    /// Merges records that are already saved: from another window, a restored file or an import.
    /// Returns the renames and removals that they caused.
    pub fn merge(&mut self, records: impl IntoIterator<Item = Arc<Record>>) -> Renames {
        let news = Vec::from_iter(records.into_iter().filter(|record| self.log.add(record)));
        self.index(&news)
    }

    /// Whether to show the rules of `game`. Returns true only the first time, across all devices
    /// that share the save, and records that the rules were shown.
    pub fn explains(&mut self, game: Game) -> bool {
        let shown = Arc::new(Record::shown(game.to_string()));
        let is_first = self.log.add(&shown);
        self.unsaved.extend(is_first.then_some(shown));
        is_first
    }

    /// Adds a record under a new id, and returns that id.
    fn add(&mut self, body: Body) -> Id {
        let id = self.new_id();
        self.put([(id, body)]);
        id
    }

    /// Makes each of `bodies` the latest revision of its id.
    fn put(&mut self, bodies: impl IntoIterator<Item = (Id, Body)>) {
        let records =
            Vec::from_iter(bodies.into_iter().map(|(id, body)| self.revision(id, body).into()));
        self.put_records(records);
    }

    fn put_records(&mut self, records: Vec<Arc<Record>>) {
        self.unsaved.extend(records.iter().cloned());
        self.merge(records);
    }

    /// Makes a record of `body` that beats whatever the log has under `id`.
    fn revision(&mut self, id: Id, body: Body) -> Record {
        let old_era = self.log.get(id).map_or(0, |old| old.era);
        let era = match &body {
            Body::FriendMatch(saved) => old_era.max(saved.end.progress()),
            Body::Removal(_) => old_era.saturating_add(1),
            _ => old_era.saturating_add(self.log.is_removed(id).into()),
        };
        self.counter = self.counter.saturating_add(1);
        Record { id, at: self.counter, era, body }
    }

    /// Updates the indexes for newly added records, which are already in the log.
    fn index(&mut self, news: &[Arc<Record>]) -> Renames {
        let mut have_people_changed = false;
        for record in news {
            self.counter = self.counter.max(record.at);
            have_people_changed |= matches!(
                record.body,
                Body::Player(_) | Body::Friend(_) | Body::Removal(_) | Body::Join(_)
            );
            for player in record.body.history_owners() {
                self.histories.entry(player).or_default().insert(record.id);
                match self.people.place_of(player) {
                    Some(place) => _ = self.people.groups[place].profile.take(),
                    None => have_people_changed = true,
                }
            }
        }
        if !have_people_changed {
            news.iter().for_each(|record| self.index_match(record.id));
            return Renames::default();
        }
        let people = People::of(&self.log, self.histories.keys().copied());
        let renames = self.people.renames_in(&people);
        (self.people, self.friends) = (people, friends::index(&self.log));
        self.matches =
            self.log.iter().filter_map(|it| Some((it.id, self.open_match(it)?))).collect();
        renames
    }
}

/// Equality compares only the logs.
impl PartialEq for Records {
    fn eq(&self, other: &Self) -> bool {
        self.log == other.log
    }
}

impl Eq for Records {}
