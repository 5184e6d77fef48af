//! Printing that never panics, as `println!` would on a closed pipe.

use std::fmt::Display;
use std::io::{self, Write};

/// Prints an answer. A closed pipe is no failure: whoever was reading has had enough.
pub fn print(text: &str) -> io::Result<()> {
    match stdout()?.write_all(format!("{text}\n").as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// `io::stdout` itself would report success when it is not open for writing.
#[cfg(unix)]
fn stdout() -> io::Result<impl Write> {
    use std::os::fd::AsFd;
    io::stdout().as_fd().try_clone_to_owned().map(std::fs::File::from)
}

#[cfg(not(unix))]
fn stdout() -> io::Result<impl Write> {
    Ok(io::stdout())
}

/// Prints one line on stderr, in one write so that nothing can come between its parts.
pub fn complain(problem: impl Display) {
    let _ = io::stderr().write_all(format!("tic-tac-toe: {problem}\n").as_bytes());
}

/// Says why the game can't start or go on. On Windows, where it has no console, that takes a box.
pub fn alert(problem: impl Display) {
    complain(&problem);
    #[cfg(windows)]
    {
        use winsafe::{HWND, co::MB, prelude::Handle};
        _ = HWND::NULL.MessageBox(&problem.to_string(), env!("CARGO_PKG_NAME"), MB::ICONERROR);
    }
}

/// Has output go to the console that the program was started from, as only Windows needs.
pub fn attach() {
    // There is none if Explorer started it. Output that is redirected stays so.
    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
}

/// Whether a complaint would go anywhere. It would not from a shortcut on Windows.
pub fn is_heard() -> bool {
    #[cfg(windows)]
    return !std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null();
    #[cfg(not(windows))]
    true
}
