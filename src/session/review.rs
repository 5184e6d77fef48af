//! Looking back over a finished round, one move at a time.

use super::{Applied, Cue, Exercise, Lineup, Player, Refusal, Screen, Session, Task};
use crate::coach::{Appraisal, Correction, Explanation, Punishment, Slip, Upshot, tactics};
use crate::games::{Cell, Hint, Level, Mark, Mistake, Position, Round, Stroke, Value, Verdict};
use crate::records::winner_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    /// Selects the move with this index.
    GoTo(usize),
    TryAgain,
    /// Ends the retry exercise, and shows the better move.
    ShowAnswer,
    ShowValues(bool),
}

/// How a round would end with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// `None` means a tie if the forecast is proved, and no clear leader if it is an estimate.
    pub winner: Option<Mark>,
    /// If this is false, the forecast is an estimate.
    pub is_proved: bool,
}

impl Forecast {
    /// Converts a `verdict` that is from the point of view of `mark`.
    fn of(verdict: Verdict, mark: Mark) -> Self {
        let winner = match verdict.leaning() {
            Value::Win => Some(mark),
            Value::Draw => None,
            Value::Loss => Some(mark.other()),
        };
        Self { winner, is_proved: verdict.proved().is_some() }
    }
}

/// The move to praise when a person has won without making a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Praise {
    /// The index of the winning move: the winner's fork (a double threat) if there was one, and
    /// otherwise the move that completed the line.
    pub step: usize,
    pub is_fork: bool,
}

/// A review holds a copy of the round, so nothing that is done in it can change the score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    lineup: Lineup,
    round: Round,
    resigned: Option<Mark>,
    /// Whether to show the final position and the result, as a shared round does when it opens.
    shows_result: bool,
    /// The position before each move, followed by the final position.
    positions: Vec<Position>,
    appraisal: Option<Appraisal>,
    /// An explanation for each move, computed when the move is first selected.
    explanations: Vec<Option<Explanation>>,
    step: usize,
    shows_values: bool,
    /// Whether the user has retried the selected move. Until then the better move may be hidden.
    shows_answer: bool,
}

impl Review {
    pub(super) fn of(lineup: Lineup, round: &Round, resigned: Option<Mark>) -> Box<Self> {
        Box::new(Self {
            lineup,
            round: round.clone(),
            resigned,
            shows_result: false,
            positions: round.positions().collect(),
            appraisal: None,
            explanations: vec![None; round.played().len()],
            step: 0,
            shows_values: false,
            shows_answer: false,
        })
    }

    pub(super) fn opening_on_result(mut self: Box<Self>) -> Box<Self> {
        (self.shows_result, self.step) = (true, self.moves().len().saturating_sub(1));
        self
    }

    pub fn shows_result(&self) -> bool {
        self.shows_result
    }

    /// The mark of the player who resigned, if one did.
    pub fn resigned(&self) -> Option<Mark> {
        self.resigned
    }

