//! The `tic-tac-toe` program. Everything is in the library, where tests can reach it.

// On Windows, no console opens beside the game.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    tic_tac_toe::run()
}
