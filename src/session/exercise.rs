//! The state machine for an exercise, in which the player has to find a move. Try again, lessons,
//! puzzles and misses (the player's past mistakes) all use it.
//!
//! ```text
//! Preparing -> Asking <-> Wrong
//!     ^          |-> Solved -> PlayingOn
//!     |          v
//!     +----- Defending      (a win in several moves)
//! ```

use super::{Applied, Cue, Effort, Refusal, Task};
use crate::coach::{AnswerKey, ExerciseGoal, Grade, Guess, Nudge, Punishment, tactics};
use crate::games::{Cell, Mark, Position, Step, Stroke};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseAction {
    /// Reveals the next hint: first the kind of move, then its row or column, then the answer.
    Help,
    /// Plays the rest of the round against the computer, for no score.
    PlayOn,
    /// Opens the next exercise of a topic in Learn, or returns to Learn after the last one.
    Next,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The computer is computing the answer key.
    Preparing,
    Asking,
    /// The player guessed wrong, and the guess is not played. The `Punishment` shows how the
    /// opponent would reply. It is `None` until it is computed, or if the guess would end the
    /// round.
    Wrong(Guess, Option<Punishment>),
    /// The player made a correct move, and the computer is choosing its reply.
    Defending,
    Solved(Guess),
    PlayingOn,
    /// No move meets the goal. Only a faulty lesson or an edited save can cause this.
    Impossible,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Help {
    None,
    Nudge,
    Area,
    Answer,
}

/// The row or column that contains the answer, which is given as a hint. Indices start at 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Row(u8),
    Column(u8),
}

impl Area {
    /// Returns the row or the column of `answer`, whichever has more legal moves.
    pub(super) fn around(answer: Cell, position: Position) -> Self {
        let (row, column) = (Self::Row(answer.row()), Self::Column(answer.column()));
        let choices =
            |area: Self| position.legal_moves().filter(|&cell| area.contains(cell)).count();
        if choices(column) > choices(row) { column } else { row }
    }

    pub fn contains(self, cell: Cell) -> bool {
        self == Self::Row(cell.row()) || self == Self::Column(cell.column())
    }
}

/// A position in which the player has to reach a goal. The exercise has its own copy of the
/// position, so it can't affect the match or its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    position: Position,
    /// The last move, and the position that it was made in.
    last_move: Option<(Position, Cell)>,
    player: Mark,
    goal: ExerciseGoal,
    /// The answer key for the move that the player has to find now, if there is one.
    key: Option<AnswerKey>,
    help: Help,
    stage: Stage,
    effort: Effort,
    /// The computer's step if the player chooses to play on.
    step: Step,
}

impl Exercise {
    pub(super) fn new(position: Position, goal: ExerciseGoal, key: Option<AnswerKey>) -> Self {
        Self {
            position,
            last_move: None,
            player: position.to_move(),
            goal,
            stage: if key.is_some() { Stage::Asking } else { Stage::Preparing },
            key,
            help: Help::None,
            effort: Effort::Unaided,
            step: Step::HIGHEST,
        }
    }

    pub(super) fn against(self, step: Step) -> Self {
        Self { step, ..self }
    }

    /// The rest of a round, with nothing to find. Either player may be next to move.
    pub(super) fn playing_on(position: Position, player: Mark, step: Step) -> Self {
        let exercise = Self::new(position, ExerciseGoal::Best, None);
        Self { player, step, stage: Stage::PlayingOn, ..exercise }
    }

    /// Restores the `effort` (how much help was needed) of an earlier, unfinished attempt.
    pub(super) fn having_cost(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.last_move.map(|(_, cell)| cell)
    }

    pub fn player(&self) -> Mark {
        self.player
    }

