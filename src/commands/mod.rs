//! The subcommands, which need no display: `analyse` and `move`.

mod analyse;
mod analysis;
mod answer;
mod choose_move;
mod drawing;
mod failure;
mod json;
mod moves;
mod progress;
mod setup;
mod time_limit;

use std::process::ExitCode;

use self::answer::Answer;
use self::failure::Failure;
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
    finish(Ok(Answer::whole(text)))
}

fn finish(answer: Result<Answer, Failure>) -> ExitCode {
    let printed = answer.and_then(|answer| Ok(console::print(&answer.text).map(|()| answer)?));
    match printed {
        Ok(Answer { timed_out: false, .. }) => ExitCode::SUCCESS,
        Ok(Answer { timed_out: true, .. }) => {
            complain("the time ran out, so this is only what was found so far");
            ExitCode::from(TIMED_OUT)
        }
        Err(failure) => {
            complain(failure);
            ExitCode::from(FAILED)
        }
    }
}
