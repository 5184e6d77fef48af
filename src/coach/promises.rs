//! What the hints of a round have promised, so that "you can win in 7 moves" is followed by 6 or fewer.

use crate::games::{Hint, Position, Round};

/// The position after each hinted move that wins, with the moves that the win then still takes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Promises(Vec<(Position, u8)>);

impl Promises {
    /// Remembers the `hint` that was given in `round`, and forgets those that were not followed.
    pub fn note(&mut self, round: &Round, hint: &Hint) {
        self.0.retain(|(promised, _)| round.positions().any(|reached| reached == *promised));
        let moves_left = hint.wins_in.map(|moves| moves.saturating_sub(1));
        self.0.extend(round.position().after(hint.cell).ok().zip(moves_left));
    }

    /// Within how many moves the player to move must win, if their last move was such a hint.
    pub fn moves_left(&self, round: &Round) -> Option<u8> {
        let before_reply = round.positions().nth(round.played().len().checked_sub(1)?)?;
        self.0.iter().find(|(promised, _)| *promised == before_reply).map(|&(_, moves)| moves)
    }
}
