//! Sets environment variables by relaunching the program. Slint takes some options only from the
//! environment, and changing the running process's environment would be `unsafe`.

use std::process::Command;
use std::{env, io};

/// Reads an environment variable. An empty one counts as unset, as it does for winit.
#[cfg(not(on_panel))]
pub fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// Relaunches the program with `variables` set, unless they already have those values.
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

/// Relaunches the program after applying `change` to its command. Returns only on failure, with the
/// error message.
pub fn relaunch(change: impl FnOnce(&mut Command) -> &mut Command) -> String {
    let error = match env::current_exe() {
        Ok(program) => replace_process(change(Command::new(program).args(env::args_os().skip(1)))),
        Err(error) => error,
    };
    format!("can't restart with its settings: {error}")
}

/// Returns only if it fails.
#[cfg(unix)]
fn replace_process(command: &mut Command) -> io::Error {
    std::os::unix::process::CommandExt::exec(command)
}

/// Without `exec`, this process waits for the new one and then exits with the same status.
#[cfg(not(unix))]
fn replace_process(command: &mut Command) -> io::Error {
    match command.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(1)),
        Err(error) => error,
    }
}
