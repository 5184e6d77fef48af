//! Parses and checks lessons. They are defined in `ui/`, and the view passes them to the session.

use crate::coach::{AnswerKey, ExerciseGoal, ParseGoalError, quickest_win, tactics};
use crate::games::{
    BadMove, Cancel, Cancelled, Cell, IllegalMove, ParseGameError, Position, Round, Thinker,
};

/// A few exercises that teach one thing. It has at least one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    id: String,
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub position: Position,
    pub goal: ExerciseGoal,
}

/// An error in a lesson's definition. It is reported to the lesson's author, never to players.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LessonError {
    #[error("a lesson needs an id and at least one step")]
    Empty,
    /// Steps count from 1.
    #[error("step {0}: {1}")]
    Step(usize, StepError),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum StepError {
    #[error("that is not a game: {0}")]
    Game(#[from] ParseGameError),
    #[error(transparent)]
    Moves(#[from] BadMove),
    #[error(transparent)]
    Move(#[from] IllegalMove),
    #[error(transparent)]
    ExerciseGoal(#[from] ParseGoalError),
    #[error("no move meets the goal")]
    NoRightMove,
    #[error("every move meets the goal")]
    NoWrongMove,
    #[error("the round can be won in {0}, which is better than the goal")]
    QuickerWin(u8),
    #[error("{0} meets the goal, but gives away a win or a tie")]
    BadAdvice(Cell),
    #[error("no move allows a fork")]
    NoFork,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Lesson {
    /// Parses a lesson. Each step is a game, the moves so far and a goal, such as
    /// `["3x3", "a1 a2 b1 b2", "win-in-1"]`. The `id` identifies the lesson in saves.
    pub fn read(
        id: &str,
        steps: impl IntoIterator<Item = [impl AsRef<str>; 3]>,
    ) -> Result<Self, LessonError> {
        let read = |(texts, number): ([_; 3], usize)| {
            Step::read(texts.each_ref().map(AsRef::as_ref))
                .map_err(|why| LessonError::Step(number, why))
        };
        let steps: Vec<Step> = steps.into_iter().zip(1..).map(read).collect::<Result<_, _>>()?;
        if id.is_empty() || steps.is_empty() {
            return Err(LessonError::Empty);
        }
        Ok(Self { id: id.to_owned(), steps })
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Checks that each step has both a correct and a wrong move, and that it teaches a good move.
    /// This can take seconds, so it is meant for tests.
    pub fn check(&self) -> Result<(), LessonError> {
        let mut thinker = Thinker::default();
        self.steps.iter().zip(1..).try_for_each(|(step, number)| {
            step.check(&mut thinker).map_err(|why| LessonError::Step(number, why))
        })
    }
}

impl Step {
    fn read([game, moves, goal]: [&str; 3]) -> Result<Self, StepError> {
        let position = Round::read(game.parse()?, moves)?.position();
        if position.ending().is_some() {
            return Err(IllegalMove::RoundOver.into());
        }
        Ok(Self { position, goal: goal.trim().parse()? })
    }

    fn check(self, thinker: &mut Thinker) -> Result<(), StepError> {
        let (Self { position, goal }, cancel) = (self, &Cancel::default());
        let key = AnswerKey::of(thinker, position, goal, cancel)?.ok_or(StepError::NoRightMove)?;
        if key.right_moves().eq(position.legal_moves()) {
            return Err(StepError::NoWrongMove);
        }
        let too_quick = if let ExerciseGoal::WinIn(moves) = goal { moves - 1 } else { 1 };
        if let Some(moves) = quickest_win(thinker, position, too_quick, cancel)? {
            return Err(StepError::QuickerWin(moves));
        }
        let can_fork = |next| tactics::moves(next).any(|(_, then)| tactics::is_forked(then));
        if goal == ExerciseGoal::StopFork
            && !tactics::moves(position).any(|(_, next)| can_fork(next))
        {
            return Err(StepError::NoFork);
        }
        let before = thinker.verdict(&position, cancel)?;
        for cell in key.right_moves() {
            let after = thinker.verdict(&position.after(cell)?, cancel)?.flipped();
            if before.given_away(after).is_some_and(|mistake| mistake.is_proved) {
                return Err(StepError::BadAdvice(cell));
            }
        }
        Ok(())
    }
}
