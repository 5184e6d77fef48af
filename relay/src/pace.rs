//! Limits how fast a connection sends frames, by the generic cell rate algorithm.

use std::num::NonZeroU32;
use std::time::Duration;

use tokio::time::Instant;

/// How far a connection may run ahead of its rate. A host posts to every guest on connecting.
const BURST: Duration = Duration::from_secs(5);

pub struct Pace {
    interval: Duration,
    /// When the frames so far would have ended, had they come at the steady rate.
    due: Instant,
}

impl Pace {
    pub fn new(frames_per_second: NonZeroU32, now: Instant) -> Self {
        Self { interval: Duration::from_secs(1) / frames_per_second.get(), due: now }
    }

    /// Counts a frame, and says whether it is within the limit.
    pub fn allows(&mut self, now: Instant) -> bool {
        self.due = self.due.max(now) + self.interval;
        self.due <= now + BURST
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_steady_rate_passes_and_a_long_rest_earns_only_one_burst() {
        let mut now = Instant::now();
        let mut pace = Pace::new(NonZeroU32::new(10).unwrap(), now);
        for _ in 0..1000 {
            now += Duration::from_millis(100);
            assert!(pace.allows(now));
        }
        now += Duration::from_secs(3600);
        assert_eq!((0..1000).filter(|_| pace.allows(now)).count(), 50);
    }
}
