//! The analysis behind a review: an [`Appraisal`] of the whole round, and a [`Correction`] of
//! each slip that the player looks at.

use serde::{Deserialize, Serialize};

use super::advice::BEST_MOVES;
use super::key::{AnswerKey, verdict_on};
use super::punishment::{Punishment, Upshot};
use super::slip::Slip;
use super::tactics;
use crate::games::{
    Cancel, Cancelled, Cell, Ending, Hint, Mistake, Position, Reason, Round, Study, Thinker, Value,
    Verdict,
};

/// A move that lowers its player's expected score by less than this did not turn the round.
const LEAST_SWING: u8 = 5;

/// How a whole round went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    /// The verdict before each move and then at the end, each for the player to move.
    pub standings: Vec<Verdict>,
    /// What was wrong with each move.
    pub slips: Vec<Option<Slip>>,
    /// The index of the winner's second-to-last move, if that move was a fork.
    pub fork: Option<usize>,
    /// The index of the move at which a round of a game that is not solved turned. That move is
    /// always a slip.
    pub turn: Option<usize>,
}

impl Appraisal {
    /// Judges every move of `round`.
    pub fn of(thinker: &mut Thinker, round: &Round, cancel: &Cancel) -> Result<Self, Cancelled> {
        let positions: Vec<Position> = round.positions().collect();
        let standings = thinker.standings(&positions, cancel)?;
        let slip = |(step, &cell): (usize, &Cell)| {
            let (before, next) = (standings[step], positions[step + 1]);
            let mut after = standings[step + 1].flipped();
            if before.proved().is_none()
                && before.given_away(after).is_some()
                && is_advised(thinker, positions[step], cell, cancel)?
            {
                after = before;
            }
            let slip = Slip::of(positions[step], cell, before, after);
            // Allowing a win in two moves counts as a slip even if the player was already behind,
            // unless the position before the move had a proved result.
            let is_rash = before.proved().is_none()
                && thinker.wins_within(&next, next.to_move(), 2, cancel)?;
            let rash = Slip::GaveAway(Mistake { lost: Value::Draw, is_proved: false });
            Ok(slip.or(is_rash.then_some(rash)))
        };
        let slips = round.played().iter().enumerate().map(slip);
        let mut slips: Vec<_> = slips.collect::<Result<_, _>>()?;
        let mut turn = None;
        for step in turning_points(&positions, &standings).filter(|_| !round.game().is_solved()) {
            if slips[step].is_some()
                || !is_advised(thinker, positions[step], round.played()[step], cancel)?
            {
                let lost = standings[step].leaning().max(Value::Draw);
                slips[step].get_or_insert(Slip::GaveAway(Mistake { lost, is_proved: false }));
                turn = Some(step);
                break;
            }
        }
        let is_won = tactics::is_won(round.position());
        let fork = round.played().len().checked_sub(3).filter(|&step| {
            is_won && tactics::is_plain_fork(positions[step], round.played()[step])
        });
        Ok(Self { standings, slips, fork, turn })
    }
}

/// Whether the coach rates a move in `cell` about as highly as its own. Such a move may turn out
/// badly, but a review that blamed it would contradict its own list of the best moves.
fn is_advised(
    thinker: &mut Thinker,
    position: Position,
    cell: Cell,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    let best = thinker.best_moves(&position, BEST_MOVES, 1, cancel)?;
    // The hinted move is the first estimate. Only a later search's proof can come before it.
    let hinted = best.iter().find(|it| it.verdict.proved().is_none());
    let played = best.iter().find(|it| it.cell == cell);
    let both = hinted.zip(played);
    Ok(both.is_some_and(|(hinted, it)| it.verdict.score() + LEAST_SWING > hinted.verdict.score()))
}

