//! What the session needs the computer to work out, and what it does with each answer.

use super::{
    Applied, Cue, Mode, Overlay, Question, Refusal, Screen, Session, Task, TaskAnswer, Ticket,
    Unexamined,
};
use crate::coach::ExerciseGoal;
use crate::games::{Cell, Round};

impl Session {
    /// What the computer should think about: what the screen awaits, or else a move to examine.
    pub fn work(&self) -> Option<Question> {
        Some(Question { ticket: self.ticket, task: self.task()? })
    }

    pub(super) fn task(&self) -> Option<Task> {
        self.awaited().or_else(|| self.examination())
    }

    pub(super) fn awaited(&self) -> Option<Task> {
        let series = self.series();
        match (&self.screen, self.exercise()) {
            // The computer must not move while a dialog asks about the position.
            _ if self.dialog.is_some() => None,
            (_, Some(exercise)) => exercise.task(self.move_seed()),
            (Screen::Game(Overlay::HintWanted), _) => {
                Some(Task::Hint(series.position(), self.promises.moves_left(&series.round)))
            }
            (Screen::Game(_), _) => {
                let level = series.to_move()?.computer?;
                Some(Task::Move { position: series.position(), level, seed: self.move_seed() })
            }
            (Screen::Review(review), _) => review.task(),
            (Screen::Practice(_), _) => Some(self.puzzle_task()),
            _ => None,
        }
    }

    pub(super) fn take_answer(&mut self, ticket: Ticket, answer: TaskAnswer) -> Applied {
        if ticket != self.ticket || !self.task().is_some_and(|task| answer.fits(&task)) {
            return Err(Refusal::Stale);
        }
        match (answer, &mut self.screen) {
            (TaskAnswer::Move(cell), Screen::Game(_)) => return self.play(cell),
            (TaskAnswer::Move(cell), _) => return self.exercise_mut()?.take_move(cell),
            (TaskAnswer::Hint(hint), _) => return self.show_hint(hint),
            (TaskAnswer::Puzzle(puzzle), _) => return self.take_puzzle(puzzle),
            (TaskAnswer::Appraisal(appraisal), Screen::Review(review)) => {
                review.take_appraisal(appraisal)
            }
            (TaskAnswer::Explanation(explanation), Screen::Review(review)) => {
                review.take_explanation(explanation)
            }
            (TaskAnswer::Key(key), _) => self.exercise_mut()?.take_key(key),
            (TaskAnswer::Punishment(punishment), _) => {
                self.exercise_mut()?.take_punishment(punishment)
            }
            (TaskAnswer::MissedGoal(goal), _) => self.take_missed_goal(goal),
            _ => return Err(Refusal::Stale),
        }
        Ok(Cue::Quiet)
    }

    /// Each move has a seed of its own, so thinking that was cancelled changes no later choice.
    pub(super) fn move_seed(&self) -> u64 {
        // Large, so that sessions with nearby seeds share no seeds of moves.
        const SPREAD: u64 = 0x2545_f491_4f6c_dd1d;
        let move_number = (self.rounds_begun << 8) + self.series().round.played().len() as u64;
        self.seed.wrapping_add(move_number.wrapping_mul(SPREAD))
    }

    /// Queues the move in `cell`, which a person is about to make in the match.
    pub(super) fn examine_later(&mut self, played: Cell) {
        let series = self.series();
        let mut round = Round::new(series.game(), false);
        if series.lineup.mode == Mode::AgainstComputer
            && series.round.played().iter().all(|&cell| round.play(cell).is_ok())
        {
            self.progress.unexamined.push_back(Unexamined {
                who: self.challenger(),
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
