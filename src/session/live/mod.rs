//! Playing a friend live: what the session knows of its relays, and what it tells the screens.

mod relaying;

use std::collections::{BTreeMap, BTreeSet};

use super::{Screen, Series, Session};
use crate::friend::{Message, site};
use crate::records::{Contact, Correspondence, RelayAccess, Secret, SharedMatch};

/// The sites whose relays a device may use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reach {
    /// A browser's page, which talks only to the host that it came from.
    Page(String),
    /// A desktop, with its brand's web address. That may be empty.
    Anywhere(String),
}

/// One seat in the room of one invitation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub site: String,
    /// The host's contact, which identifies the room.
    pub host: Contact,
    pub secret: Secret,
    /// The contact that goes with `secret`.
    pub own: Contact,
    /// These two decide how soon a failed connection is tried again.
    pub is_on_screen: bool,
    pub has_connected: bool,
}

/// What has happened to the connection of a [`Room`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RelayNews {
    /// The relay has sent all that it held, and takes posts.
    Connected,
    Disconnected {
        is_refused: bool,
    },
    Presence {
        seat: [u8; 16],
        is_here: bool,
    },
    /// The relay holds this message, which is the friend's, another tab's, or one that it has just stored.
    Holds(Box<Message>),
}

/// How a match's moves travel just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    /// No relay has ever answered for this match.
    ByLink,
    Lost,
    /// The relay is over one of its limits.
    Refused,
    /// The relay is there, and nobody has accepted the invitation yet.
    Inviting,
    FriendAway,
    FriendHere,
}

/// How far this player's latest change has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transit {
    Sending,
    AtRelay,
    Delivered,
}

impl Connection {
    pub fn is_live(self) -> bool {
        self != Self::ByLink
    }

    pub fn is_up(self) -> bool {
        matches!(self, Self::Inviting | Self::FriendAway | Self::FriendHere)
    }
}

/// What the session knows of its relays. None of it is saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Online {
    /// `None` on a device with no network, such as a panel.
    reach: Option<Reach>,
    /// For the next invitation or acceptance. The platform makes them, since they must be random.
    spare_keys: Option<(Secret, Contact)>,
    rooms: Vec<Room>,
    /// The state of each room's connection, by this player's own contact.
    states: BTreeMap<Contact, RoomState>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct RoomState {
    is_connected: bool,
    is_refused: bool,
    present: BTreeSet<[u8; 16]>,
    /// By the friend's contact.
    exchanges: BTreeMap<Contact, Exchange>,
}

/// The latest messages of one match, on one connection.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Exchange {
    heard: Option<SharedMatch>,
    /// This player's message that the relay holds.
    kept: Option<Message>,
    posted: Option<Message>,
}

impl Online {
    pub fn new_access(&mut self, site: Option<String>) -> Option<(RelayAccess, Contact)> {
        let site = site.filter(|site| self.can_reach(site))?;
        let (secret, contact) = self.spare_keys.take()?;
        let (last_active, has_connected, friend_uses_links) = Default::default();
        Some((RelayAccess { site, secret, last_active, has_connected, friend_uses_links }, contact))
    }

    fn can_reach(&self, address: &str) -> bool {
        match &self.reach {
            Some(Reach::Page(page)) => site::origin(page) == site::origin(address),
            Some(Reach::Anywhere(_)) => site::is_valid(address),
            None => false,
        }
    }

    fn state(&self, end: &Correspondence) -> Option<&RoomState> {
        self.states.get(&end.access.as_ref().and(end.shared.contact(end.role))?)
    }

    fn exchange(&self, end: &Correspondence) -> Option<&Exchange> {
        self.state(end)?.exchanges.get(&end.shared.contact(end.role.other())?)
    }
}

impl Session {
    pub fn go_online(&mut self, reach: Reach) {
        self.online.reach = Some(reach).filter(|_| !self.is_kiosk());
    }

    /// Calls `make` if the next action may start a match that needs keys of its own.
    pub fn stock_keys(&mut self, make: impl FnOnce() -> Option<(Secret, Contact)>) {
        let may_start = self.progress.setup.lineup().friend().is_some()
            || self.series().correspondence.is_some()
            || matches!(self.screen(), Screen::Invitation(_));
        if may_start && self.online.spare_keys.is_none() {
            self.online.spare_keys = make();
        }
    }

    /// The site that this device's own invitations lead to. It is empty if a desktop has none.
    pub(super) fn own_site(&self) -> Option<String> {
        match self.online.reach.as_ref()? {
            Reach::Page(page) => Some(page),
            Reach::Anywhere(brands) => self.settings.web_address.as_ref().or(Some(brands)),
        }
        .cloned()
    }

    pub fn connection(&self, series: &Series) -> Connection {
        let Some(end) = series.correspondence.as_deref() else { return Connection::ByLink };
        let Some(access) = end.access.as_ref().filter(|access| self.online.can_reach(&access.site))
        else {
            return Connection::ByLink;
        };
        match (self.online.state(end), end.shared.contact(end.role.other())) {
            // The friend has accepted on a device that can only send links.
            (_, None) if end.shared.guest.is_some() => Connection::ByLink,
            (Some(state), friend) if state.is_connected => match friend {
                Some(friend) if state.present.contains(&friend.seat) => Connection::FriendHere,
                Some(_) if access.friend_uses_links => Connection::ByLink,
                Some(_) => Connection::FriendAway,
                None => Connection::Inviting,
            },
            (Some(state), _) if state.is_refused => Connection::Refused,
            _ if access.has_connected => Connection::Lost,
            _ => Connection::ByLink,
        }
    }

    pub fn transit(&self, series: &Series) -> Transit {
        let is_delivered = series.correspondence.as_deref().is_some_and(|end| {
            let heard = self.online.exchange(end).and_then(|exchange| exchange.heard.as_ref());
            heard.is_some_and(|heard| !heard.is_behind(&end.shared))
        });
        match () {
            () if is_delivered => Transit::Delivered,
            () if series.owes_a_link() => Transit::Sending,
            () => Transit::AtRelay,
        }
    }

    /// Whether the player must send a link for the friend to hear of the latest change.
    pub fn needs_a_link(&self, series: &Series) -> bool {
        match self.connection(series) {
            Connection::FriendAway | Connection::FriendHere => false,
            Connection::Inviting => {
                series.correspondence.as_ref().is_some_and(|end| !end.has_been_offered())
            }
            _ => series.owes_a_link(),
        }
    }

    /// The live matches in which a friend is waiting for a move here.
    pub fn matches_owed_a_move(&self) -> impl Iterator<Item = &Series> {
        let with_friends = self.online.reach.iter().flat_map(|_| self.records.friend_matches());
        with_friends.map(|(series, _)| series).filter(|series| {
            let connection = self.connection(series);
            series.is_humans_turn()
                && matches!(connection, Connection::FriendAway | Connection::FriendHere)
        })
    }
}
