//! The game's end of the relay's protocol: a connection for each room, which is made again whenever
//! it fails or falls silent. A desktop and a browser share this, and supply only the [`Sockets`].

mod room_socket;
mod sealing;

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, VecDeque};
use std::mem;
use std::time::Duration;

use crate::app::{Clock, Network};
use crate::friend::protocol::{Address, Frame};
use crate::friend::{Message, site};
use crate::records::{Contact, Secret};
use crate::session::{RelayNews, Room};
use room_socket::{Ending, RoomSocket};

/// No room has this many seats, so a relay that says otherwise is only filling the game's memory.
const MOST_SEATS: usize = 1024;

/// Identifies one attempt to connect, so that a late event of an earlier attempt can be ignored.
pub type SocketId = u32;

/// A platform's WebSockets. It wakes the game after each event.
pub trait Sockets {
    fn open(&mut self, socket: SocketId, address: &str);
    fn send(&mut self, socket: SocketId, frame: &[u8]);
    fn close(&mut self, socket: SocketId);
    fn take_event(&mut self) -> Option<(SocketId, Event)>;
    /// The time since any fixed moment.
    fn now(&self) -> Duration;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Opened,
    Received(Vec<u8>),
    /// The socket has closed, or could not be opened.
    Closed,
    /// The device has woken or changed its network. This is for every socket, whatever its id.
    NetworkChanged,
}

pub struct Relays<S> {
    sockets: S,
    alarm: Box<dyn Clock>,
    /// By the player's own contact.
    rooms: BTreeMap<Contact, RoomSocket>,
    last_socket: SocketId,
    news: VecDeque<(Contact, RelayNews)>,
}

impl<S: Sockets> Relays<S> {
    pub fn new(sockets: S, alarm: Box<dyn Clock>) -> Self {
        Self { sockets, alarm, rooms: BTreeMap::new(), last_socket: 0, news: VecDeque::new() }
    }

    fn handle(&mut self, socket: SocketId, event: Event) {
        let room = self.rooms.values().find(|it| it.socket() == Some(socket)).map(|it| &it.room);
        match (event, room) {
            (Event::NetworkChanged, _) => {
                for own in Vec::from_iter(self.rooms.keys().copied()) {
                    self.hang_up(own, Ending::Failed);
                }
                self.rooms.values_mut().for_each(RoomSocket::skip_pause);
            }
            (_, None) => {}
            (Event::Opened, Some(room)) => {
                self.sockets.send(socket, &Frame::Hello(sealing::token(&room.secret)).write())
            }
            (Event::Closed, Some(room)) => self.hang_up(room.own, Ending::Failed),
            (Event::Received(bytes), Some(&Room { own, .. })) => {
                if let Err(ending) = self.receive(own, &bytes) {
                    self.hang_up(own, ending);
                }
            }
        }
    }

    fn receive(&mut self, own: Contact, bytes: &[u8]) -> Result<(), Ending> {
        let Some(RoomSocket { room, attempt: Some(attempt), last_ending, .. }) =
            self.rooms.get_mut(&own)
        else {
            return Ok(());
        };
        if !attempt.admit_frame(self.sockets.now()) {
            return Err(Ending::Refused);
        }
        if mem::take(last_ending) == Ending::Renewal {
            self.news.push_back((own, RelayNews::Disconnected { is_refused: false }));
        }
        let news = match Frame::read(bytes).ok_or(Ending::Failed)? {
            Frame::Heartbeat => {
                self.sockets.send(attempt.socket, &Frame::Heartbeat.write());
                None
            }
            Frame::Ready => {
                attempt.is_ready = true;
                Some(RelayNews::Connected)
            }
            Frame::Presence { seat, is_here } if attempt.others_here.len() < MOST_SEATS => {
                let others = &mut attempt.others_here;
                _ = if is_here { others.insert(seat) } else { others.remove(&seat) };
                Some(RelayNews::Presence { seat: seat.0, is_here })
            }
            // A letter that can't be opened is ignored, because anybody with the link can post one.
            Frame::Letter { from, sealed, .. } => {
                sealing::open(room, from, sealed).map(|message| RelayNews::Holds(message.into()))
            }
            Frame::Kept { to, number } => {
                let post = attempt.last_posts.get(&to).filter(|(last, _)| *last == number);
                post.map(|(_, message)| RelayNews::Holds(message.clone().into()))
            }
            Frame::Refused(_) => return Err(Ending::Refused),
            Frame::Hello(_) | Frame::Post { .. } | Frame::Presence { .. } => {
                return Err(Ending::Failed);
            }
        };
        self.news.extend(news.map(|news| (own, news)));
        Ok(())
    }

