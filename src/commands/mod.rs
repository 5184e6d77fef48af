//! The subcommands, which need no display: `analyse` and `move`.

mod analyse;
mod analysis;
mod choose_move;
mod drawing;
mod input;
mod json;
mod reply;
mod time_limit;

use std::process::ExitCode;

use self::reply::{CommandError, Reply};
use crate::console::{self, complain};

const FAILED: u8 = 2;
const TIMED_OUT: u8 = 3;

/// Runs `analyse` with the arguments that follow that word.
pub(crate) fn analyse(args: &mut lexopt::Parser) -> ExitCode {
    finish(analyse::run(args))
}

/// Runs `move` with the arguments that follow that word.
pub(crate) fn choose_move(args: &mut lexopt::Parser) -> ExitCode {
    finish(choose_move::run(args))
}

/// Prints the help or the version, and ends as a command does.
pub(crate) fn print(text: &str) -> ExitCode {
    finish(Ok(Reply::whole(text)))
}

fn finish(answer: Result<Reply, CommandError>) -> ExitCode {
    let printed = answer.and_then(|answer| Ok(console::print(&answer.text).map(|()| answer)?));
    match printed {
        Ok(Reply { timed_out: false, .. }) => ExitCode::SUCCESS,
        Ok(Reply { timed_out: true, .. }) => {
            complain("the time ran out, so this is only what was found so far");
            ExitCode::from(TIMED_OUT)
        }
        Err(failure) => {
            complain(failure);
            ExitCode::from(FAILED)
        }
    }
}
