//! What the session asks of the computer, and what comes back.

use crate::computer::teaching::{
    Appraisal, Difficulty, Explanation, Fingerprint, Key, Puzzle, best_defence, missed_goal,
};
use crate::computer::{Cancel, Cancelled, Goal, Hint, Level, Punishment, Slip, Thinker};
use crate::game::{Cell, History, Position};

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
    Hint(Position),
    Appraise(History),
    Explain {
        position: Position,
        played: Cell,
        slip: Option<Slip>,
    },
    Key(Position, Goal),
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Move(Cell),
    Hint(Hint),
    Appraisal(Appraisal),
    Explanation(Explanation),
    /// `None` if no move meets the goal.
    Key(Option<Key>),
    Punishment(Punishment),
    Puzzle(Puzzle),
    MissedGoal(Option<Goal>),
}

impl Task {
    /// Whether the answer is a move of the computer's, which a person needs time to see.
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Move { .. } | Self::Defend { .. })
    }

    /// Does the thinking, which can take a while. There is no answer once it is cancelled.
    pub fn answer(&self, thinker: &mut Thinker, cancel: &Cancel) -> Option<Answer> {
        self.think(thinker, cancel).ok()?
    }

    fn think(&self, thinker: &mut Thinker, cancel: &Cancel) -> Result<Option<Answer>, Cancelled> {
        Ok(match *self {
            Self::Move { position, level, seed } => {
                thinker.choose(&position, level, seed, cancel)?.map(Answer::Move)
            }
            Self::Defend { position, moves } => {
                best_defence(thinker, position, moves, cancel)?.map(Answer::Move)
            }
            Self::Hint(position) => thinker.hint(&position, cancel)?.map(Answer::Hint),
            Self::Appraise(ref round) => {
                Some(Answer::Appraisal(Appraisal::of(thinker, round, cancel)?))
            }
            Self::Explain { position, played, slip } => {
                Some(Answer::Explanation(Explanation::of(thinker, position, played, slip, cancel)?))
            }
            Self::Key(position, goal) => {
                Some(Answer::Key(Key::of(thinker, position, goal, cancel)?))
            }
            Self::Punish(position) => {
                Punishment::of(thinker, position, cancel)?.map(Answer::Punishment)
            }
            Self::Puzzle { difficulty, seed, ref seen } => {
                Some(Answer::Puzzle(Puzzle::make(thinker, difficulty, seed, seen, cancel)?))
            }
            Self::Examine { position, played } => {
                Some(Answer::MissedGoal(missed_goal(thinker, position, played, cancel)?))
            }
        })
    }
}

impl Answer {
    pub(super) fn fits(&self, task: &Task) -> bool {
        matches!(
            (self, task),
            (Self::Move(_), Task::Move { .. } | Task::Defend { .. })
                | (Self::Hint(_), Task::Hint(_))
                | (Self::Appraisal(_), Task::Appraise(_))
                | (Self::Explanation(_), Task::Explain { .. })
                | (Self::Key(_), Task::Key(..))
                | (Self::Punishment(_), Task::Punish(_))
                | (Self::Puzzle(_), Task::Puzzle { .. })
                | (Self::MissedGoal(_), Task::Examine { .. })
        )
    }
}