    fn hang_up(&mut self, own: Contact, ending: Ending) {
        let Some(room) = self.rooms.get_mut(&own) else { return };
        let Some(socket) = room.socket() else { return };
        self.sockets.close(socket);
        room.end(ending, self.sockets.now());
        // A renewal is reported only once it has been answered, so that the screen doesn't flicker.
        if ending != Ending::Renewal {
            let is_refused = ending == Ending::Refused;
            self.news.push_back((own, RelayNews::Disconnected { is_refused }));
        }
    }

    /// Ends the attempts whose time has run out, begins those that are due, and sets the alarm.
    fn keep_time(&mut self) {
        let now = self.sockets.now();
        let times = Vec::from_iter(self.rooms.iter().map(|(&own, it)| (own, it.time_left(now))));
        for (own, (_, ending)) in times.into_iter().filter(|(_, (left, _))| left.is_zero()) {
            self.hang_up(own, ending);
        }
        for due in self.rooms.values_mut().filter(|it| it.time_left(now).0.is_zero()) {
            self.last_socket = self.last_socket.wrapping_add(1);
            due.begin(self.last_socket, now);
            let Room { site, host, .. } = &due.room;
            self.sockets
                .open(self.last_socket, &format!("{}{}", site::relay(site), Address(host.seat)));
        }
        match self.rooms.values().map(|it| it.time_left(now).0).min() {
            Some(delay) => self.alarm.wake_after(delay),
            None => self.alarm.stop(),
        }
    }
}

impl<S: Sockets> Network for Relays<S> {
    fn new_keys(&self) -> Option<(Secret, Contact)> {
        sealing::random().map(Secret).map(|secret| (secret, sealing::contact(&secret)))
    }

    fn join(&mut self, rooms: Vec<Room>) {
        let mut old = mem::take(&mut self.rooms);
        for room in rooms {
            let mut socket = old.remove(&room.own).unwrap_or_else(|| RoomSocket::new(room.clone()));
            socket.room = room;
            self.rooms.insert(socket.room.own, socket);
        }
        old.values().filter_map(RoomSocket::socket).for_each(|socket| self.sockets.close(socket));
        self.keep_time();
    }

    fn post(&mut self, message: Message) {
        let [own, friend] =
            [message.sender, message.sender.other()].map(|it| message.shared.contact(it));
        if let Some(RoomSocket { room, attempt: Some(attempt), .. }) =
            own.and_then(|own| self.rooms.get_mut(&own))
            && let Some(friend) = friend.filter(|_| attempt.is_ready)
            && let Some(sealed) = sealing::seal(room, message.clone())
        {
            let to = Address(friend.seat);
            let number = attempt.last_posts.get(&to).map_or(0, |(last, _)| last.wrapping_add(1));
            self.sockets.send(attempt.socket, &Frame::Post { to, number, sealed: &sealed }.write());
            attempt.last_posts.insert(to, (number, message));
        }
    }

    fn take_news(&mut self) -> Option<(Contact, RelayNews)> {
        while self.news.is_empty() {
            let Some((socket, event)) = self.sockets.take_event() else {
                self.keep_time();
                break;
            };
            self.handle(socket, event);
        }
        self.news.pop_front()
    }
}
