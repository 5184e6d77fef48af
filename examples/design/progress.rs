//! Shows how far a long step has got.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::kit::rails::threads::tally;

/// Runs `work`, and counts its jobs on stderr. A terminal has one line that is kept up to date, and
/// a log gets a new line now and then.
pub fn showing<Done>(step: &str, work: impl FnOnce() -> Done) -> Done {
    let is_terminal = io::stderr().is_terminal();
    let pause = Duration::from_millis(if is_terminal { 100 } else { 5000 });
    let ((before, _), (running, ended)) = (tally(), mpsc::channel::<()>());
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut line = String::new();
            while ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                let (done, given) = tally();
                let percent = 100 * (done - before) / (given - before).max(1);
                line = format!("{percent:3}%  {step}");
                eprint!("{line}{}", if is_terminal { '\r' } else { '\n' });
            }
            if is_terminal {
                eprint!("{:1$}\r", "", line.len());
            }
        });
        let _running = running;
        work()
    })
}
