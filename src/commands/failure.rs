use std::io;

use super::drawing;
use super::moves::BadMove;
use crate::computer::ParseLevelError;
use crate::game::{Ending, Game, ShapeError};
use crate::options::ParseSeedError;

/// Why a command has no answer.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0} (try --help)")]
    Usage(#[from] lexopt::Error),
    #[error("{0:?} is not a board: {1}")]
    Shape(String, ShapeError),
    #[error("{0:?} is not a variant: choose classic, vanishing or ultimate")]
    Variant(String),
    #[error("--board is only for classic: {0} has a board of its own")]
    FixedBoard(Game),
    #[error(transparent)]
    Level(#[from] ParseLevelError),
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
    #[error("can't write the answer: {0}")]
    Output(#[from] io::Error),
}
