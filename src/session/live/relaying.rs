//! Keeps the matches and the relays in step. After each action, the session works out from its state
//! which rooms to be in and what the relay lacks. So no message is queued, and none can be lost.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Connection, RelayNews, Room, RoomState, Transit};
use crate::friend::{Link, Message};
use crate::records::{Contact, Correspondence, Delivery, RelayAccess, Role};
use crate::session::{
    Applied, Cue, Dialog, Effect, GameScreen, LinkNews, Refusal, Screen, Series, Session,
};

/// The game listens to this many invitations, each with all its matches.
const MOST_ROOMS: usize = 9;
/// A match that has been quiet for longer is listened to only while it is open.
const ACTIVE_DAYS: u16 = 30;

impl Session {
    /// Handles news from the room in which this player's contact is `own`.
    pub(in crate::session) fn hear(&mut self, own: Contact, news: RelayNews) -> Applied {
        let state = self.online.states.get_mut(&own).ok_or(Refusal::Stale)?;
        match news {
            RelayNews::Connected => state.is_connected = true,
            RelayNews::Disconnected { is_refused } => {
                *state = RoomState { is_refused, ..RoomState::default() }
            }
            RelayNews::Presence { seat, is_here: true } => _ = state.present.insert(seat),
            RelayNews::Presence { seat, is_here: false } => _ = state.present.remove(&seat),
            RelayNews::Holds(message) => return self.read_letter(own, &message),
        }
        Ok(Cue::Quiet)
    }

    fn read_letter(&mut self, own: Contact, message: &Message) -> Applied {
        let role =
            if message.shared.contact(Role::Host) == Some(own) { Role::Host } else { Role::Guest };
        let friend = message.shared.contact(role.other()).ok_or(Refusal::NotNow)?;
        let known = self.match_as(role, message).ok_or(Refusal::NotNow)?;
        let round_before = known.correspondence.as_ref().map(|end| end.shared.number);
        let receipt = self.take_in(message, known).ok_or(Refusal::NotNow)?;
        let now = &receipt.series.correspondence.as_ref().ok_or(Refusal::NotNow)?.shared;

        let state = self.online.states.entry(own).or_default();
        let exchange = state.exchanges.entry(friend).or_default();
        if message.sender == role {
            // Another tab may have replaced this tab's message with an older one.
            exchange.posted.take_if(|_| message.shared.is_behind(now));
            exchange.kept = Some(message.clone());
        } else {
            exchange.heard = Some(message.shared.clone());
            self.meet(receipt.series.friend_record, message, role.other());
            self.follow_friends();
        }

        self.follow_acceptance();
        if !receipt.is_news || self.match_with_friend().is_none_or(|it| it.id != receipt.series.id)
        {
            return Ok(Cue::Quiet);
        }
        // Even if the last round's end has been seen, the friend's Play again must not wipe a result
        // that is still being looked at.
        let is_new_round = Some(now.number) != round_before;
        // The match's link is out of date now, so its screen closes. A review stays open.
        let is_on_top = matches!(self.screen(), Screen::Game(_) | Screen::Share(Link::Match(_)));
        if receipt.has_crossed {
            self.dialog = Some(Dialog::Link(LinkNews::Crossed));
        } else if is_on_top && is_new_round {
            self.dialog = Some(Dialog::LastRound);
        } else if now.left.is_some() {
            self.dialog.take_if(|dialog| *dialog == Dialog::Leave);
        }
        if is_on_top {
            self.show_game(GameScreen::default())?;
        }
        Ok(if receipt.has_new_move { self.cue_of_last_move() } else { Cue::Quiet })
    }

    /// If the open match is an invitation that a guest has accepted, opens that guest's match.
    fn follow_acceptance(&mut self) {
        let Some(open) = self.series().correspondence.as_deref() else { return };
        let is_answer = |(_, end): &(&Series, &Correspondence)| {
            end.role == Role::Host
                && end.shared.guest.is_some()
                && end.shared.is_same_match(&open.shared)
        };
        let is_answered = open.delivery == Delivery::Answered;
        let accepted = is_answered.then(|| self.records.friend_matches().find(is_answer)).flatten();
        if let Some((accepted, _)) = accepted {
            self.progress.series = accepted.clone();
            if self.match_with_friend().is_some() {
                _ = self.show_game(GameScreen::default());
            }
        }
    }

