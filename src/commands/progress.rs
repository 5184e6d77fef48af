//! Shows that a long search is getting on.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::computer::{Counter, Thinker};

/// The time between reports, and before the first, so that a quick answer gets none.
const INTERVAL: Duration = Duration::from_millis(500);

/// Runs `search` on a new thinker, and reports on it meanwhile if stderr is a terminal.
pub fn watch<T>(search: impl FnOnce(&mut Thinker) -> T) -> T {
    let mut thinker = Thinker::default();
    let nodes = thinker.counter();
    thread::scope(|scope| {
        // Dropping the sender, as the search returns, ends the reports.
        let (_searching, finished) = mpsc::channel();
        if io::stderr().is_terminal() {
            // The answer doesn't depend on the reports, so it goes ahead if they fail.
            let _ = thread::Builder::new().spawn_scoped(scope, move || report(&nodes, &finished));
        }
        search(&mut thinker)
    })
}

/// Keeps one line up to date, and wipes it at the end.
fn report(nodes: &Counter, finished: &Receiver<()>) -> io::Result<()> {
    let start = Instant::now();
    let mut line = String::new();
    while finished.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
        let seconds = start.elapsed().as_secs_f32();
        line = match nodes.get() {
            // Only Classic's solver counts.
            0 => format!("Searching for {seconds:.1} s"),
            count => format!("Searching: {count} positions in {seconds:.1} s"),
        };
        write!(io::stderr(), "\r{line}")?;
    }
    if line.is_empty() { Ok(()) } else { write!(io::stderr(), "\r{}\r", " ".repeat(line.len())) }
}
