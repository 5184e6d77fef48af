//! Console output that never panics, unlike `println!` on a closed pipe.

use std::fmt::Display;
use std::io::{self, Write};

/// Prints a line on stdout. A closed pipe is not an error: it means that the reader wants no more.
pub fn print(text: &str) -> io::Result<()> {
    match stdout()?.write_all(format!("{text}\n").as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Stdout as a plain file, because `io::stdout` reports success even if it is not open for writing.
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

/// Reports a fatal error. On Windows the game has no console, so this also shows a message box.
pub fn alert(problem: impl Display) {
    complain(&problem);
    #[cfg(windows)]
    {
        use winsafe::{HWND, co::MB, prelude::Handle};
        _ = HWND::NULL.MessageBox(&problem.to_string(), env!("CARGO_PKG_NAME"), MB::ICONERROR);
    }
}

/// On Windows, attaches to the console that started the program. Does nothing elsewhere.
pub fn attach() {
    // This fails harmlessly if Explorer started the program. Redirected output stays redirected.
    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
}

/// Whether stderr leads anywhere. It does not when the game starts from a shortcut on Windows.
pub fn has_stderr() -> bool {
    #[cfg(windows)]
    return !std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null();
    #[cfg(not(windows))]
    true
}