    /// Returns the remaining goal. After a correct move, a win in three becomes a win in two.
    pub fn goal(&self) -> ExerciseGoal {
        self.goal
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub(super) fn effort(&self) -> Effort {
        self.effort
    }

    /// Returns the kind of move that the answer is, once the player has asked for that hint.
    pub fn nudge(&self) -> Option<Nudge> {
        Some(Nudge::of(self.position, self.answer_with(Help::Nudge)?))
    }

    pub fn area(&self) -> Option<Area> {
        Some(Area::around(self.answer_with(Help::Area)?, self.position))
    }

    pub fn answer(&self) -> Option<Cell> {
        self.answer_with(Help::Answer)
    }

    fn answer_with(&self, help: Help) -> Option<Cell> {
        self.key.as_ref().filter(|_| self.help >= help).map(|key| key.answer)
    }

    /// Returns the lines to draw on the board to explain a punishment, a correct move or the
    /// answer.
    pub fn lines(&self) -> Vec<Stroke> {
        let shown = match &self.stage {
            Stage::Wrong(_, Some(punishment)) => return punishment.lines.clone(),
            Stage::Asking => self.answer().map(|answer| (self.position, answer)),
            Stage::Defending | Stage::Solved(_) if self.goes_on() => self.last_move,
            _ => None,
        };
        shown.map(|(position, cell)| tactics::point_of(position, cell)).unwrap_or_default()
    }

    pub fn can_help(&self) -> bool {
        self.key.is_some() && self.help < Help::Answer
    }

    pub fn can_play_on(&self) -> bool {
        matches!(self.stage, Stage::Solved(_)) && self.goes_on()
    }

    /// Whether there is nothing left to find.
    pub(super) fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Solved(_) | Stage::PlayingOn | Stage::Impossible)
    }

    fn goes_on(&self) -> bool {
        self.position.ending().is_none()
    }

    pub(super) fn apply(&mut self, action: ExerciseAction) -> Applied {
        self.stage = match action {
            ExerciseAction::Help if self.can_help() => {
                let (help, effort) = match self.help {
                    Help::None => (Help::Nudge, Effort::Aided),
                    Help::Nudge => (Help::Area, Effort::Aided),
                    Help::Area | Help::Answer => (Help::Answer, Effort::Defeated),
                };
                (self.help, self.effort) = (help, self.effort.max(effort));
                Stage::Asking
            }
            ExerciseAction::PlayOn if self.can_play_on() => Stage::PlayingOn,
            _ => return Err(Refusal::NotNow),
        };
        Ok(Cue::Quiet)
    }

    pub(super) fn pick(&mut self, cell: Cell) -> Applied {
        let is_playing = self.stage == Stage::PlayingOn && self.position.to_move() == self.player;
        Refusal::unless(is_playing || self.key.is_some())?;
        if let Err(why) = self.position.after(cell) {
            return Cue::of_illegal(why);
        }
        match self.key.as_ref().and_then(|key| key.grade(cell)) {
            Some(guess) => self.guess(guess),
            None => self.play(cell),
        }
    }

    fn guess(&mut self, guess: Guess) -> Applied {
        if guess.grade != Grade::Best {
            self.effort = self.effort.max(Effort::Aided);
            self.stage = Stage::Wrong(guess, None);
            return Ok(Cue::Guessed(guess.grade));
        }
        self.play(guess.cell)?;
        (self.key, self.help) = (None, Help::None);
        if let ExerciseGoal::WinIn(moves @ 2..) = self.goal
            && self.goes_on()
        {
            (self.goal, self.stage) = (ExerciseGoal::WinIn(moves - 1), Stage::Defending);
            return Ok(Cue::Guessed(guess.grade));
        }
        self.stage = Stage::Solved(guess);
        Ok(Cue::Solved)
    }

    fn play(&mut self, cell: Cell) -> Applied {
        let before = self.position;
        self.position.play(cell)?;
        self.last_move = Some((before, cell));
        Ok(match self.position.ending().map(|ending| ending.winner()) {
            None => Cue::Played(before.to_move()),
            Some(None) => Cue::Tied,
            Some(Some(winner)) if winner == self.player => Cue::Won,
            Some(Some(_)) => Cue::Lost,
        })
    }

    pub(super) fn task(&self, seed: u64) -> Option<Task> {
        let Self { position, goal, step, .. } = *self;
        match (&self.stage, goal) {
            (Stage::Preparing, _) => Some(Task::Key(position, goal)),
            (Stage::Wrong(guess, None), _) => position
                .after(guess.cell)
                .ok()
                .filter(|next| next.ending().is_none())
                .map(Task::Punish),
            (Stage::Defending, ExerciseGoal::WinIn(moves)) => {
                Some(Task::Defend { position, moves })
            }
            (Stage::PlayingOn, _) if self.goes_on() && position.to_move() != self.player => {
                Some(Task::Move { position, step, seed })
            }
            _ => None,
        }
    }

    pub(super) fn take_key(&mut self, key: Option<AnswerKey>) {
        self.stage = if key.is_some() { Stage::Asking } else { Stage::Impossible };
        self.key = key;
    }

    pub(super) fn take_punishment(&mut self, punishment: Punishment) {
        if let Stage::Wrong(_, awaited) = &mut self.stage {
            *awaited = Some(punishment);
        }
    }

    pub(super) fn take_move(&mut self, cell: Cell) -> Applied {
        let cue = self.play(cell)?;
        if self.stage == Stage::Defending {
            self.stage = Stage::Preparing;
        }
        Ok(cue)
    }
}
