//! The rooms that are in memory. A room stays there while a connection or an unsaved change holds
//! it, and is otherwise only on disk.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::mem;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use crate::database::Database;
use crate::metrics::Counters;
use crate::network::Network;
use crate::outbox::Outbox;
use crate::protocol::{Address, Refusal};
use crate::room::{Post, Room};
use crate::space::Space;
use crate::{Limits, Timeouts, log};

/// The least time that a change waits for others to share its commit.
const SHORTEST_COMMIT_DELAY: Duration = Duration::from_millis(20);

type Directory = Mutex<HashMap<Address, Weak<OpenRoom>>>;

pub struct Hub {
    pub limits: Limits,
    pub timeouts: Timeouts,
    pub database: Database,
    pub space: Mutex<Space>,
    pub counters: Counters,
    directory: Arc<Directory>,
    /// Held while a room is read from disk, so that no room is ever in memory twice.
    loading: tokio::sync::Mutex<()>,
    changed: Mutex<Vec<Arc<OpenRoom>>>,
    has_changed: Notify,
    has_undelivered_post: Notify,
}

pub struct OpenRoom {
    pub room: Mutex<Room>,
    address: Address,
    directory: Arc<Directory>,
}

/// A connection's place in a room, which it leaves when this is dropped.
pub struct Seat {
    pub outbox: Arc<Outbox>,
    address: Address,
    network: Network,
    open: Arc<OpenRoom>,
}

impl Hub {
    pub fn new(database: Database, space: Space, limits: Limits, timeouts: Timeouts) -> Self {
        Self {
            limits,
            timeouts,
            database,
            space: Mutex::new(space),
            counters: Counters::default(),
            directory: Arc::default(),
            loading: tokio::sync::Mutex::default(),
            changed: Mutex::default(),
            has_changed: Notify::new(),
            has_undelivered_post: Notify::new(),
        }
    }

    pub async fn join(
        &self,
        room: Address,
        seat: Address,
        network: Network,
    ) -> Result<Seat, Refusal> {
        let open = match self.find(room) {
            Some(open) => open,
            None => self.load(room).await?,
        };
        let outbox = Arc::new(Outbox::for_guests(self.limits.guests_per_room));
        open.room.lock().join(seat, &outbox, &self.limits)?;
        Ok(Seat { outbox, address: seat, network, open })
    }

    pub fn post(
        &self,
        seat: &Seat,
        to: Address,
        number: u32,
        sealed: &[u8],
    ) -> Result<(), Refusal> {
        let post = Post { from: seat.address, to, number, sealed: sealed.into() };
        let reserve =
            || self.space.lock().reserve_match(seat.network, &self.limits, Instant::now());
        let posted = seat.open.room.lock().post(post, &seat.outbox, &self.limits, reserve)?;
        self.counters.posts.add_one();
        if posted.is_first_change {
            self.changed.lock().push(seat.open.clone());
            self.has_changed.notify_one();
        }
        if !posted.is_recipient_here {
            self.has_undelivered_post.notify_one();
        }
        Ok(())
    }

    /// Waits until it is time to save. That is sooner when the relay holds the only copy of a post.
    pub async fn commit_is_due(&self) {
        self.has_changed.notified().await;
        let _ = timeout(self.timeouts.commit, self.has_undelivered_post.notified()).await;
        sleep(SHORTEST_COMMIT_DELAY).await;
    }

    pub fn take_changed_rooms(&self) -> Vec<Arc<OpenRoom>> {
        mem::take(&mut self.changed.lock())
    }

    pub fn find(&self, room: Address) -> Option<Arc<OpenRoom>> {
        self.directory.lock().get(&room)?.upgrade()
    }

    pub fn open_rooms(&self) -> usize {
        self.directory.lock().len()
    }

    async fn load(&self, address: Address) -> Result<Arc<OpenRoom>, Refusal> {
        let _loading = self.loading.lock().await;
        if let Some(open) = self.find(address) {
            return Ok(open);
        }
        let matches = self.database.load(address).await.map_err(|error| {
            log(format_args!("can't read a room: {error}"));
            Refusal::Full
        })?;
        let room = Mutex::new(Room::new(address, matches));
        let open = Arc::new(OpenRoom { room, address, directory: self.directory.clone() });
        self.directory.lock().insert(address, Arc::downgrade(&open));
        Ok(open)
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.open.room.lock().leave(self.address, &self.outbox);
    }
}

impl Drop for OpenRoom {
    fn drop(&mut self) {
        // On a runtime with several threads, the room may have been loaded again by now.
        if let Entry::Occupied(entry) = self.directory.lock().entry(self.address)
            && entry.get().strong_count() == 0
        {
            entry.remove();
        }
    }
}
