//! Every bound on what clients can cost, with its default. `docs/relay.md` states them.

use std::num::NonZeroU32;
use std::time::Duration;

use crate::protocol::{HEARTBEAT, SILENCE};

/// The defaults fit a class of 40 behind one network address. Each pupil may have nine rooms open in
/// two tabs, which is 720 connections, and may invite all the others, which is 1,560 matches.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Limits {
    /// Frames a second on one connection, which may send five seconds' worth at once
    #[arg(long, value_name = "N", default_value = "50")]
    pub frames_per_second: NonZeroU32,
    /// Guests in one room
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub guests_per_room: usize,
    /// Connections to one seat
    #[arg(long, value_name = "N", default_value_t = 16)]
    pub connections_per_seat: usize,
    /// Connections from one network address
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    pub connections_per_address: usize,
    /// Connections in all
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    pub connections: usize,
    /// New matches a day from one network address. A room stores one match for each guest
    #[arg(long, value_name = "N", default_value_t = 2_000)]
    pub matches_per_address: usize,
    /// Stored matches in all
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    pub matches: usize,
    /// The size of the database, in MiB, at which new matches are refused
    #[arg(long, value_name = "N", default_value_t = 512)]
    pub disk_mib: u64,
}

/// These are not on the command line, because the game relies on them. Tests shorten them.
#[derive(Clone, Copy, Debug)]
pub struct Timeouts {
    /// For an HTTP request to arrive, and then for the Hello.
    pub opening: Duration,
    pub heartbeat: Duration,
    pub silence: Duration,
    /// The lifetime of a plain HTTP connection, which ends a download that nobody reads.
    pub download: Duration,
    /// How long a post waits for others to share its commit, when its recipient has it already.
    pub commit: Duration,
    /// Between searches for expired matches.
    pub expiry: Duration,
}

impl Default for Timeouts {
    fn default() -> Self {
        Self {
            opening: Duration::from_secs(5),
            heartbeat: HEARTBEAT,
            silence: SILENCE,
            download: Duration::from_secs(10 * 60),
            commit: Duration::from_millis(800),
            expiry: Duration::from_secs(60 * 60),
        }
    }
}
