//! Decides whether there is space to store another match. A match that is stored already is never
//! refused, since its messages only replace each other.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::Limits;
use crate::network::Network;
use crate::protocol::Refusal;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Space {
    /// This includes the matches that have yet to be saved.
    pub matches: usize,
    pub bytes: u64,
    /// Whether the last attempt to save failed.
    pub is_failing: bool,
    /// These counts are only in memory, so that no network address reaches the disk.
    started_today: HashMap<Network, usize>,
    midnight: Instant,
}

impl Space {
    pub fn new(matches: usize, bytes: u64, now: Instant) -> Self {
        Self {
            matches,
            bytes,
            is_failing: false,
            started_today: HashMap::new(),
            midnight: now + DAY,
        }
    }

    pub fn reserve_match(
        &mut self,
        network: Network,
        limits: &Limits,
        now: Instant,
    ) -> Result<(), Refusal> {
        if self.is_failing || self.matches >= limits.matches || self.bytes >> 20 >= limits.disk_mib
        {
            return Err(Refusal::Full);
        }
        if now >= self.midnight {
            (self.started_today, self.midnight) = (HashMap::new(), now + DAY);
        }
        let started = self.started_today.get(&network).copied().unwrap_or(0);
        if started >= limits.matches_per_address {
            return Err(Refusal::TooMany);
        }
        self.started_today.insert(network, started + 1);
        self.matches += 1;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::Options;

    #[test]
    fn a_network_may_start_matches_again_the_next_day() {
        let limits =
            Options::parse_from(["relay", "--data-dir=.", "--matches-per-address=1"]).limits;
        let network = std::net::IpAddr::from([192, 0, 2, 1]).into();
        let now = Instant::now();
        let mut space = Space::new(0, 0, now);
        assert_eq!(space.reserve_match(network, &limits, now), Ok(()));
        assert_eq!(space.reserve_match(network, &limits, now + DAY / 2), Err(Refusal::TooMany));
        assert_eq!(space.reserve_match(network, &limits, now + DAY), Ok(()));
    }
}
