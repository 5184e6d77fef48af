//! Counts open connections, for each network and in all.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::Limits;
use crate::network::Network;
use crate::protocol::Refusal;

pub struct Quota {
    per_network: usize,
    in_all: usize,
    taken: Mutex<Taken>,
}

#[derive(Default)]
struct Taken {
    by_network: HashMap<Network, usize>,
    in_all: usize,
}

/// One connection's share of a quota, which is given back when it is dropped.
pub struct Permit {
    quota: Arc<Quota>,
    network: Option<Network>,
}

impl Quota {
    /// For WebSockets that have been admitted.
    pub fn of_players(limits: &Limits) -> Arc<Self> {
        Self::new(limits.connections_per_address, limits.connections)
    }

    /// For every other socket: one that is downloading, has yet to send its request, or is being
    /// refused. The margin lets a refusal be heard however low the limits are set.
    pub fn of_visitors(limits: &Limits) -> Arc<Self> {
        const MARGIN: usize = 16;
        Self::new(
            limits.connections_per_address.saturating_add(MARGIN),
            limits.connections / 4 + MARGIN,
        )
    }

    fn new(per_network: usize, in_all: usize) -> Arc<Self> {
        Arc::new(Self { per_network, in_all, taken: Mutex::default() })
    }

    /// A connection with no `network`, such as a proxy's, counts only towards the total.
    pub fn take(self: &Arc<Self>, network: Option<Network>) -> Result<Permit, Refusal> {
        let mut taken = self.taken.lock();
        if taken.in_all >= self.in_all {
            return Err(Refusal::Full);
        }
        if let Some(network) = network {
            let count = taken.by_network.get(&network).copied().unwrap_or(0);
            if count >= self.per_network {
                return Err(Refusal::TooMany);
            }
            taken.by_network.insert(network, count + 1);
        }
        taken.in_all += 1;
        Ok(Permit { quota: self.clone(), network })
    }

    pub fn taken(&self) -> usize {
        self.taken.lock().in_all
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut taken = self.quota.taken.lock();
        taken.in_all -= 1;
        if let Some(network) = self.network
            && let Entry::Occupied(mut count) = taken.by_network.entry(network)
        {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
