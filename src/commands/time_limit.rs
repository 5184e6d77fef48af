use std::str::FromStr;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::failure::Failure;
use crate::computer::Cancel;

/// How long a search may take. By default, as long as it needs.
#[derive(Clone, Copy, Default)]
pub struct TimeLimit(Option<Duration>);

impl FromStr for TimeLimit {
    type Err = Failure;

    fn from_str(text: &str) -> Result<Self, Failure> {
        let seconds = text.trim().parse().ok().filter(|&seconds: &f64| seconds > 0.0);
        let limit = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        Ok(Self(Some(limit.ok_or_else(|| Failure::TimeLimit(text.into()))?)))
    }
}

impl TimeLimit {
    /// Runs `search`, and uses `stop` on it if the time runs out. Also returns whether it did.
    pub fn hold<T>(
        self,
        stop: fn(&Cancel),
        search: impl FnOnce(&Cancel) -> T,
    ) -> Result<(T, bool), Failure> {
        let cancel = &Cancel::default();
        let Some(limit) = self.0 else { return Ok((search(cancel), false)) };
        thread::scope(|scope| {
            let (searching, finished) = mpsc::channel::<()>();
            let clock = thread::Builder::new().spawn_scoped(scope, move || {
                let has_run_out = finished.recv_timeout(limit) == Err(RecvTimeoutError::Timeout);
                has_run_out.then(|| stop(cancel)).is_some()
            });
            let clock = clock.map_err(Failure::Clock)?;
            let found = search(cancel);
            drop(searching);
            Ok((found, clock.join().unwrap_or(true)))
        })
    }
}
