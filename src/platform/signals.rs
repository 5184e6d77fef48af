//! Keeps a signal from ending the game before it has saved.

use std::sync::Arc;
use std::{fs, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

/// Handles SIGXFSZ, so that a write past `ulimit -f` returns an error instead of killing the game.
pub fn survive_file_size_limit() {
    _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
}

/// Makes SIGTERM, SIGINT and SIGHUP end the event loop, so that the game exits normally.
pub fn quit_on_request() {
    // If either step fails, the signals keep their usual meaning.
    let _ = thread::Builder::new().name("signals".into()).spawn(|| {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let Ok(mut signals) = Signals::new(requests_to_stop(&status)) else { return };
        for _ in &mut signals {
            // Queue the quit on the event loop, so that a signal that arrives before the loop
            // starts isn't lost.
            let _ = slint::invoke_from_event_loop(|| _ = slint::quit_event_loop());
        }
    });
}

/// The stop signals to handle, given the text of `/proc/self/status`. A signal that the game was
/// started to ignore, as `nohup` does with SIGHUP, stays ignored. If `status` doesn't list the
/// ignored signals, SIGHUP is left alone.
fn requests_to_stop(status: &str) -> Vec<i32> {
    let bit = |signal: i32| 1_u128 << (signal - 1);
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored =
        mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()).unwrap_or(bit(SIGHUP));
    [SIGTERM, SIGINT, SIGHUP].into_iter().filter(|&signal| ignored & bit(signal) == 0).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signal_that_was_ignored_stays_ignored() {
        assert_eq!(requests_to_stop("SigIgn:\t0000000000001000\n"), [SIGTERM, SIGINT, SIGHUP]);
        assert_eq!(requests_to_stop("SigIgn:\t0000000000001001\n"), [SIGTERM, SIGINT]);
        assert_eq!(requests_to_stop(""), [SIGTERM, SIGINT]);
    }

    #[test]
    fn the_signal_for_too_large_a_file_ends_nothing() {
        survive_file_size_limit();
        assert!(signal_hook::low_level::raise(SIGXFSZ).is_ok());
    }
}
