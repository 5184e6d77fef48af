//! Everybody's profile, and the matches that wait for their players to come back.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{
    Day, Face, Learner, Matchup, Opponent, Pair, PastRound, Profile, Seat, Series, Tally, Who,
};

/// What a person stays known by when their name changes, so that two copies of the game can merge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(pub u32);

/// Copies share whatever has not changed, so cloning and comparing cost nothing for each round.
#[derive(Clone, Debug, Default, Eq)]
pub struct RecordBook {
    pub(super) profiles: BTreeMap<Who, Arc<Profile>>,
    /// Everyone with a profile has one, and one more for each player who was joined to them.
    pub(super) ids: BTreeMap<PlayerId, Who>,
    /// Unfinished, and not the one that is open.
    pub(super) matches: BTreeMap<Pair, Arc<Series>>,
}

impl PartialEq for RecordBook {
    /// A name that is only spelt differently is the same person, but still a change to save.
    fn eq(&self, other: &Self) -> bool {
        self.profiles.keys().map(Who::name).eq(other.profiles.keys().map(Who::name))
            && (&self.profiles, &self.ids, &self.matches)
                == (&other.profiles, &other.ids, &other.matches)
    }
}

impl RecordBook {
    pub fn has(&self, who: &Who) -> bool {
        self.profiles.contains_key(who)
    }

    /// The players by name, and then the guests.
    pub fn everybody(&self) -> impl Iterator<Item = (&Who, &Profile)> {
        self.profiles.iter().map(|(who, profile)| (who, &**profile))
    }

    /// Those who have a name.
    pub fn players(&self) -> impl Iterator<Item = (&Who, &Profile)> {
        self.everybody().filter(|(who, _)| who.seat().is_none())
    }

    pub fn ids(&self) -> &BTreeMap<PlayerId, Who> {
        &self.ids
    }

    /// An empty one, for somebody who has none.
    pub fn profile(&self, who: &Who) -> &Profile {
        static EMPTY: Profile = Profile::new(Face::Fox);
        self.profiles.get(who).map_or(&EMPTY, |profile| profile)
    }

    /// Makes them a player, if they are not one yet.
    pub fn profile_mut(&mut self, who: &Who) -> &mut Profile {
        self.admit(who, &[], self.face(who))
    }

    pub fn learner_mut(&mut self, who: Who) -> &mut Learner {
        &mut self.profile_mut(&who).learner
    }

    /// The profile of `who`, which is made with `face` if there is none. It takes any of `ids` that
    /// are free.
    pub fn admit(&mut self, who: &Who, ids: &[PlayerId], face: Face) -> &mut Profile {
        let (who, ids_before) = (self.spelling_of(who), self.ids.len());
        ids.iter().for_each(|&id| _ = self.ids.entry(id).or_insert_with(|| who.clone()));
        if self.ids.len() == ids_before && !self.has(&who) {
            // It follows from the name, so copies of the game that meet one person agree on it.
            let mut id = PlayerId(who.digest());
            while self.ids.contains_key(&id) {
                id.0 = id.0.wrapping_add(1);
            }
            self.ids.insert(id, who.clone());
        }
        Arc::make_mut(self.profiles.entry(who).or_insert_with(|| Arc::new(Profile::new(face))))
    }

    /// The same person, with their name as the records spell it.
    pub(super) fn spelling_of(&self, who: &Who) -> Who {
        self.profiles.get_key_value(who).map_or(who, |(known, _)| known).clone()
    }

    pub fn face(&self, who: &Who) -> Face {
        self.face_in(who.seat().unwrap_or(Seat::First), who)
    }

    /// Their own, or else the one that they would be given in `seat`.
    pub(super) fn face_in(&self, seat: Seat, who: &Who) -> Face {
        match self.profiles.get(who) {
            Some(profile) => profile.face,
            None if who.seat().is_some() => Face::in_turn(seat)[0],
            None => self.newcomers_face(seat),
        }
    }

    /// One that no player has, for as long as there is one.
    pub(super) fn newcomers_face(&self, seat: Seat) -> Face {
        let faces = Face::in_turn(seat);
        let is_free = |&face: &Face| self.players().all(|(_, player)| player.face != face);
        faces.into_iter().find(is_free).unwrap_or(faces[self.profiles.len() % faces.len()])
    }

    pub fn add(&mut self, who: Who, mut matchup: Matchup, more: Tally) {
        if more == Tally::default() {
            return;
        }
        self.profile_mut(&who);
        if let Opponent::Person(other) = &mut matchup.opponent {
            self.profile_mut(other);
            *other = self.spelling_of(other);
        }
        self.profile_mut(&who).count(matchup, more);
    }

    /// Records the finished round of `series` for each human in it, unless both are one person.
    pub(super) fn add_round(&mut self, series: &Series, day: Day) {
        let (lineup, game) = (&series.lineup, series.game());
        let round = PastRound::replay(game, series.round.played());
        let Some(round) = round.filter(|_| !lineup.is_one_person()) else { return };
        let people: Vec<_> = (lineup.people())
            .map(|player| (player, self.face_in(player.seat, &player.into())))
            .collect();
        people.iter().for_each(|&(player, face)| _ = self.admit(&player.into(), &[], face));
        for (player, _) in people {
            let other = lineup.player(player.seat.other());
            let opponent = match other.computer {
                Some(level) => Opponent::Computer(level),
                None if other.is_away => Opponent::Friend(other.name.clone()),
                None => Opponent::Person(self.spelling_of(&other.into())),
            };
            let matchup = Matchup { opponent: opponent.clone(), game, assisted: series.assisted };
            let past = PastRound { opponent, mark: player.mark, day, round: round.clone() };
            let profile = self.profile_mut(&player.into());
            profile.count(matchup, Tally::of(past.outcome()));
            profile.remember(past);
        }
    }

    pub fn matches(&self) -> impl Iterator<Item = &Series> {
        self.matches.values().map(|series| &**series)
    }

    /// Keeps a match for its players, unless there is nothing to come back to.
    pub fn shelve(&mut self, series: Series) {
        if series.is_under_way() {
            self.matches.insert(series.lineup.pair(), Arc::new(series));
        }
    }
}
