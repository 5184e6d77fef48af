//! The analysis behind a review: an [`Appraisal`] of the whole round, and an [`Explanation`] of
//! each move that the player looks at.

use serde::{Deserialize, Serialize};

use super::key::{AnswerKey, verdict_on};
use super::punishment::{Punishment, Upshot};
use super::slip::Slip;
use super::tactics;
use crate::games::{
    Cancel, Cancelled, Cell, Hint, Mistake, Position, Reason, Round, Study, Thinker, Value, Verdict,
};

/// How a whole round went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    /// The verdict before each move and then at the end, each for the player to move.
    pub standings: Vec<Verdict>,
    /// What was wrong with each move.
    pub slips: Vec<Option<Slip>>,
    /// The index of the winner's second-to-last move, if that move was a fork.
    pub fork: Option<usize>,
}

impl Appraisal {
    /// Judges every move of `round`.
    pub fn of(thinker: &mut Thinker, round: &Round, cancel: &Cancel) -> Result<Self, Cancelled> {
        let positions: Vec<Position> = round.positions().collect();
        let standings = thinker.standings(&positions, cancel)?;
        let slip = |(step, &cell): (usize, &Cell)| {
            let (before, next) = (standings[step], positions[step + 1]);
            let slip = Slip::of(positions[step], cell, before, standings[step + 1].flipped());
            // Allowing a win in two moves counts as a slip even if the player was already behind,
            // unless the position before the move had a proved result.
            let is_rash = before.proved().is_none()
                && thinker.wins_within(&next, next.to_move(), 2, cancel)?;
            let rash = Slip::GaveAway(Mistake { lost: Value::Draw, is_proved: false });
            Ok(slip.or(is_rash.then_some(rash)))
        };
        let slips = round.played().iter().enumerate().map(slip).collect::<Result<_, _>>()?;
        let is_won = tactics::is_won(round.position());
        let fork = round.played().len().checked_sub(3).filter(|&step| {
            is_won && tactics::is_plain_fork(positions[step], round.played()[step])
        });
        Ok(Self { standings, slips, fork })
    }
}

/// All that a review can show of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// The choices that the player had.
    pub study: Study,
    /// Present only if the move was a slip.
    pub correction: Option<Correction>,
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

impl Explanation {
    /// Explains the move `played`. `slip` is what the appraisal found wrong with it, if anything.
    pub fn of(
        thinker: &mut Thinker,
        position: Position,
        played: Cell,
        slip: Option<Slip>,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let study = thinker.study(&position, cancel)?;
        let (Some(slip), Ok(next)) = (slip, position.after(played)) else {
            return Ok(Self { study, correction: None });
        };
        let key = match slip {
            Slip::GaveAway(_) => AnswerKey::for_best(&study),
            plain => AnswerKey::of(thinker, position, plain.goal(), cancel)?,
        };
        let punishment =
            Punishment::of(thinker, next, cancel)?.filter(|found| found.upshot != Upshot::TooLate);
        let correction = key.and_then(|key| {
            let better = better_move(position, key.answer, slip, &study)?;
            Some(Correction { better, key: key.against(played, &study), punishment })
        });
        Ok(Self { study, correction })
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
