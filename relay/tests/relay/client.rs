//! The game's end of the protocol. A number stands for the token of a seat, and names its room.

use std::net::{SocketAddr, TcpStream};

use tic_tac_toe_relay::protocol::{Address, Frame, Refusal, Token};
use tokio_tungstenite::tungstenite::client::ClientRequestBuilder;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::harness::dial;

pub fn token(who: u16) -> Token {
    std::array::from_fn(|at| who.to_be_bytes()[at % 2])
}

pub fn seat(who: u16) -> Address {
    Address::of(&token(who))
}

pub fn letter(from: u16, to: u16, sealed: &[u8]) -> Frame<'_> {
    Frame::Letter { from: seat(from), to: seat(to), sealed }
}

pub fn presence(who: u16, is_here: bool) -> Frame<'static> {
    Frame::Presence { seat: seat(who), is_here }
}

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    posts: u32,
}

impl Client {
    /// Opens a WebSocket, and says nothing on it.
    pub fn open(relay: SocketAddr, room: u16, forwarded_for: Option<&str>) -> Self {
        let url = format!("ws://{relay}/relay/{}", seat(room));
        let mut request = ClientRequestBuilder::new(url.parse().unwrap());
        if let Some(address) = forwarded_for {
            request = request.with_header("X-Forwarded-For", address);
        }
        Self { socket: tungstenite::client(request, dial(relay)).unwrap().0, posts: 0 }
    }

    pub fn hello(mut self, who: u16) -> Self {
        self.send(Frame::Hello(token(who)));
        self
    }

    /// Reads past the rest of the greeting.
    pub fn ready(mut self) -> Self {
        self.skip_to(Frame::Ready);
        self
    }

    pub fn knock(relay: SocketAddr, room: u16, who: u16) -> Self {
        Self::open(relay, room, None).hello(who)
    }

    pub fn join(relay: SocketAddr, room: u16, who: u16) -> Self {
        Self::knock(relay, room, who).ready()
    }

    /// The host of `room`, and the guest whose number is one higher.
    pub fn pair(relay: SocketAddr, room: u16) -> (Self, Self) {
        let (mut host, guest) = (Self::join(relay, room, room), Self::join(relay, room, room + 1));
        host.skip_to(presence(room + 1, true));
        (host, guest)
    }

    pub fn send(&mut self, frame: Frame<'_>) {
        self.socket.send(Message::binary(frame.write())).unwrap();
    }

    /// Returns the receipt that the post should get.
    pub fn post(&mut self, to: u16, sealed: &[u8]) -> Frame<'static> {
        self.posts += 1;
        let (to, number) = (seat(to), self.posts);
        self.send(Frame::Post { to, number, sealed });
        Frame::Kept { to, number }
    }

    #[track_caller]
    pub fn post_and_wait(&mut self, to: u16, sealed: &[u8]) {
        let receipt = self.post(to, sealed);
        self.skip_to(receipt);
    }

    /// The next frame that is not a heartbeat.
    #[track_caller]
    pub fn next(&mut self) -> Vec<u8> {
        for _ in 0..6 {
            let bytes = self.socket.read().unwrap().into_data();
            if Frame::read(&bytes) != Some(Frame::Heartbeat) {
                return bytes.into();
            }
            self.send(Frame::Heartbeat);
        }
        panic!("only heartbeats came");
    }

    #[track_caller]
    pub fn expect(&mut self, frames: &[Frame<'_>]) {
        for &frame in frames {
            assert_eq!(Frame::read(&self.next()), Some(frame));
        }
    }

    #[track_caller]
    pub fn skip_to(&mut self, wanted: Frame<'_>) {
        loop {
            match Frame::read(&self.next()).unwrap() {
                frame if frame == wanted => return,
                Frame::Refused(why) => panic!("refused as {why:?}, while waiting for {wanted:?}"),
                _ => {}
            }
        }
    }

    #[track_caller]
    pub fn expect_refusal(mut self, why: Refusal) {
        self.skip_to(Frame::Refused(why));
        let Message::Close(Some(close)) = self.socket.read().unwrap() else { panic!("no close") };
        assert!(close.reason.contains(' '), "the reason is not in words");
    }
}

/// Checks that a move gets through in each direction between a [`Client::pair`].
#[track_caller]
pub fn play((host, guest): &mut (Client, Client), room: u16, text: &[u8]) {
    host.post(room + 1, text);
    guest.skip_to(letter(room, room + 1, text));
    guest.post(room, text);
    host.skip_to(letter(room + 1, room, text));
}
