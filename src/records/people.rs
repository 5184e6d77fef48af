//! Groups player records into people. Records are one person if they are joined or have the same
//! name.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use super::{Body, Face, Id, Join, Log, Name, Person, Profile, Seat, Who};

/// One person, who may have a record from each device that they have played on.
#[derive(Clone, Debug)]
pub struct Group {
    pub who: Who,
    pub face: Face,
    /// The ids of the person's player records. New records refer to the first.
    pub ids: Vec<Id>,
    /// Whether any of the person's records has `listed` set.
    pub is_marked_listed: bool,
    /// The cached profile, computed on first use and cleared when the person's history grows.
    pub profile: OnceCell<Profile>,
}

#[derive(Clone, Debug, Default)]
pub struct People {
    /// The named players in order of name, and then the guests.
    pub groups: Vec<Group>,
    places: BTreeMap<Id, usize>,
    /// Maps each id that was joined in an older save to the lowest id that it was joined with.
    origins: BTreeMap<Id, Id>,
}

/// A player record's id, revision and contents.
type Member = (Id, u64, Person);

impl People {
    /// Groups the players in `log`. `history_owners` are the ids of all players who have a history,
    /// including any whose own record is missing.
    pub fn of(log: &Log, history_owners: impl Iterator<Item = Id>) -> Self {
        let (mut members, mut joins) = (Vec::new(), Vec::new());
        for record in log.iter() {
            match &record.body {
                Body::Player(person) => members.push((record.id, record.at, person.clone())),
                Body::Join(join) => joins.push(join),
                _ => {}
            }
        }
        members.extend(
            history_owners.filter(|&id| log.get(id).is_none()).map(|id| (id, 0, stand_in(id))),
        );
        joins.retain(|join| !join.players.iter().any(|&id| log.is_removed(id)));

        let leaders = lowest_linked(joins.iter().copied());
        let mut joined = BTreeMap::<Id, Vec<Member>>::new();
        for member in members {
            joined.entry(*leaders.get(&member.0).unwrap_or(&member.0)).or_default().push(member);
        }
        let mut named = BTreeMap::<Who, Vec<Member>>::new();
        for members in joined.into_values() {
            if let Some(who) = main_record(&members).map(Person::who) {
                named.entry(who).or_default().extend(members);
            }
        }

        let groups: Vec<_> = named.values().filter_map(|members| Group::of(members)).collect();
        let places = groups.iter().enumerate();
        let places = places.flat_map(|(at, group)| group.ids.iter().map(move |&id| (id, at)));
        let origins = lowest_linked(joins.into_iter().filter(|join| join.migrated));
        Self { places: places.collect(), groups, origins }
    }

    pub fn place_of(&self, id: Id) -> Option<usize> {
        self.places.get(&id).copied()
    }

    pub fn place_named(&self, who: &Who) -> Option<usize> {
        self.groups.binary_search_by(|group| group.who.cmp(who)).ok()
    }

    pub fn with_id(&self, id: Id) -> Option<&Group> {
        self.groups.get(self.place_of(id)?)
    }

    pub fn named(&self, who: &Who) -> Option<&Group> {
        self.groups.get(self.place_named(who)?)
    }

    /// Maps all the ids that one player had in an older save to a single id.
    pub fn origin_of(&self, id: Id) -> Id {
        *self.origins.get(&id).unwrap_or(&id)
    }

    /// The people in `self` who are renamed or removed in `later`.
    pub fn renames_in(&self, later: &Self) -> Renames {
        let fate = |group: &Group| group.ids.iter().find_map(|&id| later.with_id(id));
        let fates = self.groups.iter().map(|group| (&group.who, fate(group).map(|it| &it.who)));
        let changed = fates.filter(|(who, now)| now.map(Who::name) != Some(who.name()));
        changed.map(|(who, now)| (who.clone(), now.cloned())).collect()
    }
}

impl Group {
    fn of(members: &[Member]) -> Option<Self> {
        let person = main_record(members)?;
        Some(Self {
            who: person.who(),
            face: person.face,
            ids: BTreeSet::from_iter(members.iter().map(|&(id, ..)| id)).into_iter().collect(),
            is_marked_listed: members.iter().any(|(.., person)| person.listed),
            profile: OnceCell::new(),
        })
    }
}

/// The record that a group takes its name and its face from.
fn main_record(members: &[Member]) -> Option<&Person> {
    let rank = |&&(id, at, ref it): &&Member| (it.name != Name::default(), it.listed, at, id);
    members.iter().max_by_key(rank).map(|(.., person)| person)
}

/// A placeholder for a player whose own record is damaged. It keeps their history visible, under a
/// name such as `? 3fa2`.
fn stand_in(id: Id) -> Person {
    let name = Name::new(&format!("? {:.4}", id.to_string()));
    Person { name, listed: true, face: Face::AWAY, guest: None }
}

/// Maps each id in `joins` to the lowest id that is connected to it by a chain of joins.
pub(super) fn lowest_linked<'a>(joins: impl Iterator<Item = &'a Join>) -> BTreeMap<Id, Id> {
    let mut neighbours = BTreeMap::<Id, Vec<Id>>::new();
    for &Join { players: [one, other], .. } in joins {
        neighbours.entry(one).or_default().push(other);
        neighbours.entry(other).or_default().push(one);
    }
    let mut lowest = BTreeMap::new();
    while let Some((start, mut to_visit)) = neighbours.pop_first() {
        lowest.insert(start, start);
        while let Some(id) = to_visit.pop() {
            lowest.insert(id, start);
            to_visit.extend(neighbours.remove(&id).unwrap_or_default());
        }
    }
    lowest
}

impl Person {
    pub fn new(who: &Who, face: Face, listed: bool) -> Self {
        Self { name: who.name().clone(), listed, face, guest: who.seat() }
    }

    pub fn who(&self) -> Who {
        Who::new(self.name.clone(), self.guest.unwrap_or(Seat::First))
    }
}

/// Maps people to their new name, which may be an existing player's, or to `None` if they were
/// removed. A window uses it to keep its seats and its screen pointing at the same people.
#[derive(Debug, Default)]
pub struct Renames(BTreeMap<Who, Option<Who>>);

impl Renames {
    pub fn of<'a>(&'a self, who: &'a Who) -> Option<&'a Who> {
        self.0.get(who).map_or(Some(who), Option::as_ref)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl FromIterator<(Who, Option<Who>)> for Renames {
    fn from_iter<I: IntoIterator<Item = (Who, Option<Who>)>>(renames: I) -> Self {
        Self(renames.into_iter().collect())
    }
}
