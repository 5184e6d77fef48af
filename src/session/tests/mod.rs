mod coaching;
mod invariants;
mod keeping;
mod playing;

use super::*;
use crate::computer::{Cancel, Level, Solver};
use crate::game::notation::{cell, cells};
use crate::game::{Mark, MoveError};

impl Session {
    fn fresh() -> Self {
        Self::new(Progress::default(), Settings::default(), 1)
    }

    fn started(choices: impl IntoIterator<Item = Choice>) -> Self {
        let mut session = Self::fresh();
        session.does(choices.into_iter().map(Action::Choose)).does([Action::Start]);
        session
    }

    fn between_friends(moves: &str) -> Self {
        let mut session = Self::started([Choice::Mode(Mode::TwoPlayers)]);
        session.plays(moves);
        session
    }

    #[track_caller]
    fn does(&mut self, actions: impl IntoIterator<Item = Action>) -> &mut Self {
        for action in actions {
            assert_eq!(self.apply(action.clone()), Ok(()), "{action:?}");
        }
        self
    }

    /// Plays for whichever side is to move, the computer's included.
    #[track_caller]
    fn plays(&mut self, moves: &str) -> &mut Self {
        for cell in cells(moves) {
            self.does([match self.question() {
                Some(question) => Action::Answer(question.ticket, Answer::Move(cell)),
                None => Action::Play(cell),
            }]);
        }
        self
    }

    #[track_caller]
    fn refuses(&mut self, action: Action) -> Refusal {
        let before = self.clone();
        let refusal = self.apply(action).unwrap_err();
        assert_eq!(*self, before);
        refusal
    }

    /// What the worker would send back.
    fn reply(&self) -> Option<Action> {
        let Question { ticket, task } = self.question()?;
        Some(Action::Answer(ticket, task.answer(&mut Solver::new(), &Cancel::default())?))
    }

    fn thinks(&mut self) -> &mut Self {
        while let Some(reply) = self.reply() {
            self.does([reply]);
        }
        self
    }

    fn sets(&mut self, setting: Setting) -> &mut Self {
        self.does([
            Action::Menu,
            Action::OpenSettings,
            Action::Set(setting),
            Action::Back,
            Action::Continue,
        ])
    }

    fn points(&self) -> [u32; 3] {
        let score = self.series().score();
        [score.of(Seat::First), score.of(Seat::Second), score.ties]
    }

    fn move_count(&self) -> usize {
        self.series().round.played().len()
    }
}

const X_WINS: &str = "1 4 2 5 3";
const O_WINS: &str = "1 4 2 5 9 6";
const EARLY_TIE: &str = "1 2 3 7 8 9";

fn rename(seat: Seat, name: &str) -> Action {
    Action::Rename(seat, Name::new(name))
}