/// The moves at which the round may have turned, likeliest first: the loser's last move from a
/// position that was not yet losing, and then the loser's moves by how much they cost. In a tie,
/// both players' moves count.
fn turning_points(positions: &[Position], standings: &[Verdict]) -> impl Iterator<Item = usize> {
    let winner = positions.last().and_then(|it| it.ending()).and_then(Ending::winner);
    let steps = (0..positions.len() - 1).filter(|&it| Some(positions[it].to_move()) != winner);
    let after = |step: usize| standings[step + 1].flipped();
    let cost = move |&step: &usize| standings[step].score().saturating_sub(after(step).score());
    let was_open = |&step: &usize| winner.is_some() && standings[step].leaning() != Value::Loss;
    let last_open = steps.clone().rfind(was_open);
    let mut steps = Vec::from_iter(steps);
    steps.sort_by_key(|step| (Some(*step) == last_open, cost(step)));
    steps.into_iter().rev().filter(move |step| cost(step) >= LEAST_SWING)
}

/// What a player who slipped should have played, and how the opponent can exploit the slip.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correction {
    /// The better move. Its reason and lines are chosen to match the slip that the review reports.
    pub better: Hint,
    /// Grades the player's second try at the position.
    pub key: AnswerKey,
    /// How the opponent exploits the slip. `None` if the round ended there, or the player still had
    /// a proved win.
    pub punishment: Option<Punishment>,
}

impl Correction {
    /// Corrects the move `played`, in which the appraisal found `slip`.
    pub fn of(
        thinker: &mut Thinker,
        position: Position,
        played: Cell,
        slip: Slip,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        let Ok(next) = position.after(played) else { return Ok(None) };
        let mut study = thinker.study(&position, cancel)?;
        if slip.lost_a_win() && study.hint.as_ref().is_some_and(|it| it.verdict.proved().is_none())
        {
            // The review proved the win from an earlier position, with a longer search.
            study.hint = thinker.hint_within(&position, u8::MAX, cancel)?;
        }
        let key = match slip.is_plain() {
            true => AnswerKey::of(thinker, position, slip.goal(), cancel)?,
            false => AnswerKey::for_best(&study),
        };
        let punishment =
            Punishment::of(thinker, next, cancel)?.filter(|found| found.upshot != Upshot::TooLate);
        Ok(key.and_then(|key| {
            let better = better_move(position, key.answer, slip, &study)?;
            Some(Self { better, key: key.against(played, &study), punishment })
        }))
    }
}

fn better_move(position: Position, cell: Cell, slip: Slip, study: &Study) -> Option<Hint> {
    let own_hint = study.hint.as_ref().filter(|hint| hint.cell == cell);
    let verdict = own_hint.map(|hint| hint.verdict).or(verdict_on(study, cell))?;
    let reason = match (slip, own_hint.map(|hint| hint.reason)) {
        (Slip::MissedWin, _) => Reason::Wins,
        (Slip::MissedBlock, _) => Reason::Blocks,
        (_, Some(Reason::Forks)) => Reason::Forks,
        _ if slip.lost_a_win() => Reason::ForcesWin,
        (_, reason) => reason.unwrap_or(Reason::LooksBest),
    };
    // A winning move may also block, but drawing the blocked line would distract from the win.
    let point = if slip.lost_a_win() { tactics::lines_made } else { tactics::point_of };
    let wins_in =
        if reason == Reason::Wins { Some(1) } else { own_hint.and_then(|hint| hint.wins_in) };
    // On a large board, the move may matter for lines that `tactics` does not look far enough ahead
    // to see. Fall back on the hint's lines.
    let far_off = own_hint.filter(|hint| hint.reason == reason).map(|hint| hint.lines.clone());
    // In Five in a row, `tactics` sees only the four in a fork made of a four and a three.
    let is_whole = |lines: &Vec<_>| lines.len() >= if reason == Reason::Forks { 2 } else { 1 };
    let lines = Some(point(position, cell)).filter(is_whole).or(far_off);
    Some(Hint { cell, reason, verdict, wins_in, lines: lines.unwrap_or_default() })
}