    /// Joins and leaves rooms, and posts whatever the relay lacks. Every action ends with this.
    pub(in crate::session) fn keep_relay_current(&mut self) -> Vec<Effect> {
        // Testing the feature too lets the linker leave all this out of a panel's binary.
        if !cfg!(feature = "online") || self.online.reach.is_none() {
            return Vec::new();
        }
        self.follow_acceptance();
        let is_up = |end| self.online.state(end).is_some_and(|state| state.is_connected);
        let connected = self.matches_that_can_be_live().filter(|&(_, end)| is_up(end));
        let connected = Vec::from_iter(connected.map(|(series, _)| series.clone()));
        let mut effects = Vec::new();
        for series in &connected {
            self.note_delivery(series);
            effects.extend(self.post(series));
        }

        let rooms = self.rooms();
        if rooms != self.online.rooms {
            let mut old = std::mem::take(&mut self.online.states);
            let state = |room: &Room| (room.own, old.remove(&room.own).unwrap_or_default());
            self.online.states = rooms.iter().map(state).collect();
            self.online.rooms = rooms.clone();
            effects.push(Effect::Join(rooms));
        }
        effects
    }

    /// The saved matches that can be live, and the open one even if it has not been saved yet.
    fn matches_that_can_be_live(&self) -> impl Iterator<Item = (&Series, &Correspondence)> {
        let open = self.series().correspondence.as_deref().map(|end| (self.series(), end));
        let others = self.records.friend_matches().filter(|(it, _)| it.id != self.series().id);
        let can_be_live = |access: &RelayAccess| self.online.can_reach(&access.site);
        open.into_iter()
            .chain(others)
            .filter(move |(_, end)| end.access.as_ref().is_some_and(can_be_live))
    }

    fn rooms(&self) -> Vec<Room> {
        let on_screen = self.match_with_friend().map(|series| series.id);
        let is_wanted = |&(series, end): &(&Series, &Correspondence)| {
            let last_active = end.access.as_ref().and_then(|access| access.last_active);
            on_screen == Some(series.id)
                || last_active.is_some_and(|day| self.days_ago(day) <= ACTIVE_DAYS)
        };
        let mut wanted = Vec::from_iter(self.matches_that_can_be_live().filter(is_wanted));
        // A match that has been left comes last. It is still wanted, since the friend may not know.
        wanted.sort_by_key(|(series, end)| {
            let changed_at = self.records.log().get(series.id).map(|record| record.at);
            let is_on_screen = on_screen == Some(series.id);
            Reverse((is_on_screen, series.owes_a_link(), end.shared.left.is_none(), changed_at))
        });
        let room = |(series, end): (&Series, &Correspondence)| {
            let RelayAccess { site, secret, has_connected, .. } = end.access.clone()?;
            let (host, own) = (end.shared.contact(Role::Host)?, end.shared.contact(end.role)?);
            let is_on_screen = on_screen == Some(series.id);
            Some(Room { site, host, secret, own, is_on_screen, has_connected })
        };
        let mut rooms = BTreeMap::new();
        for room in wanted.into_iter().filter_map(room) {
            if rooms.len() < MOST_ROOMS {
                rooms.entry(room.own).or_insert(room);
            }
        }
        rooms.into_values().collect()
    }

    /// Saves what is known of a match whose room is connected, such as that its last move has gone.
    fn note_delivery(&mut self, series: &Series) -> Option<()> {
        let end = series.correspondence.as_deref()?;
        let (access, exchange) = (end.access.as_ref()?, self.online.exchange(end));
        let is_heard = self.transit(series) == Transit::Delivered;
        let is_kept = exchange
            .and_then(|it| it.kept.as_ref())
            .is_some_and(|it| !it.shared.is_behind(&end.shared));
        let is_friend_here = self.connection(series) == Connection::FriendHere;
        let friend_uses_links = access.friend_uses_links && !is_friend_here;
        let delivery = match end.delivery {
            unchanged if end.shared.contact(end.role.other()).is_none() => unchanged,
            _ if is_heard || (is_kept && !friend_uses_links) => Delivery::Sent,
            // Once a move has been posted, it can't be taken back.
            Delivery::Draft => Delivery::Owed,
            unchanged => unchanged,
        };
        let access = Some(RelayAccess { has_connected: true, friend_uses_links, ..access.clone() });
        let now = Correspondence { delivery, access, ..end.clone() };
        if now != *end {
            self.change_series(series.clone(), |end| *end = now).ok()?;
        }
        Some(())
    }

    /// Returns a post of the match's state, unless the relay has it or has been sent it.
    fn post(&mut self, series: &Series) -> Option<Effect> {
        let message = self.message(series)?;
        let contact = |role| message.shared.contact(role);
        let (own, friend) = (contact(message.sender)?, contact(message.sender.other())?);
        let exchange = self.online.states.get_mut(&own)?.exchanges.entry(friend).or_default();
        let last = exchange.posted.replace(message.clone()).or_else(|| exchange.kept.clone());
        (last.as_ref() != Some(&message)).then(|| Effect::Post(Box::new(message)))
    }
}
