//! A browser's WebSockets. `packaging/web/page/sockets.js` is the JavaScript side.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::input::at_once;
use crate::online::{Event, SocketId, Sockets};
use crate::platform::open_view;

#[wasm_bindgen(raw_module = "./sockets.js")]
extern "C" {
    fn open(socket: SocketId, address: &str);
    fn send(socket: SocketId, frame: &[u8]);
    fn close(socket: SocketId);
    /// The time in milliseconds. Unlike the page's own clock, it goes on while a phone sleeps.
    fn now() -> f64;
}

thread_local! {
    static EVENTS: RefCell<VecDeque<(SocketId, Event)>> = RefCell::default();
}

pub struct PagesSockets;

impl Sockets for PagesSockets {
    fn open(&mut self, socket: SocketId, address: &str) {
        open(socket, address);
    }

    fn send(&mut self, socket: SocketId, frame: &[u8]) {
        send(socket, frame);
    }

    fn close(&mut self, socket: SocketId) {
        close(socket);
    }

    fn take_event(&mut self) -> Option<(SocketId, Event)> {
        EVENTS.with_borrow_mut(VecDeque::pop_front)
    }

    fn now(&self) -> Duration {
        Duration::from_millis(now().abs() as u64)
    }
}

/// Handles a browser's event of that type. It does so at once, because a background tab draws no
/// frames, and must still answer heartbeats and moves.
#[wasm_bindgen(js_name = socketEvent)]
pub fn socket_event(socket: SocketId, kind: &str, frame: Option<Vec<u8>>) {
    let event = match kind {
        "open" => Event::Opened,
        "message" => Event::Received(frame.unwrap_or_default()),
        "online" => Event::NetworkChanged,
        _ => Event::Closed,
    };
    EVENTS.with_borrow_mut(|events| events.push_back((socket, event)));
    at_once(|_| {});
}

/// Whether a friend is waiting for this player's move.
#[wasm_bindgen(js_name = owesAMove)]
pub fn owes_a_move() -> bool {
    open_view::get().is_some_and(|view| view.session().matches_owed_a_move().next().is_some())
}
