//! Devices and a relay in one thread, with a clock that the test moves. `packaging/web/proof/live.js`
//! plays through the real relay.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::time::Duration;

use crate::app::{Clock, Network};
use crate::friend::protocol::{Address, Frame, HEARTBEAT, Refusal};
use crate::games::notation::cell;
use crate::online::{Event, Relays, SocketId, Sockets, sealing};
use crate::records::{Records, Secret};
use crate::session::{
    Action, Choice, Connection, Cue, DashboardAction, Day, Effect, Mode, Reach, Screen, Session,
    Settings, Transit,
};

pub const SITE: &str = "https://example.org/game/";

/// A socket, by its device's number and its own id.
type Peer = (usize, SocketId);

#[derive(Default)]
pub struct Relay {
    pub is_down: bool,
    pub refusal: Option<Refusal>,
    /// The device that has lost its network, if one has.
    pub cut_off: Option<usize>,
    /// The connections that look open, and whose frames vanish in both directions.
    silent: Vec<Peer>,
    /// The latest message for each pair of seats, from and to.
    pub letters: BTreeMap<(Address, Address), Vec<u8>>,
    /// Every address that a socket has been opened to.
    pub dialled: Vec<String>,
    pub posts: usize,
    /// Each connection's room, and its seat once it has said hello.
    connections: BTreeMap<Peer, (Address, Option<Address>)>,
    inboxes: Vec<VecDeque<(SocketId, Event)>>,
    now: Duration,
}

impl Relay {
    pub fn cut_all(&mut self) {
        for (device, socket) in std::mem::take(&mut self.connections).into_keys() {
            self.inboxes[device].push_back((socket, Event::Closed));
        }
    }

    pub fn silence(&mut self, device: &Device) {
        self.cut_off = Some(device.number);
        self.silent.extend(self.connections.keys().filter(|(owner, _)| *owner == device.number));
    }

    /// Sends `bytes` on every connection.
    pub fn broadcast(&mut self, bytes: &[u8]) {
        Vec::from_iter(self.connections.keys().copied())
            .into_iter()
            .for_each(|it| self.tell(it, bytes));
    }

    fn tell(&mut self, (device, socket): Peer, bytes: &[u8]) {
        if !self.silent.contains(&(device, socket)) {
            self.inboxes[device].push_back((socket, Event::Received(bytes.into())));
        }
    }

    fn seated(&self, is_wanted: impl Fn(Address, Address) -> bool) -> Vec<(Peer, Address)> {
        let seats =
            self.connections.iter().filter_map(|(&peer, &(room, seat))| Some((peer, room, seat?)));
        seats
            .filter(|&(_, room, seat)| is_wanted(room, seat))
            .map(|(peer, _, seat)| (peer, seat))
            .collect()
    }

    /// Tells the other ends of `seat` whether it is connected, and returns them.
    fn announce(&mut self, room: Address, seat: Address) -> Vec<(Peer, Address)> {
        let is_here = !self.seated(|_, other| other == seat).is_empty();
        let others =
            self.seated(|its_room, other| its_room == room && (other == room) != (seat == room));
        others
            .iter()
            .for_each(|&(peer, _)| self.tell(peer, &Frame::Presence { seat, is_here }.write()));
        others
    }

    fn receive(&mut self, peer: Peer, bytes: &[u8]) {
        let Some(&(room, seat)) = self.connections.get(&peer) else { return };
        match (Frame::read(bytes).unwrap(), self.refusal) {
            (_, Some(refusal)) => self.tell(peer, &Frame::Refused(refusal).write()),
            (Frame::Hello(token), None) => {
                let seat = Address::of(&token);
                self.connections.insert(peer, (room, Some(seat)));
                for ((from, to), sealed) in self.letters.clone() {
                    if [from, to].contains(&seat) {
                        self.tell(peer, &Frame::Letter { from, to, sealed: &sealed }.write());
                    }
                }
                for (_, seat) in self.announce(room, seat) {
                    self.tell(peer, &Frame::Presence { seat, is_here: true }.write());
                }
                self.tell(peer, &Frame::Ready.write());
            }
            (Frame::Post { to, number, sealed }, None) => {
                let from = seat.unwrap();
                self.posts += 1;
                self.letters.insert((from, to), sealed.into());
                for (other, _) in self.seated(|_, seat| [from, to].contains(&seat)) {
                    let frame = if other == peer {
                        Frame::Kept { to, number }
                    } else {
                        Frame::Letter { from, to, sealed }
                    };
                    self.tell(other, &frame.write());
                }
            }
            (frame, None) => assert_eq!(frame, Frame::Heartbeat),
        }
    }
}

#[derive(Clone, Default)]
pub struct World(pub Rc<RefCell<Relay>>);

impl World {
    pub fn device(&self, name: &str) -> Device {
        let number = self.0.borrow().inboxes.len();
        self.running(Session::of(name, number as u64), Reach::Page(SITE.into()))
    }

    pub fn running(&self, mut session: Session, reach: Reach) -> Device {
        let number = self.0.borrow().inboxes.len();
        self.0.borrow_mut().inboxes.push(VecDeque::new());
        session.go_online(reach);
        let relays = Relays::new(Wire(self.clone(), number), Box::new(NoAlarm));
        let mut device = Device { number, session, relays, cues: Vec::new(), keys_made: 0 };
        device.does(Action::Launch);
        device
    }

