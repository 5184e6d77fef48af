//! The connection to one room, and its timing: when to give it up, and when to try again.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::SocketId;
use crate::friend::Message;
use crate::friend::protocol::{Address, SILENCE};
use crate::session::Room;

/// The pause before a new attempt doubles with each failure, from this up to a limit.
const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// The limit for a live match that is on the screen.
const URGENT_PAUSE: Duration = Duration::from_secs(4);
const USUAL_PAUSE: Duration = Duration::from_secs(30);
/// The limit for a waiting match that no relay has ever answered, which spares a static host.
const LONGEST_PAUSE: Duration = Duration::from_secs(600);
/// A player who has been alone in a room for this long connects anew. After one of several relays
/// has restarted, the friend may have been routed to another.
const LONGEST_ALONE: Duration = Duration::from_secs(60);
/// A connection that has lasted this long has not failed, so the next attempt comes at once.
const STEADY: Duration = Duration::from_secs(5);
/// A relay that sends more frames than this within [`STEADY`] is flooding the game. A full room
/// takes under half as many.
const MOST_FRAMES: u32 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    Failed,
    Refused,
    /// The connection was sound, and was closed after [`LONGEST_ALONE`].
    Renewal,
}

pub struct RoomSocket {
    pub room: Room,
    /// `None` during the pause between two attempts.
    pub attempt: Option<Attempt>,
    pub last_ending: Ending,
    /// When the attempt or the pause began.
    began: Duration,
    pause: Duration,
}

#[derive(Default)]
pub struct Attempt {
    pub socket: SocketId,
    pub is_ready: bool,
    pub others_here: BTreeSet<Address>,
    /// For each friend's seat, the number and the message of the last post.
    pub last_posts: BTreeMap<Address, (u32, Message)>,
    last_heard: Duration,
    /// When the current count of frames began, and the count.
    frames: (Duration, u32),
}

impl Attempt {
    /// Notes that a frame has come. Returns false if there have been too many.
    pub fn admit_frame(&mut self, now: Duration) -> bool {
        let (since, count) = self.frames;
        self.frames = if now.abs_diff(since) < STEADY { (since, count + 1) } else { (now, 1) };
        self.last_heard = now;
        self.frames.1 <= MOST_FRAMES
    }
}

impl RoomSocket {
    pub fn new(room: Room) -> Self {
        let (attempt, last_ending, began, pause) = Default::default();
        Self { room, attempt, last_ending, began, pause }
    }

    pub fn socket(&self) -> Option<SocketId> {
        self.attempt.as_ref().map(|attempt| attempt.socket)
    }

    pub fn begin(&mut self, socket: SocketId, now: Duration) {
        self.attempt = Some(Attempt { socket, last_heard: now, ..Attempt::default() });
        self.began = now;
    }

    pub fn end(&mut self, ending: Ending, now: Duration) {
        let was_ready = self.attempt.take().is_some_and(|attempt| attempt.is_ready);
        self.pause = match ending {
            Ending::Refused => USUAL_PAUSE,
            _ if was_ready && now.abs_diff(self.began) >= STEADY => Duration::ZERO,
            _ => (2 * self.pause).clamp(FIRST_PAUSE, LONGEST_PAUSE),
        };
        (self.last_ending, self.began) = (ending, now);
    }

    pub fn skip_pause(&mut self) {
        self.pause = Duration::ZERO;
    }

    /// How long it is until the next attempt, or until this one ends, and how it would end.
    pub fn time_left(&self, now: Duration) -> (Duration, Ending) {
        // A browser's clock can be set back, so the distance counts and not its direction.
        let left = |limit: Duration, since| limit.saturating_sub(now.abs_diff(since));
        let Some(attempt) = &self.attempt else {
            return (left(self.limited_pause(), self.began), self.last_ending);
        };
        let (silence, renewal) =
            (left(SILENCE, attempt.last_heard), left(LONGEST_ALONE, self.began));
        let is_alone = attempt.is_ready && attempt.others_here.is_empty() && self.room.is_on_screen;
        if is_alone && renewal < silence {
            (renewal, Ending::Renewal)
        } else {
            (silence, Ending::Failed)
        }
    }

    fn limited_pause(&self) -> Duration {
        let limit = match (self.room.is_on_screen, self.room.has_connected) {
            (true, true) if self.last_ending != Ending::Refused => URGENT_PAUSE,
            (false, false) => LONGEST_PAUSE,
            _ => USUAL_PAUSE,
        };
        // Seats are random, so taking up to a quarter off keeps a class from calling all at once.
        self.pause.min(limit) * (1024 - u32::from(self.room.own.seat[0])) / 1024
    }
}
