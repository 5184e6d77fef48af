//! A set of records. Two sets are always merged by taking their union.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::Arc;

use super::{Body, Id, Record};

/// A set of records that keeps only the winning revision of each id. Clones share their records.
///
/// Adding the same records in any order, any number of times, gives the same log.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log(BTreeMap<Id, Arc<Record>>);

impl Log {
    /// Adds `record` if its id is new, or if it beats the stored record with that id. Returns
    /// whether it was added.
    pub fn add(&mut self, record: &Arc<Record>) -> bool {
        match self.0.entry(record.id) {
            Entry::Vacant(place) => _ = place.insert(Arc::clone(record)),
            Entry::Occupied(mut old) if record.beats(old.get()) => {
                old.insert(Arc::clone(record));
            }
            Entry::Occupied(_) => return false,
        }
        true
    }

    /// Whether [`Self::add`] would accept `record`.
    pub fn lacks(&self, record: &Record) -> bool {
        self.get(record.id).is_none_or(|old| record.beats(old))
    }

    pub fn get(&self, id: Id) -> Option<&Arc<Record>> {
        self.0.get(&id)
    }

    pub fn body(&self, id: Id) -> Option<&Body> {
        Some(&self.get(id)?.body)
    }

    /// The records, in order of id.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Arc<Record>> {
        self.0.values()
    }

    pub fn is_removed(&self, id: Id) -> bool {
        matches!(self.body(id), Some(Body::Removal(_)))
    }
}

impl FromIterator<Arc<Record>> for Log {
    fn from_iter<I: IntoIterator<Item = Arc<Record>>>(records: I) -> Self {
        let mut log = Self::default();
        records.into_iter().for_each(|record| _ = log.add(&record));
        log
    }
}
