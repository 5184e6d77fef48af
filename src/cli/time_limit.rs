//! Enforces a search's time limit, and shows the progress of a long search.

use std::io::{self, IsTerminal, Write};
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::reply::CommandError;
use crate::games::Cancel;

/// The time between progress reports. The first waits this long too, so a quick search shows none.
const INTERVAL: Duration = Duration::from_millis(500);

/// How long a search may take. By default, as long as it needs.
#[derive(Clone, Copy, Default)]
pub struct TimeLimit(Option<Duration>);

impl FromStr for TimeLimit {
    type Err = CommandError;

    fn from_str(text: &str) -> Result<Self, CommandError> {
        let seconds = text.trim().parse().ok().filter(|&seconds: &f64| seconds > 0.0);
        let limit = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        Ok(Self(Some(limit.ok_or_else(|| CommandError::TimeLimit(text.into()))?)))
    }
}

impl TimeLimit {
    /// Runs `search`, and calls `stop` on its token if the time runs out. Shows progress meanwhile
    /// if stderr is a terminal.
    pub fn hold<T>(
        self,
        stop: fn(&Cancel),
        search: impl FnOnce(&Cancel) -> T,
    ) -> Result<T, CommandError> {
        let cancel = &Cancel::default();
        thread::scope(|scope| {
            // The senders are dropped when the search returns, which ends both threads.
            let [(_timing, timed), (_reporting, reported)] = [mpsc::channel(), mpsc::channel()];
            if let Some(limit) = self.0 {
                let clock = move || is_running_after(&timed, limit).then(|| stop(cancel));
                thread::Builder::new().spawn_scoped(scope, clock).map_err(CommandError::Clock)?;
            }
            if io::stderr().is_terminal() {
                // Progress reports are optional, so the search goes ahead if this thread can't
                // start.
                let _ =
                    thread::Builder::new().spawn_scoped(scope, move || report(cancel, &reported));
            }
            Ok(search(cancel))
        })
    }
}

/// Waits up to `time` for the search to end. Returns true if it is still running.
fn is_running_after(finished: &Receiver<()>, time: Duration) -> bool {
    finished.recv_timeout(time) == Err(RecvTimeoutError::Timeout)
}

/// Updates one progress line until the search ends, then erases the line.
fn report(search: &Cancel, finished: &Receiver<()>) -> io::Result<()> {
    let start = Instant::now();
    let mut line = String::new();
    while is_running_after(finished, INTERVAL) {
        let seconds = start.elapsed().as_secs_f32();
        line = match search.nodes() {
            0 => format!("Searching for {seconds:.1} s"),
            count => format!("Searching: {count} positions in {seconds:.1} s"),
        };
        write!(io::stderr(), "\r{line}")?;
    }
    if line.is_empty() { Ok(()) } else { write!(io::stderr(), "\r{}\r", " ".repeat(line.len())) }
}
