//! The subcommands, which need no display: `analyse` and `move`.

mod analyse;
mod analysis;
mod choose_move;
mod drawing;
mod input;
mod json;
mod reply;
mod time_limit;

pub use analyse::AnalyseFlags;
pub use choose_move::MoveFlags;

use std::process::ExitCode;

use self::reply::{CommandError, Reply};
use crate::console::{self, complain};

const FAILED: u8 = 2;
const TIMED_OUT: u8 = 3;

pub(crate) fn analyse(flags: AnalyseFlags) -> ExitCode {
    finish(analyse::run(flags))
}

pub(crate) fn choose_move(flags: MoveFlags) -> ExitCode {
    finish(choose_move::run(flags))
}

/// Prints the help or the version, and ends as a command does.
pub(crate) fn print(text: &str) -> ExitCode {
    finish(Ok(Reply { text: text.into(), timed_out: false }))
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
