//! Who the players are, and renaming, joining and removing them.

use super::people::Group;
use super::{Body, Face, Id, Join, Person, Records, Removal, Seat, Who};

impl Records {
    /// Whether `who` is in the list of players, or is a guest with a history.
    pub fn has(&self, who: &Who) -> bool {
        self.people.named(who).is_some_and(|group| self.is_listed(group))
    }

    pub(super) fn is_listed(&self, group: &Group) -> bool {
        group.is_marked_listed || group.ids.iter().any(|id| self.histories.contains_key(id))
    }

    /// The named players in order of name, and then the guests who have a history.
    pub fn everybody(&self) -> impl Iterator<Item = &Who> {
        self.people.groups.iter().filter(|group| self.is_listed(group)).map(|group| &group.who)
    }

    /// The named players, without the guests.
    pub fn players(&self) -> impl Iterator<Item = &Who> {
        self.everybody().filter(|who| who.seat().is_none())
    }

    /// The same person, with their name as the list of players spells it.
    pub fn spelling_of(&self, who: &Who) -> Who {
        let listed = self.people.named(who).filter(|group| self.is_listed(group));
        listed.map_or(who, |group| &group.who).clone()
    }

    pub fn face(&self, who: &Who) -> Face {
        self.face_in(who.seat().unwrap_or(Seat::First), who)
    }

    /// The face of `who`, or the face that they would be given in `seat` if they have no record.
    pub fn face_in(&self, seat: Seat, who: &Who) -> Face {
        match self.people.named(who) {
            Some(group) => group.face,
            None if who.seat().is_some() => Face::in_turn(seat)[0],
            None => self.newcomers_face(seat),
        }
    }

    /// A face for a new player, avoiding the faces of named players while any is unused.
    pub fn newcomers_face(&self, seat: Seat) -> Face {
        let named = self.people.groups.iter().filter(|group| group.who.seat().is_none());
        Face::for_newcomer(seat, &Vec::from_iter(named.map(|group| group.face)))
    }

    /// Adds `who` to the list of players, or updates their entry, with `face`.
    pub fn admit(&mut self, who: &Who, face: Face) {
        let (ids, person) = (self.ids_of(who), Person::new(&self.spelling_of(who), face, true));
        let ids = if ids.is_empty() { vec![self.new_id()] } else { ids };
        self.put(ids.into_iter().map(|id| (id, Body::Player(person.clone()))));
    }

    /// Renames `who` to `named`. If `named` is an existing player, the two are joined and keep that
    /// player's face. Otherwise the face changes to `face`, if one is given.
    pub fn rename(&mut self, who: &Who, named: &Who, face: Option<Face>) {
        let Some(group) = self.people.named(who).cloned() else { return };
        let other = self.people.named(named).filter(|_| named != who).cloned();
        let player = other.as_ref().filter(|other| self.is_listed(other));
        let is_listed = player.is_some() || self.is_listed(&group);
        let face = player.map(|player| player.face).or(face).unwrap_or(group.face);
        let person = Person::new(named, face, is_listed);
        let join = player.map(|player| [group.ids[0], player.ids[0]]);

        let ids = group.ids.into_iter().chain(other.into_iter().flat_map(|other| other.ids));
        let mut bodies = Vec::from_iter(ids.map(|id| (id, Body::Player(person.clone()))));
        if let Some(players) = join {
            bodies.push((self.new_id(), Body::Join(Join { players, migrated: false })));
        }
        self.put(bodies);
    }

    pub fn remove(&mut self, who: &Who) {
        self.remove_ids(self.ids_of(who), Removal::default());
    }

    /// Removes every player, guest and friend.
    pub fn remove_everybody(&mut self) {
        let players = self.people.groups.iter().flat_map(|group| group.ids.iter().copied());
        let ids = players.chain(self.friends.keys().copied()).collect();
        self.remove_ids(ids, Removal { cleared: true });
    }

    pub(super) fn remove_ids(&mut self, ids: Vec<Id>, removal: Removal) {
        self.put(ids.into_iter().map(|id| (id, Body::Removal(removal))));
    }

    fn ids_of(&self, who: &Who) -> Vec<Id> {
        self.people.named(who).map(|group| group.ids.clone()).unwrap_or_default()
    }

    /// The player id that a new record should refer to. If `who` has no player record, this creates
    /// one with `face`.
    pub(super) fn player_id(&mut self, who: &Who, face: Face) -> Id {
        match self.people.named(who) {
            Some(group) => group.ids[0],
            None => self.add(Body::Player(Person::new(who, face, false))),
        }
    }
}
