//! Who plays whom.

use std::cmp::Ordering;

use strum::{Display, EnumString};

use super::Name;
use crate::games::{Level, Mark};

/// A player's place in a match. Names and scores stay with the seat when the marks swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Mode {
    #[default]
    AgainstComputer,
    TwoPlayers,
    /// The second seat is a friend's, somewhere else.
    ByLink,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum MatchLength {
    #[default]
    Endless,
    Two,
    Three,
    Five,
}

impl MatchLength {
    pub const ALL: [Self; 4] = [Self::Endless, Self::Two, Self::Three, Self::Five];

    /// How many rounds win the match.
    pub fn wins(self) -> Option<u32> {
        match self {
            Self::Endless => None,
            Self::Two => Some(2),
            Self::Three => Some(3),
            Self::Five => Some(5),
        }
    }
}

/// One side of a match: a human or the computer, with a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player<'a> {
    pub seat: Seat,
    pub name: &'a Name,
    pub mark: Mark,
    /// How well the computer plays this side; `None` for a human.
    pub computer: Option<Level>,
    /// A friend who plays by link.
    pub is_away: bool,
}

impl Player<'_> {
    /// Whether it is a person at this screen.
    pub fn is_here(self) -> bool {
        self.computer.is_none() && !self.is_away
    }
}

/// The other end of a round by link.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Friend {
    pub name: Name,
    /// What both ends know the round by.
    pub round: u32,
    /// Whether the link with the latest move has been shared.
    pub is_told: bool,
}

/// Who plays X, and so moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Starter {
    First,
    Second,
    TakeTurns,
}

/// Both sides of a match, and their terms.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lineup {
    pub mode: Mode,
    pub level: Level,
    /// The first seat's mark.
    pub first_mark: Mark,
    /// Whether the players swap marks after each finished round.
    pub takes_turns: bool,
    pub length: MatchLength,
    pub first_name: Name,
    pub second_name: Name,
    /// Kept apart so that the computer doesn't take a friend's name when the mode changes.
    pub computer_name: Name,
    pub friend: Friend,
}

impl Lineup {
    pub fn player(&self, seat: Seat) -> Player<'_> {
        let (name, computer) = match (seat, self.mode) {
            (Seat::First, _) => (&self.first_name, None),
            (Seat::Second, Mode::TwoPlayers) => (&self.second_name, None),
            (Seat::Second, Mode::AgainstComputer) => (&self.computer_name, Some(self.level)),
            (Seat::Second, Mode::ByLink) => (&self.friend.name, None),
        };
        let mark = if seat == Seat::First { self.first_mark } else { self.first_mark.other() };
        let is_away = seat == Seat::Second && self.mode == Mode::ByLink;
        Player { seat, name, mark, computer, is_away }
    }

    pub fn player_of(&self, mark: Mark) -> Player<'_> {
        self.player(if mark == self.first_mark { Seat::First } else { Seat::Second })
    }

    pub fn people(&self) -> impl Iterator<Item = Player<'_>> {
        Seat::BOTH.map(|seat| self.player(seat)).into_iter().filter(|it| it.is_here())
    }

    pub fn is_one_person(&self) -> bool {
        let who = |seat| Who::from(self.player(seat));
        self.mode == Mode::TwoPlayers && who(Seat::First) == who(Seat::Second)
    }

    pub fn starter(&self) -> Starter {
        match self.first_mark {
            _ if self.takes_turns => Starter::TakeTurns,
            Mark::X => Starter::First,
            Mark::O => Starter::Second,
        }
    }

    pub fn set_starter(&mut self, starter: Starter) {
        self.first_mark = if starter == Starter::Second { Mark::O } else { Mark::X };
        self.takes_turns = starter == Starter::TakeTurns;
    }

    pub fn forget_names(&mut self) {
        (self.first_name, self.second_name, self.computer_name, self.friend) = Default::default();
    }

    pub fn name_mut(&mut self, seat: Seat, mode: Mode) -> &mut Name {
        match (seat, mode) {
            (Seat::First, _) => &mut self.first_name,
            (Seat::Second, Mode::TwoPlayers) => &mut self.second_name,
            (Seat::Second, Mode::AgainstComputer) => &mut self.computer_name,
            (Seat::Second, Mode::ByLink) => &mut self.friend.name,
        }
    }
}

/// A person in the records. Names that look alike are one person, and someone with no name is known
/// by their seat, which is the same in every language.
#[derive(Clone, Debug)]
pub struct Who {
    name: Name,
    identity: Identity,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Identity {
    Named(String),
    Unnamed(Seat),
}

impl Who {
    pub fn new(name: Name, seat: Seat) -> Self {
        let named = !name.as_str().is_empty();
        let identity =
            if named { Identity::Named(name.identity()) } else { Identity::Unnamed(seat) };
        Self { name, identity }
    }

    pub fn guest(seat: Seat) -> Self {
        Self::new(Name::default(), seat)
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The seat that stands in for a name, if there is no name.
    pub fn seat(&self) -> Option<Seat> {
        match self.identity {
            Identity::Named(_) => None,
            Identity::Unnamed(seat) => Some(seat),
        }
    }
}

impl From<Player<'_>> for Who {
    fn from(player: Player<'_>) -> Self {
        Self::new(player.name.clone(), player.seat)
    }
}

impl Ord for Who {
    fn cmp(&self, other: &Self) -> Ordering {
        self.identity.cmp(&other.identity)
    }
}

impl PartialOrd for Who {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Who {
    fn eq(&self, other: &Self) -> bool {
        self.identity == other.identity
    }
}

impl Eq for Who {}
