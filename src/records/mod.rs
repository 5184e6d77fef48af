//! All that outlives the program, as records with ids: players, rounds, matches and learning.
//!
//! What has happened is a record that never changes, and tallies, stars and streaks are computed
//! from those. What can change has a revision. Two saves are merged by taking their union, in
//! [`Log`], so nothing is ever guessed about what they share. [`Records`] reads a log and adds to it.

mod dashboard;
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
mod spelling;
mod stars;

#[cfg(test)]
pub(crate) mod tests;

pub use dashboard::{Progress, Unexamined};
pub use id::{Id, fnv1a};
pub use import::{Added, Import, Removed};
pub use learner::{Effort, Learner, Miss, Puzzles};
pub use lineup::{Friend, Lineup, MatchLength, Mode, Opponent, Player, Seat, Starter, Terms, Who};
pub use log::Log;
pub use name::Name;
pub use people::Renames;
pub use profile::{Day, Face, Matchup, PastRound, Profile, Rival, Tally};
pub use record::*;
pub use series::{Score, Series};
pub use setup::MatchSetup;
pub use spelling::Moves;
pub use stars::{NextStar, ties_earn_stars};

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::games::Game;
use matches::OpenedMatch;
use people::People;

/// A log, with the indexes that answer questions about it.
#[derive(Clone, Debug)]
pub struct Records {
    log: Log,
    /// The highest `at` in the log.
    counter: u64,
    id_source: Xoshiro256PlusPlus,
    /// What has been recorded here since [`Self::take_unsaved`] was last called.
    unsaved: Vec<Arc<Record>>,
    /// Counts the changes, so that a screen can tell when its rows are out of date.
    version: u64,
    people: People,
    /// For each player's id, the records of their history.
    histories: BTreeMap<Id, BTreeSet<Id>>,
    /// The matches whose players are all still here.
    matches: BTreeMap<Id, OpenedMatch>,
}

impl Records {
    /// New ids follow from `entropy`, which must be random: two windows may never share one.
    pub fn new(log: Log, entropy: u64) -> Self {
        let all = Vec::from_iter(log.iter().cloned());
        let mut records = Self {
            log,
            counter: 0,
            id_source: Xoshiro256PlusPlus::seed_from_u64(entropy),
            unsaved: Vec::new(),
            version: 0,
            people: People::default(),
            histories: BTreeMap::new(),
            matches: BTreeMap::new(),
        };
        records.index(&all);
        records
    }

    /// An empty set that draws ids of its own.
    pub fn new_apart(&mut self) -> Self {
        Self::new(Log::default(), self.id_source.random())
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn new_id(&mut self) -> Id {
        Id(self.id_source.random())
    }

    /// The records that have been made here since the last call, for the store to save.
    pub fn take_unsaved(&mut self) -> Vec<Arc<Record>> {
        mem::take(&mut self.unsaved)
    }

    /// Takes up records that are saved already: another window's, a restored file's or an import's.
    pub fn merge(&mut self, records: impl IntoIterator<Item = Arc<Record>>) -> Renames {
        let news = Vec::from_iter(records.into_iter().filter(|record| self.log.add(record)));
        self.index(&news)
    }

    /// Returns true the first time that it is asked about a game, on any device that shares the save.
    pub fn explains(&mut self, game: Game) -> bool {
        let shown = Arc::new(Record::shown(game.to_string()));
        let is_first = self.log.add(&shown);
        self.unsaved.extend(is_first.then_some(shown));
        is_first
    }

    /// Records something that has happened.
    fn add(&mut self, body: Body) -> Id {
        let id = self.new_id();
        self.put([(id, body)]);
        id
    }

    /// Makes each of `bodies` the latest revision of its id.
    fn put(&mut self, bodies: impl IntoIterator<Item = (Id, Body)>) {
        let records = Vec::from_iter(bodies.into_iter().map(|(id, body)| self.revision(id, body)));
        self.unsaved.extend(records.iter().cloned());
        self.merge(records);
    }

    /// A record that beats whatever the log has under `id`.
    fn revision(&mut self, id: Id, body: Body) -> Arc<Record> {
        let old_era = self.log.get(id).map_or(0, |old| old.era);
        let era = match &body {
            Body::Match(saved) if matches!(saved.second, Side::Friend(_)) => {
                old_era.max(saved.played.0.len() as u32)
            }
            Body::Removal(_) => old_era.saturating_add(1),
            _ => old_era.saturating_add(self.log.is_removed(id).into()),
        };
        self.counter = self.counter.saturating_add(1);
        Arc::new(Record { id, at: self.counter, era, body })
    }

    /// Brings the indexes up to date with `news`, which is in the log already.
    fn index(&mut self, news: &[Arc<Record>]) -> Renames {
        let mut have_people_changed = false;
        for record in news {
            self.counter = self.counter.max(record.at);
            self.version += 1;
            have_people_changed |= matches!(
                record.body,
                Body::Player(_) | Body::Friend(_) | Body::Removal(_) | Body::Join(_)
            );
            for player in record.body.doers() {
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
        self.people = people;
        self.matches =
            self.log.iter().filter_map(|it| Some((it.id, self.open_match(it)?))).collect();
        renames
    }
}

/// Two are equal if they hold the same records.
impl PartialEq for Records {
    fn eq(&self, other: &Self) -> bool {
        self.log == other.log
    }
}

impl Eq for Records {}
