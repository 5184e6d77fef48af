//! Keeps the matches and the relays in step. After each action, the session works out from its state
//! which rooms to be in and what the relay lacks. So no message is queued, and none can be lost.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{RelayNews, Room, Visit};
use crate::friend::Message;
use crate::records::{Contact, Correspondence, Delivery, Line, Role, SharedMatch};
use crate::session::{
    Applied, Cue, Dialog, Effect, GameScreen, LinkNews, Refusal, Screen, Series, Session,
};

/// Besides the open match, the game listens to this many invitations, each with all its matches.
const MOST_ROOMS: usize = 8;
/// A match that has been quiet for longer is listened to only while it is open.
const ACTIVE_DAYS: u16 = 30;

impl Session {
    /// Handles news from the room in which this player's contact is `own`.
    pub(in crate::session) fn hear(&mut self, own: Contact, news: RelayNews) -> Applied {
        let visit = self.online.visits.get_mut(&own).ok_or(Refusal::Stale)?;
        match news {
            RelayNews::Connected => visit.is_connected = true,
            RelayNews::Disconnected { is_refused } => {
                *visit = Visit { is_refused, ..Visit::default() }
            }
            RelayNews::Presence { seat, is_here: true } => _ = visit.present.insert(seat),
            RelayNews::Presence { seat, is_here: false } => _ = visit.present.remove(&seat),
            RelayNews::Letter(message) => return self.read_letter(own, &message),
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

        let visit = self.online.visits.entry(own).or_default();
        let exchange = visit.exchanges.entry(friend).or_default();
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
        // The friend's Play again must not wipe a result that is still being looked at.
        let has_ended_round = Some(now.number) != round_before;
        let is_on_top = matches!(self.screen(), Screen::Game(_) | Screen::Share(_));
        if receipt.has_crossed {
            self.dialog = Some(Dialog::Link(LinkNews::Crossed));
        } else if is_on_top && has_ended_round {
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
        if self.online.reach.is_none() {
            return Vec::new();
        }
        self.follow_acceptance();
        let is_up = |end| self.online.visit(end).is_some_and(|visit| visit.is_connected);
        let connected = self.matches_with_lines().filter(|&(_, end)| is_up(end));
        let connected = Vec::from_iter(connected.map(|(series, _)| series.clone()));
        let mut effects = Vec::from_iter(connected.into_iter().filter_map(|it| self.post(it)));

        let rooms = self.rooms();
        if rooms != self.online.rooms {
            let mut old = std::mem::take(&mut self.online.visits);
            let visit = |room: &Room| (room.own, old.remove(&room.own).unwrap_or_default());
            self.online.visits = rooms.iter().map(visit).collect();
            self.online.rooms = rooms.clone();
            effects.push(Effect::Join(rooms));
        }
        effects
    }

    /// The saved matches that can be live, and the open one even if it has not been saved yet.
    fn matches_with_lines(&self) -> impl Iterator<Item = (&Series, &Correspondence)> {
        let open = self.series().correspondence.as_deref().map(|end| (self.series(), end));
        let others = self.records.friend_matches().filter(|(it, _)| it.id != self.series().id);
        let can_be_live = |line: &Line| self.online.can_reach(line);
        open.into_iter()
            .chain(others)
            .filter(move |(_, end)| end.line.as_ref().is_some_and(can_be_live))
    }

    fn rooms(&self) -> Vec<Room> {
        let on_screen = self.match_with_friend().map(|series| series.id);
        let is_wanted = |&(series, end): &(&Series, &Correspondence)| {
            let last_active = end.line.as_ref().and_then(|line| line.last_active);
            let is_closed =
                end.shared.left.and(end.shared.guest).is_some() && !series.owes_a_link();
            on_screen == Some(series.id)
                || (!is_closed && last_active.is_some_and(|day| self.days_ago(day) <= ACTIVE_DAYS))
        };
        let mut wanted = Vec::from_iter(self.matches_with_lines().filter(is_wanted));
        wanted.sort_by_key(|(series, _)| {
            let changed_at = self.records.log().get(series.id).map(|record| record.at);
            Reverse((on_screen == Some(series.id), series.owes_a_link(), changed_at))
        });
        let mut rooms = BTreeMap::new();
        for (series, end) in wanted {
            let contacts = end.shared.contact(Role::Host).zip(end.shared.contact(end.role));
            if let (Some(line), Some((host, own)), ..=MOST_ROOMS) =
                (&end.line, contacts, rooms.len())
            {
                let is_urgent = on_screen == Some(series.id) && line.has_connected;
                let room =
                    Room { site: line.site.clone(), host, secret: line.secret, own, is_urgent };
                rooms.entry(own).or_insert(room);
            }
        }
        rooms.into_values().collect()
    }

    /// Brings the delivery of a connected match up to date, and returns the post that it needs.
    fn post(&mut self, series: Series) -> Option<Effect> {
        let (message, end) = (self.message(&series)?, series.correspondence.clone()?);
        let (own, friend) = (end.shared.contact(end.role)?, end.shared.contact(end.role.other()));
        let exchange = self.online.exchange(&end).cloned().unwrap_or_default();
        let has_all = |copy: &SharedMatch| !copy.is_behind(&end.shared);
        let is_taken =
            exchange.heard.iter().chain(exchange.kept.iter().map(|it| &it.shared)).any(has_all);
        let delivery = match end.delivery {
            _ if friend.is_none() => end.delivery,
            _ if is_taken => Delivery::Sent,
            // Once a move has been posted, it can't be taken back.
            Delivery::Draft => Delivery::Owed,
            unchanged => unchanged,
        };
        if delivery != end.delivery || end.line.is_some_and(|line| !line.has_connected) {
            _ = self.change_series(series, |end| {
                end.delivery = delivery;
                end.line.iter_mut().for_each(|line| line.has_connected = true);
            });
        }
        let visit = self.online.visits.get_mut(&own)?;
        visit.exchanges.entry(friend?).or_default().posted = Some(message.clone());
        let is_there = exchange.posted.or(exchange.kept).is_some_and(|last| last == message);
        (!is_there).then(|| Effect::Post(Box::new(message)))
    }
}
