//! Looking back over a finished round, one move at a time.

use super::{Applied, Cue, Exercise, Lineup, Player, Refusal, Screen, Seat, Task};
use crate::coach::{Appraisal, Correction, Explanation, Punishment, Slip, Upshot, tactics};
use crate::games::{Cell, Hint, Level, Mark, Mistake, Position, Round, Stroke, Value, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    /// Looks at the move with this index.
    GoTo(usize),
    TryAgain,
    /// Gives up trying again.
    ShowAnswer,
    ShowValues(bool),
}

/// How a round would end with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// `None` for a tie, or without a proof, for a round that is still open.
    pub winner: Option<Mark>,
    /// If not, it is only likely.
    pub is_proved: bool,
}

impl Forecast {
    /// What follows from `verdict`, which says how `mark` stands.
    fn of(verdict: Verdict, mark: Mark) -> Self {
        let winner = match verdict.leaning() {
            Value::Win => Some(mark),
            Value::Draw => None,
            Value::Loss => Some(mark.other()),
        };
        Self { winner, is_proved: verdict.proved().is_some() }
    }
}

/// A person won with no slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Praise {
    /// The index of the move that won the round: their fork, or else the one that made the line.
    pub step: usize,
    pub is_fork: bool,
}

/// A copy of the round, so nothing done here can reach the score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// Where it was opened from.
    pub back: Screen,
    lineup: Lineup,
    round: Round,
    /// The position before each move, then the last one.
    positions: Vec<Position>,
    appraisal: Option<Appraisal>,
    /// One for each move, worked out when it is first looked at.
    explanations: Vec<Option<Explanation>>,
    step: usize,
    shows_values: bool,
    /// The move has been tried again, so the better one is no secret.
    shows_answer: bool,
    /// Open while the move is being tried again.
    pub(super) exercise: Option<Exercise>,
}

impl Review {
    pub(super) fn of(lineup: Lineup, round: &Round, back: Screen) -> Box<Self> {
        Box::new(Self {
            back,
            lineup,
            round: round.clone(),
            positions: round.positions().collect(),
            appraisal: None,
            explanations: vec![None; round.played().len()],
            step: 0,
            shows_values: false,
            shows_answer: false,
            exercise: None,
        })
    }

    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// To leave it, a move that is being tried again must be given up first.
    pub fn steps_back(&self) -> usize {
        1 + usize::from(self.exercise.is_some())
    }

    pub fn is_ready(&self) -> bool {
        self.appraisal.is_some()
    }

    /// Whether every position has a proof. If not, a move may be a mistake unnoticed.
    pub fn is_exact(&self) -> bool {
        let mut standings = self.appraisal.iter().flat_map(|appraisal| &appraisal.standings);
        standings.all(|verdict| verdict.proved().is_some())
    }

    pub fn moves(&self) -> &[Cell] {
        self.round.played()
    }

    /// The index of the move being looked at.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The position in which the move at `step` was made.
    pub fn position_before(&self, step: usize) -> Position {
        self.positions[step]
    }

    /// How the round would have ended with best play after that many moves.
    pub fn forecast_after(&self, moves: usize) -> Option<Forecast> {
        let verdict = *self.appraisal.as_ref()?.standings.get(moves)?;
        Some(Forecast::of(verdict, self.positions[moves].to_move()))
    }

    /// The score that `mark` could expect after that many moves, where a win is 100.
    pub fn score_after(&self, moves: usize, mark: Mark) -> Option<u8> {
        let verdict = *self.appraisal.as_ref()?.standings.get(moves)?;
        Some(
            if self.positions[moves].to_move() == mark { verdict } else { verdict.flipped() }
                .score(),
        )
    }

    /// What the move at `step` gave away in theory, if anything.
    pub fn mistake(&self, step: usize) -> Option<Mistake> {
        let standings = &self.appraisal.as_ref()?.standings;
        standings.get(step)?.given_away(standings.get(step + 1)?.flipped())
    }

    /// What a person would say was wrong with the move at `step`, whoever made it.
    pub fn slip(&self, step: usize) -> Option<Slip> {
        *self.appraisal.as_ref()?.slips.get(step)?
    }

