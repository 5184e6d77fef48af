//! The friends who play from other devices, and the records of the matches with them.
//!
//! A friend is identified by id. Unlike players, two friends with the same name are two people.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::people::lowest_linked;
use super::{
    Body, Correspondence, Day, Delivery, Face, FinishedRound, Friend, FriendCard, Id, Join, Log,
    Name, Outcome, Record, Records, Removal, Role, SavedFriendMatch, Seat, Series, SharedMatch,
    Side, Who,
};
use crate::games::Mark;

/// Maps the id of each friend record to its friend. Joined records map to the same friend.
pub(super) fn index(log: &Log) -> BTreeMap<Id, Friend> {
    let (mut cards, mut joins) = (Vec::new(), Vec::new());
    for record in log.iter() {
        match &record.body {
            Body::Friend(card) => cards.push((record.id, record.at, card)),
            Body::Join(join) if !join.players.iter().any(|&id| log.is_removed(id)) => {
                joins.push(join)
            }
            _ => {}
        }
    }
    let leaders = lowest_linked(joins.into_iter());
    let leader = |id| *leaders.get(&id).unwrap_or(&id);
    // Joined friends are shown with one card: the latest, preferring a card that has a label. The
    // sort puts that card last, so it overwrites the others in the map.
    cards.sort_by_key(|&(id, at, card)| (card.label.is_some(), at, id));
    let shown = BTreeMap::from_iter(cards.iter().map(|&(id, _, card)| (leader(id), card)));
    let friend = |id| {
        let card = shown.get(&leader(id))?;
        let name = card.label.as_ref().unwrap_or(&card.name).clone();
        Some((id, Friend { name, id: Some(leader(id)), face: card.face }))
    };
    cards.iter().filter_map(|&(id, ..)| friend(id)).collect()
}

impl Records {
    /// Every friend, in order of name.
    pub fn friends(&self) -> BTreeSet<&Friend> {
        self.friends.values().collect()
    }

    /// `None` if the friend has been removed.
    pub fn friend(&self, id: Id) -> Option<&Friend> {
        self.friends.get(&id)
    }

    /// The friend's record, which has the name and face that the friend last sent as well as any
    /// local label.
    pub fn card_of(&self, id: Id) -> Option<&FriendCard> {
        if let Body::Friend(card) = self.log.body(id)? { Some(card) } else { None }
    }

    /// Saves the name and face from a friend's link. A label given on this device is unchanged.
    pub fn meet_friend(&mut self, id: Id, name: &Name, face: Face) {
        let known = self.card_of(id);
        let name =
            known.map(|card| &card.name).filter(|_| *name == Name::default()).unwrap_or(name);
        let card =
            FriendCard { name: name.clone(), face, label: known.and_then(|it| it.label.clone()) };
        if known != Some(&card) {
            self.put([(id, Body::Friend(card))]);
        }
    }

    /// Changes what the friend is called on this device only.
    pub fn rename_friend(&mut self, id: Id, name: &Name) {
        let relabel =
            |id| Some(FriendCard { label: Some(name.clone()), ..self.card_of(id)?.clone() });
        let cards = self
            .ids_of_friend(id)
            .into_iter()
            .filter_map(|id| Some((id, Body::Friend(relabel(id)?))));
        self.put(Vec::from_iter(cards));
    }

    pub fn join_friends(&mut self, one: Id, other: Id) {
        self.add(Body::Join(Join { players: [one, other], migrated: false }));
    }

    pub fn remove_friend(&mut self, id: Id) {
        self.remove_ids(self.ids_of_friend(id), Removal::default());
    }

    fn ids_of_friend(&self, id: Id) -> Vec<Id> {
        let group = self.friends.iter().filter(|&(_, friend)| Some(friend) == self.friend(id));
        group.map(|(&id, _)| id).collect()
    }

    /// The id by which friends know `who`. A merge can change a player's own first id, so an id that
    /// is already in use in a match with a friend is preferred.
    pub fn public_id(&mut self, who: &Who) -> Id {
        let theirs = self.friend_matches().filter(|(series, _)| series.lineup.has(who));
        let in_use =
            theirs.filter(|(_, end)| !end.shared.began_as_ttt1()).filter_map(|(_, end)| {
                if end.role == Role::Host { Some(end.shared.host) } else { end.shared.guest }
            });
        in_use.min().unwrap_or_else(|| self.own_id(who))
    }

    fn own_id(&mut self, who: &Who) -> Id {
        self.player_id(who, self.face(who))
    }

    /// The saved state of a match, even if it is hidden because one of its players was removed.
    pub fn saved_copy(&self, shared: &SharedMatch, role: Role) -> Option<&SharedMatch> {
        let Body::FriendMatch(saved) = self.log.body(shared.record_id(role))? else { return None };
        Some(&saved.end.shared)
    }

    /// Every match with a friend, finished ones too, since their links must still be recognised.
    pub fn friend_matches(&self) -> impl Iterator<Item = (&Series, &Correspondence)> {
        self.all_matches().filter_map(|series| Some((series, series.correspondence.as_deref()?)))
    }

    pub(super) fn saved_friend_match(&mut self, series: &Series, end: &Correspondence) -> Body {
        let player = self.own_id(&series.lineup.player(Seat::First).into());
        Body::FriendMatch(Box::new(SavedFriendMatch {
            player,
            friend: series.friend_record,
            end: end.clone(),
        }))
    }

    /// Records each round of `series` that has ended or changed since the state `before`.
    pub fn record_rounds_with_friend(
        &mut self,
        series: &Series,
        before: Option<&SharedMatch>,
        today: Day,
    ) {
        let Some(end @ Correspondence { role, shared, .. }) = series.correspondence.as_deref()
        else {
            return;
        };
        let player = self.own_id(&series.lineup.player(Seat::First).into());
        for (number, round) in shared.rounds() {
            let id = end.round_id(number);
            let old = self.log.get(id);
            // The era ranks versions of this round when two of the player's saves are merged. A
            // round played to its end beats a resigned round, which beats a draft.
            let era = match round.resigned {
                _ if number == shared.number && end.delivery == Delivery::Draft => 0,
                Some(_) => 1,
                None => 2 * u32::from(shared.result(number, round).is_some()),
            };
            let is_unchanged =
                before.and_then(|before| before.round_numbered(number)) == Some(round);
            if is_unchanged && old.is_none_or(|old| old.era >= era) {
                continue;
            }
            let recorded =
                if let Some(Body::Round(it)) = self.log.body(id) { Some(it) } else { None };
            let mut sides = [Side::Player(player), Side::Friend(series.friend_record)];
            sides.rotate_left(usize::from(role.mark_in(number) == Mark::O));
            let now = match (shared.result(number, round), recorded) {
                (Some(winner), _) => FinishedRound {
                    game: shared.game,
                    x: sides[0],
                    o: sides[1],
                    outcome: Outcome::of_winner(winner),
                    day: recorded.map_or(today, |recorded| recorded.day),
                    step: None,
                    assisted: false,
                    resigned: round.resigned.is_some(),
                    taken_back: false,
                    moves: round.moves.clone(),
                    migrated: None,
                },
                (None, Some(recorded)) => FinishedRound { taken_back: true, ..recorded.clone() },
                (None, None) => continue,
            };
            let revision = self.revision(id, Body::Round(now));
            self.put_records(vec![Arc::new(Record { era: era.max(revision.era), ..revision })]);
        }
    }
}
