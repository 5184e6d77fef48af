//! What the session needs the computer to work out, and what it does with each answer.

use super::{
    Applied, Cue, Effect, Overlay, Question, Refusal, Screen, Session, Task, TaskAnswer, Ticket,
    Unexamined,
};
use crate::coach::{ExerciseGoal, Promises};
use crate::games::{Cell, Round};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Thinking {
    /// Identifies the current search request. An answer with any other ticket is out of date.
    pub ticket: Ticket,
    seed: u64,
    /// Counts the rounds and the exercises, to give each a seed of its own.
    pub rounds_begun: u64,
    /// The wins that this round's hints have promised. Later hints must be consistent with them.
    pub promises: Promises,
}

impl Thinking {
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }
}

impl Session {
    /// The search that the computer should be running now, with its ticket.
    pub fn work(&self) -> Option<Question> {
        Some(Question { ticket: self.thinking.ticket, task: self.task()? })
    }

    pub(super) fn think_anew(&mut self) -> Effect {
        self.thinking.ticket = self.thinking.ticket.next();
        Effect::Think(self.work())
    }

    /// The search that the screen is waiting for. If there is none, the task is to check a past
    /// move for a mistake in the background.
    pub(super) fn task(&self) -> Option<Task> {
        self.awaited().or_else(|| self.examination())
    }

    pub(super) fn awaited(&self) -> Option<Task> {
        let series = self.series();
        match (self.screen(), self.exercise()) {
            // The computer must not move while a dialog is open, since the dialog may refer to the
            // current position.
            _ if self.dialog.is_some() => None,
            (_, Some(exercise)) => exercise.task(self.move_seed()),
            (Screen::Game(screen), _) if screen.overlay == Overlay::HintWanted => Some(Task::Hint(
                series.position(),
                self.thinking.promises.moves_left(&series.round),
            )),
            (Screen::Game(_), _) => {
                let step = series.to_move()?.computer.and(self.records().step_in(series))?;
                Some(Task::Move { position: series.position(), step, seed: self.move_seed() })
            }
            (Screen::Review(review), _) => review.task(),
            (Screen::Study(board), _) => board.task(),
            (Screen::Practice(_), _) => Some(self.puzzle_task()),
            _ => None,
        }
    }

    pub(super) fn take_answer(&mut self, ticket: Ticket, answer: TaskAnswer) -> Applied {
        if ticket != self.thinking.ticket || !self.task().is_some_and(|task| answer.fits(&task)) {
            return Err(Refusal::Stale);
        }
        match (answer, self.screens.top_mut()) {
            (TaskAnswer::Move(cell), Some(Screen::Game(_))) => return self.play(cell),
            (TaskAnswer::Move(cell), _) => return self.exercise_mut()?.take_move(cell),
            (TaskAnswer::Hint(hint), _) => return self.show_hint(hint),
            (TaskAnswer::Puzzle(puzzle), _) => return self.take_puzzle(puzzle),
            (TaskAnswer::Appraisal(appraisal), Some(Screen::Review(review))) => {
                review.take_appraisal(appraisal)
            }
            (TaskAnswer::Correction(correction), Some(Screen::Review(review))) => {
                review.take_correction(correction)
            }
            (TaskAnswer::Advice(advice), Some(Screen::Review(review))) => {
                review.take_advice(advice)
            }
            (TaskAnswer::Advice(advice), _) => self.study_mut()?.take_advice(advice),
            (TaskAnswer::Win(moves), _) => self.study_mut()?.take_win(&moves),
            (TaskAnswer::Key(key), _) => self.exercise_mut()?.take_key(key),
            (TaskAnswer::Punishment(punishment), _) => {
                self.exercise_mut()?.take_punishment(punishment)
            }
            (TaskAnswer::MissedGoal(goal), _) => self.take_missed_goal(goal),
            _ => return Err(Refusal::Stale),
        }
        Ok(Cue::Quiet)
    }

    /// The random seed for the next move. Each move has its own seed, so a cancelled search changes
    /// no later choice.
    pub(super) fn move_seed(&self) -> u64 {
        // A large odd multiplier, so that sessions with seeds 1 and 2 don't share move seeds.
        const SPREAD: u64 = 0x2545_f491_4f6c_dd1d;
        let move_number =
            (self.thinking.rounds_begun << 8) + self.series().round.played().len() as u64;
        self.thinking.seed.wrapping_add(move_number.wrapping_mul(SPREAD))
    }

    /// Queues a move that a person is about to make against the computer, to check it for a miss.
    pub(super) fn examine_later(&mut self, played: Cell) {
        let series = self.series();
        let mut round = Round::new(series.game(), false);
        if series.lineup.level().is_some()
            && series.round.played().iter().all(|&cell| round.play(cell).is_ok())
        {
            self.progress.unexamined.push_back(Unexamined {
                who: series.lineup.first(),
                round,
                played,
            });
        }
    }

    fn examination(&self) -> Option<Task> {
        let Unexamined { round, played, .. } = self.progress.unexamined.front()?;
        Some(Task::Examine { position: round.position(), played: *played })
    }

    fn take_missed_goal(&mut self, goal: Option<ExerciseGoal>) {
        if let Some((Unexamined { who, round, .. }, goal)) =
            self.progress.unexamined.pop_front().zip(goal)
        {
            self.records_mut().add_miss(&who, &round, goal);
        }
    }
}
