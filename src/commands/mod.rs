//! The subcommands, which need no display: `analyse` and `move`.

mod analyse;
mod analysis;
mod choose_move;
mod moves;
mod progress;

use std::io::{self, Write};
use std::process::ExitCode;

use rand::TryRng;
use rand::rngs::SysRng;

use crate::complain::complain;
use crate::computer::{Cancelled, ParseLevelError};
use crate::game::{Outcome, Shape, ShapeError};

/// Runs `analyse` with the arguments that follow that word.
pub(crate) fn analyse(args: &mut lexopt::Parser) -> ExitCode {
    finish(analyse::run(args))
}

/// Runs `move` with the arguments that follow that word.
pub(crate) fn choose_move(args: &mut lexopt::Parser) -> ExitCode {
    finish(choose_move::run(args))
}

/// Stands in for `--seed`. A system with no randomness still gets a game, if a predictable one.
pub(crate) fn fresh_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_default()
}

/// Why a command has no answer.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0} (try --help)")]
    Usage(#[from] lexopt::Error),
    #[error("{0:?} is not a board: {1}")]
    Board(String, ShapeError),
    #[error(transparent)]
    Level(#[from] ParseLevelError),
    #[error("{0:?} is not a seed: write a whole number from 0 to {max}", max = u64::MAX)]
    Seed(String),
    #[error(transparent)]
    Move(#[from] moves::BadMove),
    #[error("the round is over: {}", ending(*.0))]
    RoundOver(Option<Outcome>),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error("can't write the answer: {0}")]
    Output(#[from] io::Error),
}

fn ending(outcome: Option<Outcome>) -> String {
    match outcome.and_then(Outcome::winner) {
        Some(mark) => format!("{mark} has won"),
        None => "it is a tie".to_owned(),
    }
}

fn shape(text: String) -> Result<Shape, Failure> {
    text.parse().map_err(|error| Failure::Board(text, error))
}

/// Prints the answer or the failure. `println!` would panic on a closed pipe.
fn finish(answer: Result<String, Failure>) -> ExitCode {
    match answer.and_then(|text| Ok(writeln!(io::stdout(), "{text}")?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            complain(failure);
            ExitCode::from(2)
        }
    }
}
