//! Looking back over a finished round, one move at a time.

use super::{Lineup, Refusal, Series, Task};
use crate::computer::Value;
use crate::computer::coach::{Hint, Study};
use crate::game::{Board, Cell, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    /// Looks at the move with this index.
    GoTo(usize),
    TryAgain,
    Guess(Cell),
    ShowAnswer,
}

/// How far "Try again" has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Looking,
    Guessed(Cell, Verdict),
}

/// How a guess compares with the mistake that it replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    NoBetter,
    /// It ties where the mistake lost, but a win was there.
    Better,
    Best,
}

/// A copy of the round, so nothing done here can reach the score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    lineup: Lineup,
    moves: Vec<Cell>,
    /// The position before each move, then the last one.
    boards: Vec<Board>,
    /// The value of each of `boards` for its player to move; empty until worked out.
    standings: Vec<Value>,
    /// The choices at each move, worked out when it is first looked at.
    studies: Vec<Option<Study>>,
    step: usize,
    attempt: Option<Attempt>,
}

impl Review {
    pub(super) fn of(series: &Series) -> Self {
        let moves = series.round.played().to_vec();
        Self {
            lineup: series.lineup.clone(),
            boards: series.round.boards().collect(),
            standings: Vec::new(),
            studies: vec![None; moves.len()],
            moves,
            step: 0,
            attempt: None,
        }
    }

    pub fn is_ready(&self) -> bool {
        !self.standings.is_empty()
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The index of the move being looked at.
    pub fn step(&self) -> usize {
        self.step
    }

    pub fn attempt(&self) -> Option<Attempt> {
        self.attempt
    }

    /// The position in which the move at `step` was made.
    pub fn board_before(&self, step: usize) -> Board {
        self.boards[step]
    }

    /// What the player could have done at the move being looked at.
    pub fn study(&self) -> Option<&Study> {
        self.studies[self.step].as_ref()
    }

    /// Who would win with best play after that many moves; `None` if it would be a tie.
    pub fn favourite_after(&self, moves: usize) -> Option<Mark> {
        let to_move = self.boards[moves].to_move();
        match self.standings.get(moves)? {
            Value::Win => Some(to_move),
            Value::Draw => None,
            Value::Loss => Some(to_move.other()),
        }
    }

    /// The win or tie that the move at `step` gave away, if it did.
    pub fn given_away(&self, step: usize) -> Option<Value> {
        let (before, after) = self.values_around(step)?;
        (after < before).then_some(before)
    }

    pub fn first_human_mistake(&self) -> Option<usize> {
        let by_human =
            |step| self.lineup.player_of(self.board_before(step).to_move()).computer.is_none();
        (0..self.moves.len()).find(|&step| by_human(step) && self.given_away(step).is_some())
    }

    /// The better move, if the one being looked at is a mistake.
    pub fn missed(&self) -> Option<&Hint> {
        self.given_away(self.step).and(self.study()?.hint.as_ref())
    }

    /// The mover's prospects before and after the move at `step`.
    fn values_around(&self, step: usize) -> Option<(Value, Value)> {
        Some((*self.standings.get(step)?, self.standings.get(step + 1)?.flipped()))
    }

    pub(super) fn apply(&mut self, action: ReviewAction) -> Result<(), Refusal> {
        self.attempt = match action {
            ReviewAction::GoTo(step) if self.is_ready() && step < self.moves.len() => {
                self.step = step;
                None
            }
            ReviewAction::TryAgain if self.missed().is_some() => Some(Attempt::Looking),
            ReviewAction::Guess(cell) if self.attempt.is_some() => {
                self.board_before(self.step).play(cell)?;
                Some(Attempt::Guessed(cell, self.judge(cell).ok_or(Refusal::NotNow)?))
            }
            ReviewAction::ShowAnswer if self.attempt.is_some() => None,
            _ => return Err(Refusal::NotNow),
        };
        Ok(())
    }

    fn judge(&self, guess: Cell) -> Option<Verdict> {
        let (best, played) = self.values_around(self.step)?;
        let &(_, value) = self.study()?.values.iter().find(|(cell, _)| *cell == guess)?;
        Some(match value {
            _ if value == best => Verdict::Best,
            _ if value > played => Verdict::Better,
            _ => Verdict::NoBetter,
        })
    }

    pub(super) fn task(&self) -> Option<Task> {
        if self.is_ready() {
            self.study().is_none().then(|| Task::Study(self.board_before(self.step)))
        } else {
            Some(Task::Standings(self.boards.clone()))
        }
    }

    pub(super) fn take_standings(&mut self, standings: Vec<Value>) {
        self.standings = standings;
        self.step = self.first_human_mistake().unwrap_or(0);
    }

    pub(super) fn take_study(&mut self, study: Study) {
        self.studies[self.step] = Some(study);
    }
}
