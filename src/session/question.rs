//! What the session asks of the computer, and what comes back.

use serde::{Deserialize, Serialize};

use crate::coach::{
    AnswerKey, Appraisal, Difficulty, ExerciseGoal, Explanation, Fingerprint, Punishment, Puzzle,
    Slip, best_defence, missed_goal,
};
use crate::games::{Cancel, Cancelled, Cell, Hint, Level, Position, Round, Thinker};

/// Numbers the questions. It only grows, so an answer can't be taken for a later question's.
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
        level: Level,
        seed: u64,
    },
    /// The move that holds out longest against a win in that many `moves`.
    Defend {
        position: Position,
        moves: u8,
    },
    /// With the number of moves within which the last hint has promised a win, if it did.
    Hint(Position, Option<u8>),
    Appraise(Round),
    Explain {
        position: Position,
        played: Cell,
        slip: Option<Slip>,
    },
    Key(Position, ExerciseGoal),
    Punish(Position),
    Puzzle {
        difficulty: Difficulty,
        seed: u64,
        seen: Vec<Fingerprint>,
    },
    /// Whether a person's move was a miss to practise.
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
    Explanation(Explanation),
    /// `None` if no move meets the goal.
    Key(Option<AnswerKey>),
    Punishment(Punishment),
    Puzzle(Puzzle),
    MissedGoal(Option<ExerciseGoal>),
}

impl Task {
    /// Whether the answer is a move of the computer's, which a person needs time to see.
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Move { .. } | Self::Defend { .. })
    }

    /// Has the computer make its move now, with the best that it has found. Advice is never rushed.
    pub fn hurry(&self, cancel: &Cancel) {
        if let Self::Move { .. } = self {
            cancel.hurry();
        }
    }

    /// Does the thinking, which can take a while. There may be no answer once it is cancelled.
    pub fn answer(&self, thinker: &mut Thinker, cancel: &Cancel) -> Option<TaskAnswer> {
        self.think(thinker, cancel).ok()?
    }

    fn think(
        &self,
        thinker: &mut Thinker,
        cancel: &Cancel,
    ) -> Result<Option<TaskAnswer>, Cancelled> {
        Ok(match *self {
            Self::Move { position, level, seed } => {
                thinker.choose(&position, level, seed, cancel)?.map(TaskAnswer::Move)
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
            Self::Explain { position, played, slip } => Some(TaskAnswer::Explanation(
                Explanation::of(thinker, position, played, slip, cancel)?,
            )),
            Self::Key(position, goal) => {
                Some(TaskAnswer::Key(AnswerKey::of(thinker, position, goal, cancel)?))
            }
            Self::Punish(position) => {
                Punishment::of(thinker, position, cancel)?.map(TaskAnswer::Punishment)
            }
            Self::Puzzle { difficulty, seed, ref seen } => {
                Some(TaskAnswer::Puzzle(Puzzle::make(thinker, difficulty, seed, seen, cancel)?))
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
                | (Self::Explanation(_), Task::Explain { .. })
                | (Self::Key(_), Task::Key(..))
                | (Self::Punishment(_), Task::Punish(_))
                | (Self::Puzzle(_), Task::Puzzle { .. })
                | (Self::MissedGoal(_), Task::Examine { .. })
        )
    }
}
