//! The game's end of the relay's protocol: a connection for each room, which is made again whenever
//! it fails or falls silent. A desktop and a browser share this, and supply only the [`Sockets`].

mod sealing;

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

use crate::app::{Clock, Network};
use crate::friend::protocol::{Address, Frame, SILENCE};
use crate::friend::{Message, site};
use crate::records::{Contact, Secret};
use crate::session::{RelayNews, Room};

/// The pause before a new attempt doubles with each failure, from the first value up to one of the
/// others. The long pause spares a host that has no relay.
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const URGENT_PAUSE: Duration = Duration::from_secs(4);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// A player who has been alone in a room for this long connects anew. After one of several relays
/// has restarted, the friend may have been routed to another.
const LONGEST_ALONE: Duration = Duration::from_secs(60);
/// A connection that has lasted this long has not failed, so the next attempt comes at once.
const STEADY: Duration = Duration::from_secs(5);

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
    dials: BTreeMap<Contact, Dial>,
    last_socket: SocketId,
    news: VecDeque<(Contact, RelayNews)>,
}

/// The connection to one room, or the pause before the next attempt.
struct Dial {
    room: Room,
    socket: Option<SocketId>,
    /// When the attempt or the pause began.
    began: Duration,
    last_heard: Duration,
    pause: Duration,
    is_ready: bool,
    /// Whether this attempt replaces a sound connection, whose end the session has not been told of.
    is_renewal: bool,
    /// The other seats that are connected.
    company: BTreeSet<Address>,
    /// For each friend's seat, the number and the message of the last post.
    unconfirmed: BTreeMap<Address, (u32, Message)>,
    posts: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Parting {
    Failed,
    Refused,
    /// See [`LONGEST_ALONE`].
    Lonely,
}

impl Dial {
    fn waiting(room: Room, began: Duration, pause: Duration) -> Self {
        let (socket, is_ready, is_renewal, company, unconfirmed, posts) = Default::default();
        Self {
            room,
            socket,
            began,
            last_heard: began,
            pause,
            is_ready,
            is_renewal,
            company,
            unconfirmed,
            posts,
        }
    }

    /// How long it is until the next attempt, or until this one is given up.
    fn time_left(&self, now: Duration) -> Duration {
        // A browser's clock can be set back, so the distance counts and not its direction.
        let left = |limit: Duration, since| limit.saturating_sub(now.abs_diff(since));
        let is_alone = self.is_ready && self.company.is_empty() && self.room.is_urgent;
        match self.socket {
            None if self.room.is_urgent => left(self.pause.min(URGENT_PAUSE), self.began),
            None => left(self.pause, self.began),
            Some(_) if is_alone => {
                left(SILENCE, self.last_heard).min(left(LONGEST_ALONE, self.began))
            }
            Some(_) => left(SILENCE, self.last_heard),
        }
    }
}

impl<S: Sockets> Relays<S> {
    pub fn new(sockets: S, alarm: Box<dyn Clock>) -> Self {
        Self { sockets, alarm, dials: BTreeMap::new(), last_socket: 0, news: VecDeque::new() }
    }

    fn handle(&mut self, socket: SocketId, event: Event) {
        if event == Event::NetworkChanged {
            for own in Vec::from_iter(self.dials.keys().copied()) {
                self.hang_up(own, Parting::Failed);
                self.dials.entry(own).and_modify(|dial| dial.pause = Duration::ZERO);
            }
        }
        let Some(dial) = self.dials.values_mut().find(|dial| dial.socket == Some(socket)) else {
            return;
        };
        let own = dial.room.own;
        dial.last_heard = self.sockets.now();
        let bytes = match event {
            Event::Received(bytes) => bytes,
            Event::Opened => {
                let hello = Frame::Hello(sealing::token(&dial.room.secret));
                return self.sockets.send(socket, &hello.write());
            }
            Event::Closed | Event::NetworkChanged => return self.hang_up(own, Parting::Failed),
        };
        if std::mem::take(&mut dial.is_renewal) {
            self.news.push_back((own, RelayNews::Disconnected { is_refused: false }));
        }
        let news = match Frame::read(&bytes) {
            Some(Frame::Heartbeat) => return self.sockets.send(socket, &Frame::Heartbeat.write()),
            Some(Frame::Ready) => {
                dial.is_ready = true;
                Some(RelayNews::Connected)
            }
            Some(Frame::Presence { seat, is_here }) if dial.company.len() < MOST_SEATS => {
                _ = if is_here { dial.company.insert(seat) } else { dial.company.remove(&seat) };
                Some(RelayNews::Presence { seat: seat.0, is_here })
            }
            // A letter that can't be opened is ignored, because anybody with the link can post one.
            Some(Frame::Letter { from, sealed, .. }) => {
                sealing::open(&dial.room, from, sealed).map(|it| RelayNews::Letter(it.into()))
            }
            Some(Frame::Kept { to, number }) => {
                let post = dial.unconfirmed.get(&to).filter(|(last, _)| *last == number);
                post.map(|(_, message)| RelayNews::Letter(message.clone().into()))
            }
            Some(Frame::Refused(_)) => return self.hang_up(own, Parting::Refused),
            _ => {
                return self.hang_up(own, Parting::Failed);
            }
        };
        self.news.extend(news.map(|news| (own, news)));
    }

