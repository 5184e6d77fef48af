//! The `tic-tac-toe` program. Everything is in the library, where tests can reach it.

fn main() -> std::process::ExitCode {
    tic_tac_toe::run()
}
