//! The answer key to an exercise: how each move does against its goal.

use serde::{Deserialize, Serialize};

use super::forcing::winning_moves;
use super::goal::ExerciseGoal;
use super::tactics::{self, Nudge};
use crate::games::{
    Cancel, Cancelled, Cell, Position, SmallBoard, SmallBoards, Standing, Study, Thinker, Value,
    Verdict,
};

/// How a guess compares with the goal and, in a review, with the move that was actually played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grade {
    /// It misses the goal.
    NoBetter,
    /// It misses the goal, but does better than the move that was played.
    Better,
    /// It meets the goal.
    Best,
}

/// A candidate move and its grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    /// The cell that the move is played in.
    pub cell: Cell,
    /// Whether the move meets the goal.
    pub grade: Grade,
    /// Whether the grade is proved. Otherwise it rests on the search's estimates.
    pub is_proved: bool,
}

impl Guess {
    fn new(cell: Cell, is_right: bool, is_proved: bool) -> Self {
        Self { cell, grade: if is_right { Grade::Best } else { Grade::NoBetter }, is_proved }
    }
}

/// The grade of every legal move in a position where at least one is right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnswerKey {
    guesses: Vec<Guess>,
    /// The right move to show to someone who gives up.
    pub answer: Cell,
}

impl AnswerKey {
    /// The key for `goal`, or `None` if no move meets it.
    pub fn of(
        thinker: &mut Thinker,
        position: Position,
        goal: ExerciseGoal,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        let moves_that = |meets: &dyn Fn(Cell, Position) -> bool| {
            tactics::moves(position)
                .filter(|&(cell, next)| meets(cell, next))
                .map(|(cell, _)| cell)
                .collect()
        };
        let right: Vec<Cell> = match goal {
            ExerciseGoal::WinIn(moves) => winning_moves(thinker, position, moves, cancel)?,
            ExerciseGoal::Block => blocks_or_better(thinker, position, cancel)?,
            ExerciseGoal::Fork => moves_that(&|_, next| tactics::is_forked(next)),
            ExerciseGoal::StaySafe => tactics::safe_moves(position).map(|(cell, _)| cell).collect(),
            ExerciseGoal::TakeBoard => moves_that(&takes_board),
            ExerciseGoal::SendTo(board) => moves_that(&|_, next| {
                next.details().small_boards.and_then(SmallBoards::required) == Some(board)
            }),
            ExerciseGoal::StopFork | ExerciseGoal::Save => {
                return Ok(Self::for_saving(&thinker.move_verdicts(&position, cancel)?));
            }
            ExerciseGoal::Best => return Ok(Self::for_best(&thinker.study(&position, cancel)?)),
        };
        let guesses =
            position.legal_moves().map(|cell| Guess::new(cell, right.contains(&cell), true));
        let plainest = right.iter().min_by_key(|&&cell| Nudge::of(position, cell));
        Ok(plainest.map(|&answer| Self { guesses: guesses.collect(), answer }))
    }

    fn for_saving(moves: &[(Cell, Verdict)]) -> Option<Self> {
        let saves = |verdict: Verdict| verdict.leaning() != Value::Loss;
        let guess = |&(cell, verdict)| Guess::new(cell, saves(verdict), verdict.proved().is_some());
        let &(answer, best) = moves.iter().max_by_key(|(_, verdict)| verdict.score())?;
        saves(best).then(|| Self { guesses: moves.iter().map(guess).collect(), answer })
    }

    pub(super) fn for_best(study: &Study) -> Option<Self> {
        let hint = study.hint.as_ref()?;
        let guess = |&(cell, verdict): &(Cell, Verdict)| {
            let loses = |verdict| verdict == Verdict::Proved(Value::Loss);
            let is_worse = hint.verdict.given_away(verdict).is_some()
                || (loses(verdict) && !loses(hint.verdict));
            let is_right = cell == hint.cell || !is_worse;
            Guess::new(cell, is_right, hint.verdict.proved().and(verdict.proved()).is_some())
        };
        Some(Self { guesses: study.moves.iter().map(guess).collect(), answer: hint.cell })
    }

    /// Regrades the moves for a player who is trying to improve on the mistake `played`.
    pub(super) fn against(mut self, played: Cell, study: &Study) -> Self {
        let gain = |cell| verdict_on(study, cell)?.given_away(verdict_on(study, played)?);
        for guess in &mut self.guesses {
            if guess.cell == played {
                // This study may estimate the move differently from the review, which has already
                // called it a mistake. Agree with the review.
                guess.grade = Grade::NoBetter;
            } else if let (Grade::NoBetter, Some(gain)) = (guess.grade, gain(guess.cell)) {
                guess.grade = Grade::Better;
                guess.is_proved &= gain.is_proved;
            }
        }
        self
    }

    /// The grade of a move in `cell`, or `None` if the move is illegal.
    pub fn grade(&self, cell: Cell) -> Option<Guess> {
        self.guesses.iter().copied().find(|guess| guess.cell == cell)
    }

    /// Every move that meets the goal, in reading order.
    pub fn right_moves(&self) -> impl Iterator<Item = Cell> {
        self.guesses.iter().filter(|guess| guess.grade == Grade::Best).map(|guess| guess.cell)
    }
}

pub(super) fn verdict_on(study: &Study, wanted: Cell) -> Option<Verdict> {
    study.moves.iter().find(|(cell, _)| *cell == wanted).map(|&(_, verdict)| verdict)
}

/// The right answers to a "block" exercise: the blocks that leave the opponent no immediate win,
/// and any move that is proved to win anyway. If there is no such move, every block counts.
fn blocks_or_better(
    thinker: &mut Thinker,
    position: Position,
    cancel: &Cancel,
) -> Result<Vec<Cell>, Cancelled> {
    let (blocks, mut right) = (tactics::blocks(position), Vec::new());
    if blocks.is_empty() {
        return Ok(right);
    }
    for (cell, next) in tactics::safe_moves(position) {
        if blocks.contains(&cell) || thinker.verdict(&next, cancel)?.proved() == Some(Value::Loss) {
            right.push(cell);
        }
    }
    Ok(if right.is_empty() { blocks } else { right })
}

fn takes_board(cell: Cell, next: Position) -> bool {
    let standing = || Some(next.details().small_boards?.standing(SmallBoard::of(cell)?));
    matches!(standing(), Some(Standing::Won(_)))
}
