//! Finding a person's misses. Each of their moves against the computer waits in a queue, and is
//! looked at when the screen needs no thinking done.

use super::{Miss, Mode, Session, Task, Who};
use crate::computer::Goal;
use crate::game::{Cell, History};

/// A move that has yet to be looked at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Unexamined {
    who: Who,
    /// The moves before it. A save doesn't say whether a miss had early ties, so none has.
    round: History,
    played: Cell,
}

impl Session {
    /// Queues the move in `cell`, which a person is about to make in the match.
    pub(super) fn examine_later(&mut self, played: Cell) {
        let series = self.series();
        let mut round = History::new(series.game(), false);
        if series.lineup.mode == Mode::AgainstComputer
            && series.round.played().iter().all(|&cell| round.play(cell).is_ok())
        {
            self.unexamined.push_back(Unexamined { who: self.challenger(), round, played });
        }
    }

    pub(super) fn examination(&self) -> Option<Task> {
        let Unexamined { round, played, .. } = self.unexamined.front()?;
        Some(Task::Examine { position: round.position(), played: *played })
    }

    pub(super) fn take_missed_goal(&mut self, goal: Option<Goal>) {
        if let Some((Unexamined { who, round, .. }, goal)) = self.unexamined.pop_front().zip(goal) {
            self.records_mut().learner_mut(who).add_miss(Miss { round, goal, solved: 0 });
        }
    }
}
