//! Looking back over a finished round, one move at a time.

use std::collections::BTreeMap;

use super::{
    Applied, Cue, Exercise, Lineup, Player, Refusal, Screen, Session, ShownAdvice, StudyAction,
    StudyBoard, Task,
};
use crate::coach::{Advice, Appraisal, Correction, Punishment, Slip, Upshot, tactics};
use crate::games::{
    Cell, Hint, IllegalMove, Mark, Mistake, Position, Round, Step, Stroke, Value, Verdict,
};
use crate::records::winner_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    /// Selects the move with this index.
    GoTo(usize),
    TryAgain,
    /// Ends the retry exercise, and shows the better move.
    ShowAnswer,
    ShowValues(bool),
    /// Opens the position that is shown on the study board.
    Study,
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
    pub fn of(verdict: Verdict, mark: Mark) -> Self {
        let winner = match verdict.leaning() {
            Value::Win => Some(mark),
            Value::Draw => None,
            Value::Loss => Some(mark.other()),
        };
        Self { winner, is_proved: verdict.proved().is_some() }
    }

    pub fn sure_winner(self) -> Option<Mark> {
        self.winner.filter(|_| self.is_proved)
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
    /// The correction of each slip, computed when its move is first selected.
    corrections: BTreeMap<usize, Option<Correction>>,
    /// The advice before each move, computed when it is first needed.
    advice: BTreeMap<usize, ShownAdvice>,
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
            corrections: BTreeMap::new(),
            advice: BTreeMap::new(),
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
        let winner = self.positions.last()?.ending()?.winner()?;
        let is_open =
            |&step: &usize| self.forecast_after(step).is_some_and(|it| it.winner != Some(winner));
        (0..self.moves().len()).rfind(is_open).filter(|&step| self.mistake(step).is_some())
    }

    /// The index of the turning point, in a game that is not solved.
    pub fn turned_at(&self) -> Option<usize> {
        self.appraisal.as_ref()?.turn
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

    /// The advice on the position before the selected move, while values are shown.
    pub fn advice(&self) -> Option<&ShownAdvice> {
        self.advice.get(&self.step).filter(|_| self.shows_values)
    }

    /// The sure win that the review speaks of: the moves that lead up to it, and whose it is.
    pub fn sure_win(&self) -> Option<(Round, Mark)> {
        let (step, mover) = (self.step, self.mover(self.step).mark);
        let after = |moves| Some((self.opening(moves), self.forecast_after(moves)?.sure_winner()?));
        let better = self.better().filter(|_| self.punishment_shown().is_none());
        let (round, winner) = match better {
            _ if self.shows_result => None,
            _ if self.shows_values => {
                let verdict = self.advice()?.advice.verdict;
                Some((self.opening(step), Forecast::of(verdict, mover).sure_winner()?))
            }
            Some(better) if better.verdict.proved() == Some(Value::Win) => {
                let mut round = self.opening(step);
                round.play(better.cell).ok().map(|()| (round, mover))
            }
            // A punishment that ends in a line has shown the whole win already.
            _ if self.punishment_shown().is_some_and(|it| it.upshot == Upshot::Line) => None,
            _ => after(step + 1).or_else(|| after(0).filter(|_| step == 0)),
        }?;
        round.position().ending().is_none().then_some((round, winner))
    }

    /// The round up to its first `moves` moves. The rest of the real round can be redone.
    fn opening(&self, moves: usize) -> Round {
        let mut round = self.round.clone();
        (moves..self.moves().len()).for_each(|_| _ = round.undo());
        round
    }

    /// How many moves are on the board that is shown.
    fn moves_shown(&self) -> usize {
        self.step + usize::from(!self.shows_values)
    }

    /// The round from which a press on `cell` plays on. The press replaces the selected move if it
    /// is on the better move or can only be meant in its place, or if that move ended the round.
    fn branch_for(&self, cell: Cell) -> Result<Round, IllegalMove> {
        let shown = self.positions[self.moves_shown()];
        let fits_only_before =
            shown.after(cell).is_err() && self.positions[self.step].after(cell).is_ok();
        let replaces = |better: &Hint| {
            better.cell == cell || (fits_only_before && shown.mark_at(cell).is_none())
        };
        let is_better = self.punishment_shown().is_none() && self.better().is_some_and(replaces);
        match shown.mark_at(cell) {
            Some(_) if shown.ending().is_some() => Err(IllegalMove::Occupied(cell)),
            _ if is_better || shown.ending().is_some() => Ok(self.opening(self.step)),
            _ => Ok(self.opening(self.moves_shown())),
        }
    }

    fn mover(&self, step: usize) -> Player<'_> {
        self.lineup.player_of(self.positions[step].to_move())
    }

    fn correction(&self) -> Option<&Correction> {
        self.corrections.get(&self.step)?.as_ref().filter(|_| !self.shows_result)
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

    /// Builds the exercise that retries the selected move.
    fn second_try(&self) -> Option<Exercise> {
        let (goal, key) = (self.slip(self.step)?.goal(), self.correction()?.key.clone());
        Some(Exercise::new(self.positions[self.step], goal, Some(key)))
    }

    pub(super) fn task(&self) -> Option<Task> {
        if !self.is_ready() {
            return Some(Task::Appraise(self.round.clone()));
        }
        let (position, played) = (self.positions[self.step], *self.moves().get(self.step)?);
        let slip = self.slip(self.step).filter(|_| !self.corrections.contains_key(&self.step));
        let correction = slip.map(|slip| Task::Correct { position, played, slip });
        let advice = (!self.advice.contains_key(&self.step)).then_some(Task::Advise(position));
        match self.shows_values {
            true => advice.or(correction),
            // A solved game's advice is quick, so it is made ready before it is asked for.
            false => correction.or(advice.filter(|_| position.game().is_solved())),
        }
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

    pub(super) fn take_correction(&mut self, correction: Option<Correction>) {
        self.corrections.insert(self.step, correction);
    }

    pub(super) fn take_advice(&mut self, advice: Advice) {
        self.advice.insert(self.step, ShownAdvice { advice, chosen: 0 });
    }
}

impl Session {
    pub(super) fn in_review(&mut self, action: ReviewAction) -> Applied {
        let (rematch, review) = (self.rematch(), self.review_mut()?);
        match action {
            ReviewAction::TryAgain => {
                let exercise = review.second_try().ok_or(Refusal::NotNow)?;
                // The values would give the answer away.
                review.shows_values = false;
                let step = rematch.map_or(Step::HIGHEST, |(_, step)| step);
                self.open(Screen::Retry(Box::new(exercise.against(step))))
            }
            ReviewAction::Study if review.is_ready() => {
                let board = StudyBoard::new(review.opening(review.moves_shown()), rematch);
                self.open(Screen::Study(board))
            }
            _ => review.apply(action),
        }
    }

    /// Opens the study board with a move in `cell`.
    pub(super) fn branch_from_review(&mut self, cell: Cell) -> Applied {
        let review = self.review().filter(|review| review.is_ready()).ok_or(Refusal::NotNow)?;
        let mut board = match review.branch_for(cell) {
            Ok(round) => StudyBoard::new(round, self.rematch()),
            Err(why) => return Cue::of_illegal(why),
        };
        let cue = board.pick(cell)?;
        if let Cue::Played(_) = cue {
            self.open(Screen::Study(board))?;
        }
        Ok(cue)
    }

    pub(super) fn study_in_review(&mut self, action: StudyAction) -> Applied {
        let (rematch, review) = (self.rematch(), self.review_mut()?);
        match action {
            StudyAction::ShowLine(index) if review.shows_values => {
                review.advice.get_mut(&review.step).ok_or(Refusal::NotNow)?.choose(index)
            }
            StudyAction::ShowWin => {
                let (round, winner) = review.sure_win().ok_or(Refusal::NotNow)?;
                let mut board = StudyBoard::new(round, rematch);
                board.ask_for_win(winner);
                self.open(Screen::Study(board))
            }
            _ => Err(Refusal::NotNow),
        }
    }

    /// The person's mark and the computer's step, if the review is of a round between them.
    fn rematch(&self) -> Option<(Mark, Step)> {
        let Review { lineup, round, .. } = self.review()?;
        let step = self.records().next_step(&lineup.first(), round.game(), lineup.level()?);
        Some((lineup.terms.first_mark, step))
    }

    pub(super) fn end_retry(&mut self) -> Applied {
        self.close()?;
        if let Ok(review) = self.review_mut() {
            review.shows_answer = true;
        }
        Ok(Cue::Quiet)
    }

    fn review_mut(&mut self) -> Result<&mut Review, Refusal> {
        match self.screens.top_mut() {
            Some(Screen::Review(review)) => Ok(review),
            _ => Err(Refusal::NotNow),
        }
    }
}
