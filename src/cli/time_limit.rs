//! Keeps a search to its time, and shows that a long one is getting on.

use std::io::{self, IsTerminal, Write};
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::reply::CommandError;
use crate::games::Cancel;

/// The time between reports, and before the first, so that a quick answer gets none.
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
    /// Runs `search`, and uses `stop` on it if the time runs out. If stderr is a terminal, it gets
    /// reports meanwhile.
    pub fn hold<T>(
        self,
        stop: fn(&Cancel),
        search: impl FnOnce(&Cancel) -> T,
    ) -> Result<T, CommandError> {
        let cancel = &Cancel::default();
        thread::scope(|scope| {
            // Dropping the senders, as the search returns, ends both threads.
            let [(_timing, timed), (_reporting, reported)] = [mpsc::channel(), mpsc::channel()];
            if let Some(limit) = self.0 {
                let clock = move || lasts(&timed, limit).then(|| stop(cancel));
                thread::Builder::new().spawn_scoped(scope, clock).map_err(CommandError::Clock)?;
            }
            if io::stderr().is_terminal() {
                // The answer doesn't depend on the reports, so it goes ahead if they fail.
                let _ =
                    thread::Builder::new().spawn_scoped(scope, move || report(cancel, &reported));
            }
            Ok(search(cancel))
        })
    }
}

/// Waits for the search to end, and says whether it is still going after that `time`.
fn lasts(finished: &Receiver<()>, time: Duration) -> bool {
    finished.recv_timeout(time) == Err(RecvTimeoutError::Timeout)
}

/// Keeps one line up to date, and wipes it at the end.
fn report(search: &Cancel, finished: &Receiver<()>) -> io::Result<()> {
    let start = Instant::now();
    let mut line = String::new();
    while lasts(finished, INTERVAL) {
        let seconds = start.elapsed().as_secs_f32();
        line = match search.nodes() {
            0 => format!("Searching for {seconds:.1} s"),
            count => format!("Searching: {count} positions in {seconds:.1} s"),
        };
        write!(io::stderr(), "\r{line}")?;
    }
    if line.is_empty() { Ok(()) } else { write!(io::stderr(), "\r{}\r", " ".repeat(line.len())) }
}
