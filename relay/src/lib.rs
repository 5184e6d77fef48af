//! A mailbox for friends who play on two devices. It passes sealed messages between the seats of a
//! room, keeps the latest ones on disk, and knows nothing of the game.
//!
//! ```text
//! server -> routes -> connection -> hub -> room -> outbox of each other connection
//!              |                     |
//!             site                keeper -> database
//! ```
//!
//! One thread serves every connection, and a second one waits for the disk. Rooms share nothing, so
//! the way to use more cores is to run more relays behind a proxy that routes by room.

mod connection;
mod database;
mod hub;
mod keeper;
pub mod lan;
mod limits;
mod metrics;
mod network;
mod options;
mod outbox;
mod pace;
#[path = "../../src/friend/protocol.rs"]
pub mod protocol;
mod pulse;
mod quota;
mod room;
mod routes;
mod server;
mod site;
mod space;

pub use limits::{Limits, Timeouts};
pub use options::Options;
pub use server::{Error, Server};

/// Writes a line for the operator, which must name no room, secret or network address. Unlike
/// `eprintln!`, it doesn't panic when nobody reads the log any more.
pub fn log(message: impl std::fmt::Display) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "tic-tac-toe-relay: {message}");
}
