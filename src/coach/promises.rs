//! Remembers the wins that hints have promised in a round, so that "you can win in 7 moves" is
//! followed by a hint of 6 moves or fewer.

use crate::games::{Hint, Position, Round};

/// For each hint that promised a win: the position after the hinted move, and how many more moves
/// the win takes from there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Promises(Vec<(Position, u8)>);

impl Promises {
    /// Remembers the `hint` that was given in `round`, and forgets earlier hints that the player
    /// did not follow.
    pub fn note(&mut self, round: &Round, hint: &Hint) {
        self.0.retain(|(promised, _)| round.positions().any(|reached| reached == *promised));
        let moves_left = hint.wins_in.map(|moves| moves.saturating_sub(1));
        self.0.extend(round.position().after(hint.cell).ok().zip(moves_left));
    }

    /// How many moves remain of a promised win, if the player to move followed the hint that
    /// promised it on their last turn.
    pub fn moves_left(&self, round: &Round) -> Option<u8> {
        let before_reply = round.positions().nth(round.played().len().checked_sub(1)?)?;
        self.0.iter().find(|(promised, _)| *promised == before_reply).map(|&(_, moves)| moves)
    }
}
