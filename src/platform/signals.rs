//! Keeps a signal from ending the game before it has saved.

use std::sync::Arc;
use std::{fs, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

/// A write past `ulimit -f` then fails like any other, and play goes on.
pub fn outlive_the_file_size_limit() {
    _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
}

/// Has a request to stop end the event loop.
pub fn quit_on_request() {
    // If either step fails, the signals keep their usual meaning.
    let _ = thread::Builder::new().name("signals".into()).spawn(|| {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let Ok(mut signals) = Signals::new(requests_to_stop(&status)) else { return };
        for _ in &mut signals {
            // By way of the loop, so that a signal that comes before the loop starts isn't lost.
            let _ = slint::invoke_from_event_loop(|| _ = slint::quit_event_loop());
        }
    });
}

/// Leaves out a signal that the game was started to ignore, as `nohup` does with SIGHUP. Where the
/// process's `status` doesn't say which those are, SIGHUP is left as it is.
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
        outlive_the_file_size_limit();
        assert!(signal_hook::low_level::raise(SIGXFSZ).is_ok());
    }
}
