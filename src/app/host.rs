//! The services that the game needs from the system that it runs on. A desktop provides them with
//! threads and files, a browser with a worker and its storage, and a test with neither.
//!
//! Whenever a service has a result, the host must arrange a call to
//! [`App::poll_host`](super::App::poll_host), though never from inside one of these methods.

use std::fmt::Display;
use std::time::Duration;

use chrono::{DateTime, FixedOffset};

use crate::friend::Message;
use crate::records::{Contact, Secret};
use crate::session::{Day, Question, RelayNews, Room, TaskAnswer, Ticket};
use crate::sound::Listener;
use crate::store::Storage;

pub struct Host {
    pub thinking: Box<dyn Thinking>,
    pub storage: Box<dyn Storage>,
    pub clock: Box<dyn Clock>,
    pub listener: Box<dyn Listener>,
    /// Logs the errors that no window can show: every error in a kiosk, and a failed save at exit.
    pub log: fn(&dyn Display),
    /// After this long the computer plays the best move that it has found.
    pub thinking_time: Option<Duration>,
}

/// Runs the computer's searches, one at a time.
pub trait Thinking {
    /// Cancels the current search, and starts the search that `question` describes, if any.
    fn think_about(&mut self, question: Option<Question>);
    /// Ends the search for a move now, with the best move that it has found so far.
    fn hurry(&mut self);
    /// The newest answer, if any has come.
    fn take_answer(&mut self) -> Option<(Ticket, TaskAnswer)>;
}

/// Provides the date, the time and a single one-shot timer, the alarm.
pub trait Clock {
    fn today(&self) -> Day;
    /// The local time, or `None` on a panel whose clock has not been set since it was switched on.
    fn now(&self) -> Option<DateTime<FixedOffset>>;
    /// Sets the alarm to go off after `delay`. This replaces any time that was set before.
    fn wake_after(&mut self, delay: Duration);
    fn stop(&mut self);
    fn is_running(&self) -> bool;
}

/// Keeps the connections to relays. A host has one only if it calls
/// [`App::go_online`](super::App::go_online), which a panel never does.
pub trait Network {
    /// Returns `None` if the system has no source of randomness.
    fn new_keys(&self) -> Option<(Secret, Contact)>;
    /// Stays connected to `rooms`, and to no others.
    fn join(&mut self, rooms: Vec<Room>);
    /// Posts `message` if its room is connected. The session posts it again after a reconnection.
    fn post(&mut self, message: Message);
    /// The oldest piece of news that has not been taken, with the player's own contact in its room.
    fn take_news(&mut self) -> Option<(Contact, RelayNews)>;
}
