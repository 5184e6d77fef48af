//! Makes a request to stop end the event loop, so that the last change is saved.

use std::thread;

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

pub fn quit_on_request() {
    // If either step fails, the signals keep their usual meaning.
    let _ = thread::Builder::new().name("signals".into()).spawn(|| {
        let Ok(mut signals) = Signals::new([SIGTERM, SIGINT, SIGHUP]) else { return };
        for _ in &mut signals {
            // By way of the loop, so that a signal that comes before the loop starts isn't lost.
            let _ = slint::invoke_from_event_loop(|| _ = slint::quit_event_loop());
        }
    });
}
