//! Tests of the real relay, on loopback. They are one program, so that they are linked once.

mod client;
mod fuzz;
mod harness;
mod limits;
mod mailbox;
#[cfg(unix)]
mod nginx;
#[cfg(unix)]
mod process;
mod site;
mod timeouts;
