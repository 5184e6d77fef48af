//! Slint takes some options only from the environment, and changing our own would be `unsafe`.

use std::process::Command;
use std::{env, io};

/// An empty variable counts as unset, as it does for the window library.
#[cfg(not(on_panel))]
pub fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// Replaces this process with itself under `variables`, unless it has them already.
pub fn relaunch_with(
    variables: impl IntoIterator<Item = (&'static str, String)>,
) -> Result<(), String> {
    let differs = |(name, value): &(&str, String)| env::var(name).as_ref() != Ok(value);
    let missing: Vec<_> = variables.into_iter().filter(differs).collect();
    if missing.is_empty() {
        return Ok(());
    }
    Err(relaunch(|command| command.envs(missing)))
}

/// Replaces this process with itself, after a `change` to its command. Returns only why it can't.
pub fn relaunch(change: impl FnOnce(&mut Command) -> &mut Command) -> String {
    let error = match env::current_exe() {
        Ok(program) => hand_over(change(Command::new(program).args(env::args_os().skip(1)))),
        Err(error) => error,
    };
    format!("can't restart with the screen's options: {error}")
}

/// Returns only if it fails.
#[cfg(unix)]
fn hand_over(command: &mut Command) -> io::Error {
    std::os::unix::process::CommandExt::exec(command)
}

/// Where one program can't replace another, this one waits and then ends as the other did.
#[cfg(not(unix))]
fn hand_over(command: &mut Command) -> io::Error {
    match command.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(1)),
        Err(error) => error,
    }
}
