//! Where a move went wrong, as a person would see it.

use super::forcing::quickest_win;
use super::goal::Goal;
use super::punishment::LONGEST_SHOWN;
use super::tactics;
use crate::computer::{Cancel, Cancelled, Mistake, Thinker, Value, Verdict};
use crate::game::{Cell, Position};

/// What was wrong with a move. The first three are plain facts, and hold even where the move didn't
/// change who would win with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// Another move would have won on the spot.
    MissedWin,
    /// It blocked nothing, and left the opponent a win in a cell that the player could have taken.
    MissedBlock,
    /// It let the opponent win on the spot in some other way, which another move would not have.
    AllowedWin,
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
        Self::plain(position, cell).or(before.given_away(after).map(Self::GaveAway))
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

    /// Whether it can be seen without looking ahead.
    pub fn is_plain(self) -> bool {
        !matches!(self, Self::GaveAway(_))
    }

    /// What the player should have done.
    pub fn goal(self) -> Goal {
        match self {
            Self::MissedWin => Goal::WinIn(1),
            Self::MissedBlock => Goal::Block,
            Self::AllowedWin => Goal::StaySafe,
            Self::GaveAway(_) => Goal::Best,
        }
    }
}

/// What a player who moved in `cell` should practise in that position, if anything.
///
/// Only a proved mistake counts, and only one that a person can see through: a win that was a few
/// moves off for either player.
pub fn missed_goal(
    thinker: &mut Thinker,
    position: Position,
    cell: Cell,
    cancel: &Cancel,
) -> Result<Option<Goal>, Cancelled> {
    let Ok(next) = position.after(cell) else { return Ok(None) };
    if let Some(slip) = Slip::plain(position, cell) {
        // There is nothing to learn from blocking one half of a fork.
        return Ok(tactics::safe_moves(position).next().map(|_| slip.goal()));
    }
    if let Some(moves) = quickest_win(thinker, position, LONGEST_SHOWN, cancel)? {
        let value = thinker.verdict(&next, cancel)?.flipped().proved();
        return Ok(value.is_some_and(|value| value != Value::Win).then_some(Goal::WinIn(moves)));
    }
    if quickest_win(thinker, next, LONGEST_SHOWN, cancel)?.is_some() {
        let value = thinker.verdict(&position, cancel)?.proved();
        return Ok(value.is_some_and(|value| value != Value::Loss).then_some(Goal::Save));
    }
    Ok(None)
}
