use std::fmt::Display;
use std::io::{self, Write};

/// Prints one line on stderr. `eprintln!` would panic if that is closed.
pub fn complain(problem: impl Display) {
    let _ = writeln!(io::stderr(), "tic-tac-toe: {problem}");
}