    /// Whether the move at `step` is a person's slip.
    pub fn is_flagged(&self, step: usize) -> bool {
        self.slip(step).is_some() && self.mover(step).computer.is_none()
    }

    /// The steps at which a person slipped. Those that anyone can see come first.
    pub fn flagged(&self) -> Vec<usize> {
        let mut steps: Vec<_> = (0..self.moves().len()).filter(|&at| self.is_flagged(at)).collect();
        steps.sort_by_key(|&step| !self.slip(step).is_some_and(Slip::is_plain));
        steps
    }

    /// The step of the mistake that lost the round: the loser stood to lose ever after.
    pub fn lost_at(&self) -> Option<usize> {
        self.last_step_before(|_| true).filter(|&step| self.mistake(step).is_some())
    }

    /// In a game of estimates, the step after which the winner stayed ahead, or was sure to win if
    /// they led from the start. In a tie, the one that changed the most.
    pub fn turned_at(&self) -> Option<usize> {
        let swing = |&step: &usize| {
            Some(self.score_after(step, Mark::X)?.abs_diff(self.score_after(step + 1, Mark::X)?))
        };
        let greatest = || (0..self.moves().len()).max_by_key(swing);
        let is_estimated = self.is_ready() && !self.round.game().is_solved();
        let turn = self.last_step_before(|_| true).or(self.last_step_before(|it| it.is_proved));
        turn.or_else(greatest).filter(|_| is_estimated)
    }

    /// The step after which every forecast is for the winner, and is `firm` enough.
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

    /// Where the player should have played, and why, if the move being looked at is a slip.
    pub fn better(&self) -> Option<&Hint> {
        Some(&self.correction()?.better)
    }

    /// What the slip being looked at leads to, from the position after it.
    pub fn punishment(&self) -> Option<&Punishment> {
        self.correction()?.punishment.as_ref()
    }

    /// The punishment, unless the better move says more: it was asked for, it would have won, or
    /// nothing is proved to follow the slip.
    pub fn punishment_shown(&self) -> Option<&Punishment> {
        let better_says_more =
            self.shows_answer || self.slip(self.step).is_some_and(Slip::lost_a_win);
        let is_proved = |punishment: &&Punishment| {
            matches!(punishment.upshot, Upshot::Line | Upshot::Fork | Upshot::WinsLater)
        };
        self.punishment().filter(is_proved).filter(|_| !better_says_more)
    }

    /// Never while a move is being tried again, which they would give away.
    pub fn shows_values(&self) -> bool {
        self.shows_values && self.exercise.is_none()
    }

    /// If they are shown, what each move would lead to in the position before this step.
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
        self.explanation()?.correction.as_ref()
    }

    pub(super) fn apply(&mut self, action: ReviewAction) -> Applied {
        self.exercise = match action {
            ReviewAction::GoTo(step) if self.is_ready() && step < self.moves().len() => {
                (self.step, self.shows_answer) = (step, false);
                None
            }
            ReviewAction::TryAgain => Some(self.second_try().ok_or(Refusal::NotNow)?),
            ReviewAction::ShowAnswer if self.exercise.is_some() => {
                (self.shows_answer, self.shows_values) = (true, false);
                None
            }
            ReviewAction::ShowValues(on) if self.is_ready() && self.exercise.is_none() => {
                self.shows_values = on;
                None
            }
            _ => return Err(Refusal::NotNow),
        };
        Ok(Cue::Quiet)
    }

    /// It is played on against the match's own level, or against the best if two people played.
    fn second_try(&self) -> Option<Exercise> {
        let (goal, key) = (self.slip(self.step)?.goal(), self.correction()?.key.clone());
        let level = self.lineup.player(Seat::Second).computer.unwrap_or(Level::Perfect);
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
        let praised = self.praise().map(|praise| praise.step);
        let lost_at = self.lost_at().filter(|&step| self.is_flagged(step));
        let first_slip = self.flagged().first().copied();
        self.step = self.turned_at().or(lost_at).or(first_slip).or(praised).unwrap_or(0);
    }

    pub(super) fn take_explanation(&mut self, explanation: Explanation) {
        self.explanations[self.step] = Some(explanation);
    }
}
