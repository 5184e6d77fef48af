//! Provides the window and its input on a desktop, a panel or a web page, and explains in one line
//! when that fails.

mod alarm;
#[cfg(not(on_panel))]
mod online;
mod open_view;
mod touches;

#[cfg(on_web)]
mod web;

#[cfg(not(any(on_panel, on_web)))]
mod desktop;
#[cfg(not(on_web))]
mod environment;
#[cfg(not(on_web))]
mod exits;
#[cfg(target_os = "linux")]
mod gamepads;
#[cfg(not(on_web))]
mod host;
#[cfg(not(on_web))]
mod options;
#[cfg(any(on_panel, test))]
mod panel;
#[cfg(not(on_web))]
mod play;
#[cfg(unix)]
mod signals;
#[cfg(not(on_web))]
mod worker;

#[cfg(not(on_web))]
pub use {host::open, options::Options, play::play};
