//! When a connection needs a heartbeat, and when it has been silent for too long.

use std::sync::LazyLock;
use std::time::Duration;

use tokio::time::Instant;

use crate::Timeouts;

/// Every connection's checks fall on the same ticks, which are counted from here. The relay then
/// wakes ten times a second for them, instead of a thousand.
static FIRST_TICK: LazyLock<Instant> = LazyLock::new(Instant::now);
const TICKS_PER_HEARTBEAT: u32 = 50;

pub struct Pulse {
    heartbeat: Duration,
    silence: Duration,
    pub last_heard: Instant,
    pub last_sent: Instant,
    last_heartbeat: Instant,
}

impl Pulse {
    pub fn new(Timeouts { heartbeat, silence, .. }: Timeouts, now: Instant) -> Self {
        Self { heartbeat, silence, last_heard: now, last_sent: now, last_heartbeat: now }
    }

    /// When to give the connection up, unless it is heard from.
    pub fn deadline(&self) -> Instant {
        self.last_heard + self.silence
    }

    /// Says whether a heartbeat is due, and if so counts it as sent.
    pub fn take_heartbeat(&mut self, now: Instant) -> bool {
        let is_due = now >= self.next_heartbeat();
        if is_due {
            (self.last_sent, self.last_heartbeat) = (now, now);
        }
        is_due
    }

    /// The first tick at which something can be due.
    pub fn next_check(&self) -> Instant {
        let due = self.next_heartbeat().min(self.deadline());
        let tick = self.heartbeat / TICKS_PER_HEARTBEAT;
        let past_tick = due.duration_since(*FIRST_TICK).as_nanos().checked_rem(tick.as_nanos());
        due + tick - Duration::from_nanos(past_tick.unwrap_or(0) as u64)
    }

    /// Quiet in either direction calls for a heartbeat, because the game sends none unprompted.
    fn next_heartbeat(&self) -> Instant {
        self.last_sent.min(self.last_heard.max(self.last_heartbeat)) + self.heartbeat
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::HEARTBEAT;

    #[test]
    fn a_silent_client_is_prompted_twice_before_its_deadline() {
        let mut pulse = Pulse::new(Timeouts::default(), Instant::now());
        let mut prompts = 0;
        while pulse.next_check() < pulse.deadline() {
            assert!(pulse.take_heartbeat(pulse.next_check()));
            prompts += 1;
        }
        assert_eq!(prompts, 2);
    }

    #[test]
    fn traffic_in_both_directions_needs_no_heartbeat() {
        let start = Instant::now();
        let mut pulse = Pulse::new(Timeouts::default(), start);
        (pulse.last_heard, pulse.last_sent) = (start + HEARTBEAT / 2, start + HEARTBEAT / 2);
        assert!(!pulse.take_heartbeat(start + HEARTBEAT));
    }

    #[test]
    fn connections_that_start_close_together_share_a_tick() {
        let check = |ms| {
            Pulse::new(Timeouts::default(), *FIRST_TICK + Duration::from_millis(ms)).next_check()
        };
        assert_eq!(check(1), check(99));
        assert_eq!(check(1), *FIRST_TICK + HEARTBEAT + Duration::from_millis(100));
    }
}
