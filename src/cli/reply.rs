use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use super::drawing;
use crate::console::{self, complain};
use crate::games::{BadMove, Ending, Game, ParseGameError, ParseLevelError, ParseStepError};
use crate::options::ParseSeedError;
use crate::session::{BadLink, NotImported};

pub const FAILED: u8 = 2;
const TIMED_OUT: u8 = 3;

/// What a command has to print.
pub struct Reply {
    pub text: String,
    /// The time limit cut the search short.
    pub timed_out: bool,
}

/// Why a command has no answer.
#[derive(Debug, thiserror::Error)]
pub enum CommandError {
    #[error("{0:?} is not a {1}: {2}")]
    Game(String, &'static str, ParseGameError),
    #[error("--variant and --board name different games: {0} and {1}")]
    TwoGames(Game, Game),
    #[error("the link is to a round of {0}: leave out --variant and --board")]
    OtherGame(Game),
    #[error(transparent)]
    Link(#[from] BadLink),
    #[error(transparent)]
    Level(#[from] ParseLevelError),
    #[error(transparent)]
    Step(#[from] ParseStepError),
    #[error(transparent)]
    Seed(#[from] ParseSeedError),
    #[error(transparent)]
    Move(#[from] BadMove),
    #[error("the round is over: {}", drawing::result(.0.and_then(Ending::winner)))]
    RoundOver(Option<Ending>),
    #[error("{0:?} is not a time limit: give a number of seconds above 0, such as 5 or 0.5")]
    TimeLimit(String),
    #[error("can't keep the time limit: {0}")]
    Clock(io::Error),
    #[error("can't export to {}: {}", .0.display(), .1)]
    Export(PathBuf, String),
    #[error("can't import {}: {}", .0.display(), .1)]
    Import(PathBuf, NotImported),
    #[error("can't open the save: {0}")]
    Store(io::Error),
    #[error("can't write the answer: {0}")]
    Output(#[from] io::Error),
}

/// Prints the reply or the error, and returns the exit status.
pub fn finish(reply: Result<Reply, CommandError>) -> ExitCode {
    let printed = reply.and_then(|reply| Ok(console::print(&reply.text).map(|()| reply)?));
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
