//! Where a move went wrong, as a person would see it.

use serde::{Deserialize, Serialize};

use super::forcing::quickest_win;
use super::goal::ExerciseGoal;
use super::punishment::LONGEST_SHOWN;
use super::tactics;
use crate::games::{Cancel, Cancelled, Cell, Mistake, Position, Thinker, Value, Verdict};

/// What was wrong with a move. The first three variants need no search, and apply even if the move
/// didn't change who would win with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slip {
    /// Another move would have won immediately.
    MissedWin,
    /// It blocked nothing, and left the opponent a win in a cell that the player could have taken.
    MissedBlock,
    /// The move allowed an immediate win in some other way, and a safe move was available.
    AllowedWin,
    /// The player had a sure win, and the search finds none after the move.
    LetWinGo,
    /// It gave away a win or a tie further on.
    GaveAway(Mistake),
}

impl Slip {
    /// What is wrong with a move in `cell`, given how its player stood `before` and `after` it.
    pub(super) fn of(
        position: Position,
        cell: Cell,
        before: Verdict,
        after: Verdict,
    ) -> Option<Self> {
        let gave_away = before.given_away(after).map(|mistake| match mistake.is_proved {
            false if before.lets_a_win_go(after) => Self::LetWinGo,
            _ => Self::GaveAway(mistake),
        });
        // Report the slip that lost a win, if only one did. On a tie `max_by_key` takes the last,
        // which is the plain slip and is easier to see.
        let slips = [gave_away, Self::plain(position, cell)].into_iter().flatten();
        slips.max_by_key(|slip| slip.lost_a_win())
    }

    fn plain(position: Position, cell: Cell) -> Option<Self> {
        let next = position.after(cell).ok().filter(|&next| !tactics::is_won(next))?;
        if tactics::can_win(position) {
            return Some(Self::MissedWin);
        }
        if !tactics::can_win(next) {
            return None;
        }
        let blocks = tactics::blocks(position);
        if !blocks.contains(&cell) && tactics::wins(next).any(|win| blocks.contains(&win)) {
            return Some(Self::MissedBlock);
        }
        tactics::safe_moves(position).next().map(|_| Self::AllowedWin)
    }

    /// Whether the slip can be seen without looking ahead.
    pub fn is_plain(self) -> bool {
        !matches!(self, Self::LetWinGo | Self::GaveAway(_))
    }

    /// Whether the player had a sure win, which the move missed or threw away.
    pub fn lost_a_win(self) -> bool {
        matches!(
            self,
            Self::MissedWin
                | Self::LetWinGo
                | Self::GaveAway(Mistake { lost: Value::Win, is_proved: true })
        )
    }

    /// What the player should have done.
    pub fn goal(self) -> ExerciseGoal {
        match self {
            Self::MissedWin => ExerciseGoal::WinIn(1),
            Self::MissedBlock => ExerciseGoal::Block,
            Self::AllowedWin => ExerciseGoal::StaySafe,
            Self::LetWinGo | Self::GaveAway(_) => ExerciseGoal::Best,
        }
    }
}

/// What a player who moved in `cell` should practise in that position, if anything.
///
/// Only a proved mistake counts, and only if a person could work it out: the player missed or
/// allowed a win that was a few moves away.
pub fn missed_goal(
    thinker: &mut Thinker,
    position: Position,
    cell: Cell,
    cancel: &Cancel,
) -> Result<Option<ExerciseGoal>, Cancelled> {
    let Ok(next) = position.after(cell) else { return Ok(None) };
    let quick_win = quickest_win(thinker, position, LONGEST_SHOWN, cancel)?;
    if let Some(slip) = Slip::plain(position, cell) {
        // There is nothing to learn from blocking one half of a fork.
        let defence = tactics::safe_moves(position).next().map(|_| slip.goal());
        return Ok(quick_win.map(ExerciseGoal::WinIn).or(defence));
    }
    if let Some(moves) = quick_win {
        let value = thinker.verdict(&next, cancel)?.flipped().proved();
        return Ok(value
            .is_some_and(|value| value != Value::Win)
            .then_some(ExerciseGoal::WinIn(moves)));
    }
    if quickest_win(thinker, next, LONGEST_SHOWN, cancel)?.is_some() {
        let value = thinker.verdict(&position, cancel)?.proved();
        return Ok(value.is_some_and(|value| value != Value::Loss).then_some(ExerciseGoal::Save));
    }
    Ok(None)
}
