//! The tasks that the session gives the computer, such as choosing a move, and their answers.

use serde::{Deserialize, Serialize};

use crate::coach::{
    Advice, AnswerKey, Appraisal, Correction, Difficulty, ExerciseGoal, Fingerprint, Punishment,
    Puzzle, Slip, best_defence, missed_goal, win_to_the_end,
};
use crate::games::{Cancel, Cancelled, Cell, Game, Hint, Mark, Position, Round, Step, Thinker};

/// A question's sequence number. Tickets only increase, so a stale answer can't be mistaken for the
/// answer to a later question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticket(u64);

impl Ticket {
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub ticket: Ticket,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Move {
        position: Position,
        step: Step,
        seed: u64,
    },
    /// Finds the move that holds out longest against an opponent who can win in `moves` moves.
    Defend {
        position: Position,
        moves: u8,
    },
    /// Finds a hint. If the last hint promised a win, the number is the moves left to achieve it.
    Hint(Position, Option<u8>),
    Appraise(Round),
    Correct {
        position: Position,
        played: Cell,
        slip: Slip,
    },
    Advise(Position),
    /// Plays out the sure win of `winner`.
    Win {
        position: Position,
        winner: Mark,
    },
    Key(Position, ExerciseGoal),
    Punish(Position),
    Puzzle {
        game: Option<Game>,
        difficulty: Difficulty,
        seed: u64,
        seen: Vec<Fingerprint>,
    },
    /// Decides whether a person's move was a mistake that should be saved for practice (a "miss").
    Examine {
        position: Position,
        played: Cell,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TaskAnswer {
    Move(Cell),
    Hint(Hint),
    Appraisal(Appraisal),
    Correction(Option<Correction>),
    Advice(Advice),
    Win(Vec<Cell>),
    /// `None` if no move meets the goal.
    Key(Option<AnswerKey>),
    Punishment(Punishment),
    Puzzle(Puzzle),
    MissedGoal(Option<ExerciseGoal>),
}

impl Task {
    /// Whether the task produces a move by the computer, which a person needs time to see.
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Move { .. } | Self::Defend { .. })
    }

    /// Tells the search for a `Move` to stop and play the best move so far. Other tasks are
    /// unaffected.
    pub fn hurry(&self, cancel: &Cancel) {
        if let Self::Move { .. } = self {
            cancel.hurry();
        }
    }

    /// Runs the task, which can take a while. It may return `None` if it is cancelled.
    pub fn answer(&self, thinker: &mut Thinker, cancel: &Cancel) -> Option<TaskAnswer> {
        self.think(thinker, cancel).ok()?
    }

    fn think(
        &self,
        thinker: &mut Thinker,
        cancel: &Cancel,
    ) -> Result<Option<TaskAnswer>, Cancelled> {
        Ok(match *self {
            Self::Move { position, step, seed } => {
                thinker.choose(&position, step, seed, cancel)?.map(TaskAnswer::Move)
            }
            Self::Defend { position, moves } => {
                best_defence(thinker, position, moves, cancel)?.map(TaskAnswer::Move)
            }
            Self::Hint(position, None) => thinker.hint(&position, cancel)?.map(TaskAnswer::Hint),
            Self::Hint(position, Some(moves)) => {
                thinker.hint_within(&position, moves, cancel)?.map(TaskAnswer::Hint)
            }
            Self::Appraise(ref round) => {
                Some(TaskAnswer::Appraisal(Appraisal::of(thinker, round, cancel)?))
            }
            Self::Correct { position, played, slip } => Some(TaskAnswer::Correction(
                Correction::of(thinker, position, played, slip, cancel)?,
            )),
            Self::Advise(position) => {
                Some(TaskAnswer::Advice(Advice::of(thinker, position, cancel)?))
            }
            Self::Win { position, winner } => {
                Some(TaskAnswer::Win(win_to_the_end(thinker, position, winner, cancel)?))
            }
            Self::Key(position, goal) => {
                Some(TaskAnswer::Key(AnswerKey::of(thinker, position, goal, cancel)?))
            }
            Self::Punish(position) => {
                Punishment::of(thinker, position, cancel)?.map(TaskAnswer::Punishment)
            }
            Self::Puzzle { game, difficulty, seed, ref seen } => {
                let puzzle = Puzzle::make(thinker, game, difficulty, seed, seen, cancel)?;
                Some(TaskAnswer::Puzzle(puzzle))
            }
            Self::Examine { position, played } => {
                Some(TaskAnswer::MissedGoal(missed_goal(thinker, position, played, cancel)?))
            }
        })
    }
}

impl TaskAnswer {
    pub(super) fn fits(&self, task: &Task) -> bool {
        matches!(
            (self, task),
            (Self::Move(_), Task::Move { .. } | Task::Defend { .. })
                | (Self::Hint(_), Task::Hint(..))
                | (Self::Appraisal(_), Task::Appraise(_))
                | (Self::Correction(_), Task::Correct { .. })
                | (Self::Advice(_), Task::Advise(_))
                | (Self::Win(_), Task::Win { .. })
                | (Self::Key(_), Task::Key(..))
                | (Self::Punishment(_), Task::Punish(_))
                | (Self::Puzzle(_), Task::Puzzle { .. })
                | (Self::MissedGoal(_), Task::Examine { .. })
        )
    }
}
