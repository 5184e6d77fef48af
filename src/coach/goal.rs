use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::games::SmallBoard;

/// What the player to move is asked to do. Lessons and saves write it as text, such as `win-in-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExerciseGoal {
    /// Win in this many moves or fewer, against any defence.
    WinIn(u8),
    /// Play where the opponent would win.
    Block,
    /// Threaten to win in two places.
    Fork,
    /// Keep from losing, where the danger is a fork.
    StopFork,
    /// Keep from losing.
    Save,
    /// Leave the opponent no immediate win.
    StaySafe,
    /// Win a small board.
    TakeBoard,
    /// Make the opponent play in this small board.
    SendTo(SmallBoard),
    /// Play any move that does not throw away a win or a tie.
    Best,
}

impl ExerciseGoal {
    /// The longest win that a goal may ask for. The search is exact, so a longer one is too slow.
    const LONGEST_WIN: u8 = 4;

    fn all() -> impl Iterator<Item = Self> {
        use ExerciseGoal::{Best, Block, Fork, Save, StaySafe, StopFork, TakeBoard};
        let wins = (1..=Self::LONGEST_WIN).map(Self::WinIn);
        let others = [Block, Fork, StopFork, Save, StaySafe, TakeBoard, Best];
        wins.chain(others).chain(SmallBoard::all().map(Self::SendTo))
    }
}

impl fmt::Display for ExerciseGoal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WinIn(moves) => write!(f, "win-in-{moves}"),
            Self::Block => f.write_str("block"),
            Self::Fork => f.write_str("fork"),
            Self::StopFork => f.write_str("stop-fork"),
            Self::Save => f.write_str("save"),
            Self::StaySafe => f.write_str("stay-safe"),
            Self::TakeBoard => f.write_str("take-board"),
            Self::SendTo(board) => write!(f, "send-to-{}", board.index() + 1),
            Self::Best => f.write_str("best"),
        }
    }
}

/// The text is not the name of a goal.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not a goal: choose win-in-1 to win-in-4, block, fork, stop-fork, save, stay-safe, \
     take-board, best, or send-to-1 to send-to-9"
)]
pub struct ParseGoalError(String);

impl FromStr for ExerciseGoal {
    type Err = ParseGoalError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |goal: &Self| goal.to_string().eq_ignore_ascii_case(text);
        Self::all().find(named).ok_or_else(|| ParseGoalError(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_goal_reads_back_as_it_is_written_and_other_text_is_refused() {
        for goal in ExerciseGoal::all() {
            assert_eq!(goal.to_string().to_uppercase().parse(), Ok(goal));
        }
        for text in ["", "win", "win-in-0", "win-in-5", "send-to-0", "send-to-10"] {
            assert!(text.parse::<ExerciseGoal>().is_err(), "{text}");
        }
    }
}