    fn hang_up(&mut self, own: Contact, why: Parting) {
        let (now, Some(dial)) = (self.sockets.now(), self.dials.get_mut(&own)) else { return };
        let Some(socket) = dial.socket else { return };
        self.sockets.close(socket);
        let pause = match () {
            () if why == Parting::Refused => LONGEST_PAUSE,
            () if dial.is_ready && now.abs_diff(dial.began) >= STEADY => Duration::ZERO,
            // Seats are random, so this keeps a whole class from calling again at the same moment.
            () => {
                (2 * dial.pause).clamp(FIRST_PAUSE, LONGEST_PAUSE)
                    + Duration::from_millis(own.seat[0].into())
            }
        };
        // A renewal is reported only once it has been answered, so that the screen doesn't flicker.
        let is_renewal = why == Parting::Lonely;
        *dial = Dial { is_renewal, ..Dial::waiting(dial.room.clone(), now, pause) };
        let news = RelayNews::Disconnected { is_refused: why == Parting::Refused };
        self.news.extend((!is_renewal).then_some((own, news)));
    }

    /// Gives up the connections whose time has run out, makes those that are due, and sets the alarm.
    fn keep_time(&mut self) {
        let now = self.sockets.now();
        let is_due = |dial: &Dial| dial.time_left(now).is_zero();
        let expired = self.dials.values().filter(|dial| dial.socket.is_some() && is_due(dial));
        for (own, silence) in
            Vec::from_iter(expired.map(|it| (it.room.own, now.abs_diff(it.last_heard))))
        {
            self.hang_up(own, if silence < SILENCE { Parting::Lonely } else { Parting::Failed });
        }
        for dial in self.dials.values_mut().filter(|dial| is_due(dial)) {
            self.last_socket = self.last_socket.wrapping_add(1);
            (dial.socket, dial.began, dial.last_heard) = (Some(self.last_socket), now, now);
            let address =
                format!("{}{}", site::relay(&dial.room.site), Address(dial.room.host.seat));
            self.sockets.open(self.last_socket, &address);
        }
        match self.dials.values().map(|dial| dial.time_left(now)).min() {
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
        let mut old = std::mem::take(&mut self.dials);
        for room in rooms {
            let dial = match old.remove(&room.own) {
                Some(dial) => Dial { room, ..dial },
                None => Dial::waiting(room, self.sockets.now(), Duration::ZERO),
            };
            self.dials.insert(dial.room.own, dial);
        }
        old.values().filter_map(|dial| dial.socket).for_each(|socket| self.sockets.close(socket));
        self.keep_time();
    }

    fn post(&mut self, message: Message) {
        let [own, friend] =
            [message.sender, message.sender.other()].map(|it| message.shared.contact(it));
        if let Some(dial) = own.and_then(|own| self.dials.get_mut(&own))
            && let (Some(socket), Some(friend), true) = (dial.socket, friend, dial.is_ready)
            && let Some(sealed) = sealing::seal(&dial.room, message.clone())
        {
            dial.posts = dial.posts.wrapping_add(1);
            let (to, number) = (Address(friend.seat), dial.posts);
            self.sockets.send(socket, &Frame::Post { to, number, sealed: &sealed }.write());
            dial.unconfirmed.insert(to, (number, message));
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