    /// Starts the game again, or in a second tab, from what `device` has saved.
    pub fn reopen(&self, device: &Device) -> Device {
        let entropy = self.0.borrow().inboxes.len() as u64;
        let records = Records::new(device.session.records().log().clone(), entropy);
        self.running(Session::new(records, Settings::default(), 1), Reach::Page(SITE.into()))
    }

    /// Lets `seconds` pass, and the devices handle all that happens.
    pub fn wait(&self, seconds: u64, devices: &mut [&mut Device]) {
        for second in 0..=seconds {
            let mut rounds = 0..100;
            while devices.iter_mut().map(|device| device.poll()).sum::<usize>() > 0 {
                assert!(rounds.next().is_some(), "the devices never stop talking");
            }
            let mut relay = self.0.borrow_mut();
            relay.now += Duration::from_secs((second < seconds).into());
            if second < seconds && relay.now.as_secs().is_multiple_of(HEARTBEAT.as_secs()) {
                relay.broadcast(&Frame::Heartbeat.write());
            }
        }
    }
}

pub struct Device {
    number: usize,
    pub session: Session,
    pub relays: Relays<Wire>,
    /// The cues of the sounds that have been played.
    pub cues: Vec<Cue>,
    keys_made: u8,
}

impl Device {
    /// Returns whether the action was taken.
    pub fn tries(&mut self, action: impl Into<Action>) -> bool {
        self.session.stock_keys(|| {
            self.keys_made += 1;
            let secret =
                Secret(std::array::from_fn(|at| [self.number as u8, self.keys_made][at % 2]));
            Some((secret, sealing::contact(&secret)))
        });
        let Ok(effects) = self.session.apply(action.into()) else { return false };
        for effect in effects {
            match effect {
                Effect::Join(rooms) => self.relays.join(rooms),
                Effect::Post(message) => self.relays.post(*message),
                Effect::Sound(cue, _) => self.cues.push(cue),
                _ => {}
            }
        }
        true
    }

    #[track_caller]
    pub fn does(&mut self, action: impl Into<Action>) -> &mut Self {
        assert!(self.tries(action));
        self
    }

    #[track_caller]
    pub fn picks(&mut self, name: &str) -> &mut Self {
        self.does(Action::Pick(cell(name)))
    }

    pub fn invites(&mut self) -> String {
        let by_link = DashboardAction::Choose(Choice::Mode(Mode::ByLink));
        self.does(by_link).does(DashboardAction::Start).link()
    }

    #[track_caller]
    pub fn link(&mut self) -> String {
        let Screen::Share(link) = self.does(Action::Share).session.screen().clone() else {
            panic!()
        };
        self.does(Action::LinkSent).does(Action::Back);
        format!("{SITE}#{link}")
    }

    pub fn opens(&mut self, link: &str) -> &mut Self {
        self.does(Action::OpenLink(link.parse()))
    }

    pub fn accepts(&mut self, link: &str) -> &mut Self {
        self.opens(link).does(Action::Accept)
    }

    pub fn status(&self) -> (Connection, Transit) {
        (
            self.session.connection(self.session.series()),
            self.session.transit(self.session.series()),
        )
    }

    pub fn moves(&self) -> String {
        self.session.series().correspondence.as_ref().unwrap().shared.current.moves.to_string()
    }

    pub fn quit(&mut self) {
        self.relays.join(Vec::new());
    }

    /// Returns how much there was to handle.
    fn poll(&mut self) -> usize {
        let mut count = 0;
        while let Some((own, news)) = self.relays.take_news() {
            self.tries(Action::Relay(own, news));
            count += 1;
            assert!(count < 1000, "the device never stops talking");
        }
        count + self.relays.sockets.0.0.borrow().inboxes[self.number].len()
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        self.quit();
    }
}

pub struct Wire(World, usize);

impl Sockets for Wire {
    fn open(&mut self, socket: SocketId, address: &str) {
        let mut relay = self.0.0.borrow_mut();
        relay.dialled.push(address.into());
        let is_cut_off = relay.is_down || relay.cut_off == Some(self.1);
        if !is_cut_off {
            let room = address.rsplit('/').next().unwrap().parse().unwrap();
            relay.connections.insert((self.1, socket), (room, None));
        }
        relay.inboxes[self.1]
            .push_back((socket, if is_cut_off { Event::Closed } else { Event::Opened }));
    }

    fn send(&mut self, socket: SocketId, frame: &[u8]) {
        let mut relay = self.0.0.borrow_mut();
        if !relay.silent.contains(&(self.1, socket)) {
            relay.receive((self.1, socket), frame);
        }
    }

    fn close(&mut self, socket: SocketId) {
        let mut relay = self.0.0.borrow_mut();
        if let Some((room, Some(seat))) = relay.connections.remove(&(self.1, socket)) {
            relay.announce(room, seat);
        }
    }

    fn take_event(&mut self) -> Option<(SocketId, Event)> {
        self.0.0.borrow_mut().inboxes[self.1].pop_front()
    }

    fn now(&self) -> Duration {
        self.0.0.borrow().now
    }
}

/// The world polls every device each second, so no alarm is needed.
struct NoAlarm;

impl Clock for NoAlarm {
    fn now(&self) -> Option<chrono::DateTime<chrono::FixedOffset>> {
        None
    }

    fn today(&self) -> Day {
        Day::default()
    }

    fn wake_after(&mut self, _: Duration) {}

    fn stop(&mut self) {}

    fn is_running(&self) -> bool {
        false
    }
}
