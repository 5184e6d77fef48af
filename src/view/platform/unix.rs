//! Signals and the environment.

use std::os::unix::process::CommandExt;
use std::process::Command;
use std::{env, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

/// Makes a request to stop end the event loop, so that the last change is saved.
pub fn quit_on_signal() {
    // If either step fails, the signals keep their usual meaning.
    let _ = thread::Builder::new().name("signals".into()).spawn(|| {
        let Ok(mut signals) = Signals::new([SIGTERM, SIGINT, SIGHUP]) else { return };
        for _ in &mut signals {
            // By way of the loop, so that a signal that comes before the loop starts isn't lost.
            let _ = slint::invoke_from_event_loop(|| _ = slint::quit_event_loop());
        }
    });
}

/// Replaces this process with itself under `variables`, unless it has them already.
///
/// Slint takes some options only from the environment, and changing our own would be `unsafe`.
pub fn relaunch_with(
    variables: impl IntoIterator<Item = (&'static str, String)>,
) -> Result<(), String> {
    let differs = |(name, value): &(&str, String)| env::var(name).as_ref() != Ok(value);
    let missing: Vec<_> = variables.into_iter().filter(differs).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let error = match env::current_exe() {
        Ok(program) => Command::new(program).args(env::args_os().skip(1)).envs(missing).exec(),
        Err(error) => error,
    };
    Err(format!("can't restart with the screen's options: {error}"))
}
