//! Who plays whom.

use super::Name;
use crate::computer::Level;
use crate::game::{Game, Mark};

/// A player's place in a match. Names and scores stay with the seat when the marks swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seat {
    First,
    /// The computer's seat, when it plays.
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    AgainstComputer,
    TwoPlayers,
}

/// One side of a match: a human or the computer, with a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player<'a> {
    pub seat: Seat,
    pub name: &'a Name,
    pub mark: Mark,
    /// How well the computer plays this side; `None` for a human.
    pub computer: Option<Level>,
}

/// Both sides of a match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lineup {
    pub mode: Mode,
    pub level: Level,
    /// The first seat's mark.
    pub first_mark: Mark,
    pub first_name: Name,
    pub second_name: Name,
    /// Kept apart so that the computer doesn't take a friend's name when the mode changes.
    pub computer_name: Name,
}

impl Lineup {
    pub fn player(&self, seat: Seat) -> Player<'_> {
        let (name, computer) = match (seat, self.mode) {
            (Seat::First, _) => (&self.first_name, None),
            (Seat::Second, Mode::TwoPlayers) => (&self.second_name, None),
            (Seat::Second, Mode::AgainstComputer) => (&self.computer_name, Some(self.level)),
        };
        let mark = if seat == Seat::First { self.first_mark } else { self.first_mark.other() };
        Player { seat, name, mark, computer }
    }

    pub fn player_of(&self, mark: Mark) -> Player<'_> {
        self.player(if mark == self.first_mark { Seat::First } else { Seat::Second })
    }

    pub(super) fn name_mut(&mut self, seat: Seat, mode: Mode) -> &mut Name {
        match (seat, mode) {
            (Seat::First, _) => &mut self.first_name,
            (Seat::Second, Mode::TwoPlayers) => &mut self.second_name,
            (Seat::Second, Mode::AgainstComputer) => &mut self.computer_name,
        }
    }
}

/// Who plays X, and so moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    First,
    Second,
    TakeTurns,
}

/// The dashboard's choices.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// Its first mark is the one against the computer.
    pub lineup: Lineup,
    /// Kept apart so that letting the computer start doesn't let a friend start.
    pub two_player_mark: Mark,
    pub game: Game,
}

impl Setup {
    /// The lineup that a match would start with.
    pub fn starting_lineup(&self) -> Lineup {
        match self.lineup.mode {
            Mode::AgainstComputer => self.lineup.clone(),
            Mode::TwoPlayers => Lineup { first_mark: self.two_player_mark, ..self.lineup.clone() },
        }
    }

    /// Sets the first seat's mark in the mode that is chosen.
    pub(super) fn set_first_mark(&mut self, mark: Mark) {
        match self.lineup.mode {
            Mode::AgainstComputer => self.lineup.first_mark = mark,
            Mode::TwoPlayers => self.two_player_mark = mark,
        }
    }
}
