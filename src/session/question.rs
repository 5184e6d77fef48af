//! What the session asks of the computer, and what comes back.

use super::{Aside, Screen, Session};
use crate::computer::coach::{self, Hint, Study};
use crate::computer::{Cancel, Level, Solver, Value, choose};
use crate::game::{Board, Cell};

/// Numbers the questions. It only grows, so an answer can't be taken for a later question's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(u64);

impl Ticket {
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub ticket: Ticket,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Move { board: Board, level: Level, seed: u64 },
    Hint(Board),
    Standings(Vec<Board>),
    Study(Board),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Move(Cell),
    Hint(Hint),
    Standings(Vec<Value>),
    Study(Study),
}

impl Task {
    /// Does the thinking, which can take a while. There is no answer once it is cancelled.
    pub fn answer(&self, solver: &mut Solver, cancel: &Cancel) -> Option<Answer> {
        Some(match self {
            Self::Move { board, level, seed } => {
                Answer::Move(choose(solver, board, *level, *seed, cancel).ok()??)
            }
            Self::Hint(board) => Answer::Hint(coach::hint(solver, board, cancel).ok()??),
            Self::Standings(boards) => {
                Answer::Standings(coach::standings(solver, boards, cancel).ok()?)
            }
            Self::Study(board) => Answer::Study(coach::study(solver, board, cancel).ok()?),
        })
    }
}

impl Answer {
    pub(super) fn fits(&self, task: &Task) -> bool {
        matches!(
            (self, task),
            (Self::Move(_), Task::Move { .. })
                | (Self::Hint(_), Task::Hint(_))
                | (Self::Standings(_), Task::Standings(_))
                | (Self::Study(_), Task::Study(_))
        )
    }
}

impl Session {
    /// What the session is waiting for the computer to work out, if anything.
    pub fn question(&self) -> Option<Question> {
        Some(Question { ticket: self.ticket, task: self.task()? })
    }

    pub(super) fn task(&self) -> Option<Task> {
        let series = self.series();
        match &self.screen {
            // The position holds still while a dialog asks about it.
            _ if self.dialog.is_some() => None,
            Screen::Game(Aside::HintWanted) => Some(Task::Hint(series.board())),
            Screen::Game(_) => {
                let level = series.to_move()?.computer?;
                Some(Task::Move { board: series.board(), level, seed: self.move_seed() })
            }
            Screen::Review(review) => review.task(),
            _ => None,
        }
    }

    /// Each move has a seed of its own, so thinking that was cancelled changes no later choice.
    fn move_seed(&self) -> u64 {
        // Large, so that sessions with nearby seeds share no seeds of moves.
        const SPREAD: u64 = 0x2545_f491_4f6c_dd1d;
        let move_number = (self.rounds_begun << 8) + self.series().round.played().len() as u64;
        self.seed.wrapping_add(move_number.wrapping_mul(SPREAD))
    }
}
