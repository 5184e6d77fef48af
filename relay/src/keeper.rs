//! Saves the rooms' changes in groups, answers their posts with `Kept`, and deletes expired matches.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::yield_now;
use tokio::time::{MissedTickBehavior, interval, sleep};

use crate::database::DatabaseError;
use crate::hub::{Hub, OpenRoom};
use crate::log;
use crate::room::Changes;

const RETRY_DELAY: Duration = Duration::from_secs(1);
/// A commit can answer thousands of posts. Moves are let through after this many answers.
const RECEIPTS_PER_TURN: usize = 32;

pub struct Keeper {
    hub: Arc<Hub>,
    /// What is being saved. If that fails, it stays here for the next attempt.
    changes: Changes,
    /// The rooms of `changes`, which must stay in memory until the disk has caught up with them.
    rooms: Vec<Arc<OpenRoom>>,
}

impl Keeper {
    pub fn new(hub: Arc<Hub>) -> Self {
        Self { hub, changes: Changes::default(), rooms: Vec::new() }
    }

    /// Works until `stop`, and then saves what is left.
    pub async fn run(mut self, stop: impl Future<Output = ()>) -> Result<(), DatabaseError> {
        let mut stop = pin!(stop);
        let mut expiry = interval(self.hub.timeouts.expiry);
        expiry.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let is_failing = !self.rooms.is_empty();
            tokio::select! {
                () = &mut stop => return self.save().await,
                () = self.hub.commit_is_due(), if !is_failing => {}
                () = sleep(RETRY_DELAY), if is_failing => {}
                _ = expiry.tick(), if !is_failing => self.expire().await,
            }
            let outcome = self.save().await;
            self.hub.space.lock().is_failing = outcome.is_err();
            match outcome {
                Err(error) if !is_failing => {
                    log(format_args!("can't save, so new matches are refused: {error}"))
                }
                Ok(()) if is_failing => log("saving works again"),
                _ => {}
            }
        }
    }

    async fn save(&mut self) -> Result<(), DatabaseError> {
        // Changes that failed go first, so that they can't overwrite newer ones.
        self.commit().await?;
        self.rooms = self.hub.take_changed_rooms();
        for open in &self.rooms {
            open.room.lock().take_changes(&mut self.changes);
        }
        self.commit().await
    }

    async fn commit(&mut self) -> Result<(), DatabaseError> {
        if self.rooms.is_empty() {
            return Ok(());
        }
        let bytes = self.hub.database.save(self.changes.matches.clone()).await?;
        self.hub.space.lock().bytes = bytes;
        self.hub.counters.commits.add_one();
        self.rooms.clear();
        self.changes.matches.clear();
        for (sent, (outbox, receipt)) in (1..).zip(self.changes.receipts.drain(..)) {
            outbox.push(receipt);
            if sent % RECEIPTS_PER_TURN == 0 {
                yield_now().await;
            }
        }
        Ok(())
    }

    async fn expire(&self) {
        let (expired, bytes) = match self.hub.database.expire().await {
            Ok(outcome) => outcome,
            Err(error) => return log(format_args!("can't delete expired matches: {error}")),
        };
        let mut forgotten = 0;
        for (room, guest) in expired {
            let is_gone = self.hub.find(room).is_none_or(|open| open.room.lock().expire(guest));
            forgotten += usize::from(is_gone);
        }
        let mut space = self.hub.space.lock();
        space.matches = space.matches.saturating_sub(forgotten);
        space.bytes = bytes;
    }
}
