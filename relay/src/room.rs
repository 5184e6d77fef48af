//! One room: who is connected, the latest messages, and who is told what. It does no input or output.

use std::collections::BTreeSet;
use std::mem;
use std::sync::Arc;

use crate::Limits;
use crate::outbox::{Outbox, Outgoing, Sealed};
use crate::protocol::{Address, Refusal};

pub struct Room {
    /// The host's seat, which is also the room's address.
    host: Address,
    matches: Vec<Match>,
    members: Vec<Member>,
    /// The guests whose matches have changed since the last call of `take_changes`.
    changed: Vec<Address>,
}

/// The latest message in each direction between the host and one guest.
#[derive(Clone)]
pub struct Match {
    pub guest: Address,
    pub to_host: Option<Sealed>,
    pub to_guest: Option<Sealed>,
}

/// One connection to a seat. Its outbox identifies it.
struct Member {
    seat: Address,
    outbox: Arc<Outbox>,
    /// The recipient and number of each post that has yet to be saved.
    unsaved: Vec<(Address, u32)>,
}

pub struct Post {
    pub from: Address,
    pub to: Address,
    pub number: u32,
    pub sealed: Sealed,
}

pub struct Posted {
    pub is_recipient_here: bool,
    /// Whether the room had nothing to save before this post.
    pub is_first_change: bool,
}

/// What to save, and whom to tell once it is saved.
#[derive(Default)]
pub struct Changes {
    /// Each match, after the address of its room.
    pub matches: Vec<(Address, Match)>,
    pub receipts: Vec<(Arc<Outbox>, Outgoing)>,
}

impl Room {
    pub fn new(host: Address, matches: Vec<Match>) -> Self {
        Self { host, matches, members: Vec::new(), changed: Vec::new() }
    }

    /// Seats a connection, and puts all that it has missed in its outbox.
    pub fn join(
        &mut self,
        seat: Address,
        outbox: &Arc<Outbox>,
        limits: &Limits,
    ) -> Result<(), Refusal> {
        let tabs = self.members.iter().filter(|member| member.seat == seat).count();
        if tabs >= limits.connections_per_seat || !self.has_space_for(seat, limits) {
            return Err(Refusal::Full);
        }
        let host = self.host;
        for stored in self.matches.iter().filter(|stored| seat == host || seat == stored.guest) {
            let guest = stored.guest;
            for (from, to, sealed) in
                [(guest, host, &stored.to_host), (host, guest, &stored.to_guest)]
            {
                if let Some(sealed) = sealed.clone() {
                    outbox.push(Outgoing::Letter { from, to, sealed });
                }
            }
        }
        for other in self.facing(seat) {
            outbox.push(Outgoing::Presence { seat: other.seat, is_here: true });
            if tabs == 0 {
                other.outbox.push(Outgoing::Presence { seat, is_here: true });
            }
        }
        outbox.push(Outgoing::Ready);
        self.members.push(Member { seat, outbox: outbox.clone(), unsaved: Vec::new() });
        Ok(())
    }

    pub fn leave(&mut self, seat: Address, outbox: &Arc<Outbox>) {
        self.members.retain(|member| !Arc::ptr_eq(&member.outbox, outbox));
        if !self.members.iter().any(|member| member.seat == seat) {
            for other in self.facing(seat) {
                other.outbox.push(Outgoing::Presence { seat, is_here: false });
            }
        }
    }

    /// Keeps a post from the connection that owns `outbox`, and passes it on. If the post starts a
    /// match, `reserve_match` may refuse it.
    pub fn post(
        &mut self,
        Post { from, to, number, sealed }: Post,
        outbox: &Arc<Outbox>,
        limits: &Limits,
        reserve_match: impl FnOnce() -> Result<(), Refusal>,
    ) -> Result<Posted, Refusal> {
        let guest = match (from == self.host, to == self.host) {
            (true, false) => to,
            (false, true) => from,
            _ => return Err(Refusal::BadFrame),
        };
        let at = match self.matches.iter().position(|stored| stored.guest == guest) {
            Some(at) => at,
            None if self.has_space_for(guest, limits) => {
                reserve_match()?;
                self.matches.push(Match { guest, to_host: None, to_guest: None });
                self.matches.len() - 1
            }
            None => return Err(Refusal::Full),
        };
        let stored = &mut self.matches[at];
        let mailbox = if to == guest { &mut stored.to_guest } else { &mut stored.to_host };
        *mailbox = Some(sealed.clone());

        let mut posted =
            Posted { is_recipient_here: false, is_first_change: self.changed.is_empty() };
        if !self.changed.contains(&guest) {
            self.changed.push(guest);
        }
        for member in &mut self.members {
            if Arc::ptr_eq(&member.outbox, outbox) {
                member.unsaved.retain(|&(recipient, _)| recipient != to);
                member.unsaved.push((to, number));
            } else if member.seat == from || member.seat == to {
                member.outbox.push(Outgoing::Letter { from, to, sealed: sealed.clone() });
                posted.is_recipient_here |= member.seat == to;
            }
        }
        Ok(posted)
    }

    pub fn take_changes(&mut self, changes: &mut Changes) {
        let changed = mem::take(&mut self.changed);
        let matches = self.matches.iter().filter(|stored| changed.contains(&stored.guest));
        changes.matches.extend(matches.map(|stored| (self.host, stored.clone())));
        for Member { outbox, unsaved, .. } in &mut self.members {
            let receipts = unsaved.drain(..).map(|(to, number)| Outgoing::Kept { to, number });
            changes.receipts.extend(receipts.map(|receipt| (outbox.clone(), receipt)));
        }
    }

    /// Forgets a match that has expired on disk. Returns false if a post has just revived it.
    pub fn expire(&mut self, guest: Address) -> bool {
        let is_revived = self.changed.contains(&guest);
        self.matches.retain(|stored| is_revived || stored.guest != guest);
        !is_revived
    }

    /// The connections at the other end from `seat`: the guests' for the host, and the reverse.
    fn facing(&self, seat: Address) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(move |other| (other.seat == self.host) != (seat == self.host))
    }

    /// A guest takes up space while it has a match or a connection.
    fn has_space_for(&self, seat: Address, limits: &Limits) -> bool {
        let stored = self.matches.iter().map(|stored| stored.guest);
        let connected = self.facing(self.host).map(|member| member.seat);
        let guests: BTreeSet<_> = stored.chain(connected).collect();
        seat == self.host || guests.contains(&seat) || guests.len() < limits.guests_per_room
    }
}
