//! The dashboard's choices for the next match.

use super::{Challenge, Friend, Lineup, Mode, Name, Opponent, Seat, Terms, Who};
use crate::games::Game;

/// The dashboard's choices. Unlike a [`Lineup`], this remembers the choices for every kind of
/// opponent, so switching the mode and back loses nothing. The choices apply only to new matches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MatchSetup {
    pub game: Game,
    pub mode: Mode,
    pub terms: Terms,
    pub level: Challenge,
    pub first_name: Name,
    pub second_name: Name,
    pub computer_name: Name,
}

impl MatchSetup {
    /// The lineup of the match that Start would begin.
    pub fn lineup(&self) -> Lineup {
        let opponent = match self.mode {
            Mode::AgainstComputer => {
                Opponent::Computer { level: self.level, name: self.computer_name.clone() }
            }
            Mode::TwoPlayers => Opponent::Here(self.second_name.clone()),
            Mode::ByLink => Opponent::Away(Friend::default()),
        };
        Lineup { first_name: self.first_name.clone(), opponent, terms: self.terms }
    }

    /// The person who has that seat when two people play.
    pub fn person_in(&self, seat: Seat) -> Who {
        let name = if seat == Seat::First { &self.first_name } else { &self.second_name };
        Who::new(name.clone(), seat)
    }

    /// The name for `seat` in `mode`. Returns `None` for a remote friend, who supplies their own
    /// name when they accept.
    pub fn name_mut(&mut self, seat: Seat, mode: Mode) -> Option<&mut Name> {
        match (seat, mode) {
            (Seat::First, _) => Some(&mut self.first_name),
            (Seat::Second, Mode::TwoPlayers) => Some(&mut self.second_name),
            (Seat::Second, Mode::AgainstComputer) => Some(&mut self.computer_name),
            (Seat::Second, Mode::ByLink) => None,
        }
    }

    pub fn forget_names(&mut self) {
        (self.first_name, self.second_name, self.computer_name) = Default::default();
    }
}