    pub fn winner(&self) -> Option<Player<'_>> {
        Some(self.lineup.player_of(winner_of(&self.round, self.resigned)?))
    }

    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn is_ready(&self) -> bool {
        self.appraisal.is_some()
    }

    /// Whether every position has a proof. If not, the review may overlook a mistake.
    pub fn is_exact(&self) -> bool {
        let mut standings = self.appraisal.iter().flat_map(|appraisal| &appraisal.standings);
        standings.all(|verdict| verdict.proved().is_some())
    }

    pub fn moves(&self) -> &[Cell] {
        self.round.played()
    }

    /// The index of the selected move. Throughout this file, a `step` is the index of a move.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The position in which the move at `step` was made.
    pub fn position_before(&self, step: usize) -> Position {
        self.positions[step]
    }

    /// How the round would have ended with best play after its first `moves` moves.
    pub fn forecast_after(&self, moves: usize) -> Option<Forecast> {
        let verdict = *self.appraisal.as_ref()?.standings.get(moves)?;
        Some(Forecast::of(verdict, self.positions[moves].to_move()))
    }

    /// The score that `mark` could expect after the first `moves` moves, where a win is 100.
    pub fn score_after(&self, moves: usize, mark: Mark) -> Option<u8> {
        let verdict = *self.appraisal.as_ref()?.standings.get(moves)?;
        Some(
            if self.positions[moves].to_move() == mark { verdict } else { verdict.flipped() }
                .score(),
        )
    }

    /// The win or tie that the move at `step` gave away, assuming best play, if any.
    pub fn mistake(&self, step: usize) -> Option<Mistake> {
        let standings = &self.appraisal.as_ref()?.standings;
        standings.get(step)?.given_away(standings.get(step + 1)?.flipped())
    }

    /// The fault in the move at `step`, whether a person or the computer made the move.
    pub fn slip(&self, step: usize) -> Option<Slip> {
        *self.appraisal.as_ref()?.slips.get(step)?
    }

    /// Whether the move at `step` was a mistake by a human player.
    pub fn is_flagged(&self, step: usize) -> bool {
        self.slip(step).is_some() && self.mover(step).computer.is_none()
    }

    /// Returns the indices of the moves that were mistakes by a human player. Mistakes that can be
    /// seen without looking ahead come first.
    pub fn flagged(&self) -> Vec<usize> {
        let mut steps: Vec<_> = (0..self.moves().len()).filter(|&at| self.is_flagged(at)).collect();
        steps.sort_by_key(|&step| !self.slip(step).is_some_and(Slip::is_plain));
        steps
    }

    /// The index of the move that lost the round. The loser was losing in every later position.
    pub fn lost_at(&self) -> Option<usize> {
        self.last_step_before(|_| true).filter(|&step| self.mistake(step).is_some())
    }

    /// The index of the turning point, in a game that is not solved. This is the move after which
    /// the winner stayed ahead. If the winner led from the start, it is the move after which the
    /// win was proved. In a tie, it is the move that changed the estimate the most.
    pub fn turned_at(&self) -> Option<usize> {
        let swing = |&step: &usize| {
            Some(self.score_after(step, Mark::X)?.abs_diff(self.score_after(step + 1, Mark::X)?))
        };
        let greatest = || (0..self.moves().len()).max_by_key(swing);
        let is_estimated = self.is_ready() && !self.round.game().is_solved();
        let turn = self.last_step_before(|_| true).or(self.last_step_before(|it| it.is_proved));
        turn.or_else(greatest).filter(|_| is_estimated)
    }

    /// The index of the move after which every forecast names the winner and satisfies `firm`.
    fn last_step_before(&self, firm: fn(Forecast) -> bool) -> Option<usize> {
        let winner = self.positions.last()?.ending()?.winner()?;
        let is_open = |&step: &usize| {
            self.forecast_after(step).is_some_and(|it| it.winner != Some(winner) || !firm(it))
        };
        (0..self.moves().len()).rfind(is_open)
    }

    pub fn praise(&self) -> Option<Praise> {
        let fork = self.appraisal.as_ref()?.fork;
        let winner = self.lineup.player_of(self.positions.last()?.ending()?.winner()?);
        let has_slipped = self.flagged().into_iter().any(|step| self.mover(step) == winner);
        let step = fork.unwrap_or(self.moves().len() - 1);
        let praise = Praise { step, is_fork: fork.is_some() };
        (winner.computer.is_none() && !has_slipped).then_some(praise)
    }

    /// The lines that the move at `step` finished or threatened.
    pub fn lines_made(&self, step: usize) -> Vec<Stroke> {
        tactics::lines_made(self.positions[step], self.moves()[step])
    }

    /// Where the player should have played, and why, if the selected move is a mistake.
    pub fn better(&self) -> Option<&Hint> {
        Some(&self.correction()?.better)
    }

    /// How the opponent can exploit the selected move, if that move is a mistake.
    pub fn punishment(&self) -> Option<&Punishment> {
        self.correction()?.punishment.as_ref()
    }

    /// The punishment to show, or `None` if the better move is shown instead. The better move is
    /// shown if the user has asked for the answer, if it would have won, or if the punishment is
    /// not proved.
    pub fn punishment_shown(&self) -> Option<&Punishment> {
        let better_says_more =
            self.shows_answer || self.slip(self.step).is_some_and(Slip::lost_a_win);
        let is_proved = |punishment: &&Punishment| {
            matches!(punishment.upshot, Upshot::Line | Upshot::Fork | Upshot::WinsLater)
        };
        self.punishment().filter(is_proved).filter(|_| !better_says_more)
    }

    pub fn shows_values(&self) -> bool {
        self.shows_values
    }

    /// The forecast for each legal move in the position before the selected move. The list is empty
    /// while values are hidden.
    pub fn values(&self) -> Vec<(Cell, Forecast)> {
        let mover = self.mover(self.step).mark;
        let shown = self.explanation().filter(|_| self.shows_values());
        let moves = shown.into_iter().flat_map(|explanation| &explanation.study.moves);
        moves.map(|&(cell, verdict)| (cell, Forecast::of(verdict, mover))).collect()
    }

    fn mover(&self, step: usize) -> Player<'_> {
        self.lineup.player_of(self.positions[step].to_move())
    }

    fn explanation(&self) -> Option<&Explanation> {
        self.explanations.get(self.step)?.as_ref()
    }

    fn correction(&self) -> Option<&Correction> {
        self.explanation()?.correction.as_ref().filter(|_| !self.shows_result)
    }

    fn apply(&mut self, action: ReviewAction) -> Applied {
        Refusal::unless(self.is_ready())?;
        match action {
            ReviewAction::GoTo(step) if step < self.moves().len() => {
                (self.step, self.shows_answer) = (step, false);
            }
            ReviewAction::ShowValues(on) => self.shows_values = on,
            _ => return Err(Refusal::NotNow),
        }
        self.shows_result = false;
        Ok(Cue::Quiet)
    }

    /// Builds the exercise that retries the selected move. If the user plays on, the computer
    /// replies at the match's level, or at Perfect if two people played the round.
    fn second_try(&self) -> Option<Exercise> {
        let (goal, key) = (self.slip(self.step)?.goal(), self.correction()?.key.clone());
        let level = self.lineup.level().unwrap_or(Level::Perfect);
        Some(Exercise::new(self.positions[self.step], goal, Some(key)).against(level))
    }

    pub(super) fn task(&self) -> Option<Task> {
        if !self.is_ready() {
            return Some(Task::Appraise(self.round.clone()));
        }
        let (position, played) = (self.positions[self.step], *self.moves().get(self.step)?);
        self.explanation().is_none().then(|| Task::Explain {
            position,
            played,
            slip: self.slip(self.step),
        })
    }

    pub(super) fn take_appraisal(&mut self, appraisal: Appraisal) {
        self.appraisal = Some(appraisal);
        if self.shows_result {
            return;
        }
        let praised = self.praise().map(|praise| praise.step);
        let lost_at = self.lost_at().filter(|&step| self.is_flagged(step));
        let first_slip = self.flagged().first().copied();
        self.step = self.turned_at().or(lost_at).or(first_slip).or(praised).unwrap_or(0);
    }

    pub(super) fn take_explanation(&mut self, explanation: Explanation) {
        self.explanations[self.step] = Some(explanation);
    }
}

impl Session {
    pub(super) fn in_review(&mut self, action: ReviewAction) -> Applied {
        let review = self.review_mut()?;
        if action != ReviewAction::TryAgain {
            return review.apply(action);
        }
        let exercise = review.second_try().ok_or(Refusal::NotNow)?;
        // The values would give the answer away.
        review.shows_values = false;
        self.open(Screen::Retry(Box::new(exercise)))
    }

    pub(super) fn end_retry(&mut self) -> Applied {
        self.close()?;
        self.review_mut()?.shows_answer = true;
        Ok(Cue::Quiet)
    }

    fn review_mut(&mut self) -> Result<&mut Review, Refusal> {
        match self.screens.top_mut() {
            Some(Screen::Review(review)) => Ok(review),
            _ => Err(Refusal::NotNow),
        }
    }
}
