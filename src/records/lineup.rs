//! The two sides of a match: their seats, names and marks, and the match's terms.

use std::cmp::Ordering;

use strum::{Display, EnumString, VariantArray};

use super::{Challenge, Face, Id, Name};
use crate::games::Mark;

/// A player's place in a match. Names and scores stay with the seat when the marks swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Seat {
    First,
    /// The computer always takes this seat.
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

/// The kind of [`Opponent`], as the dashboard offers it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Mode {
    #[default]
    AgainstComputer,
    TwoPlayers,
    ByLink,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum MatchLength {
    #[default]
    Endless,
    Two,
    Three,
    Five,
}

impl MatchLength {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The number of round wins needed to win the match, or `None` for an endless match.
    pub fn wins(self) -> Option<u32> {
        match self {
            Self::Endless => None,
            Self::Two => Some(2),
            Self::Three => Some(3),
            Self::Five => Some(5),
        }
    }
}

/// Who plays X, and so moves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Starter {
    #[default]
    First,
    Second,
    TakeTurns,
}

/// Who starts the rounds of a match, and when the match ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// The first seat's mark in the current round.
    pub first_mark: Mark,
    /// Whether the players swap marks after each finished round.
    pub takes_turns: bool,
    pub length: MatchLength,
}

impl Terms {
    pub fn starter(self) -> Starter {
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
}

/// Whoever has the second seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// The computer's name is only a label, with no records behind it.
    Computer { level: Challenge, name: Name },
    /// A second person at this screen.
    Here(Name),
    /// A friend on another device, who plays by link.
    Away(Friend),
}

impl Default for Opponent {
    fn default() -> Self {
        Self::Computer { level: Challenge::default(), name: Name::default() }
    }
}

/// A person who plays from another device.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Friend {
    pub name: Name,
    /// `None` while nobody has accepted the invitation, and for a friend with no name in an older
    /// save.
    pub id: Option<Id>,
    pub face: Face,
}

impl Default for Friend {
    fn default() -> Self {
        Self { name: Name::default(), id: None, face: Face::AWAY }
    }
}

/// The two sides of a match, and its terms.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lineup {
    pub first_name: Name,
    pub opponent: Opponent,
    pub terms: Terms,
}

/// A view of one seat of a [`Lineup`], with the same fields for a person, a friend or the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player<'a> {
    pub seat: Seat,
    pub name: &'a Name,
    pub mark: Mark,
    /// How well the computer plays this side; `None` for a human.
    pub computer: Option<Challenge>,
    /// The friend, if this side is played from another device.
    pub friend: Option<&'a Friend>,
}

impl Player<'_> {
    /// Whether this is a person at this screen.
    pub fn is_here(self) -> bool {
        self.computer.is_none() && self.friend.is_none()
    }
}

impl Lineup {
    pub fn mode(&self) -> Mode {
        match self.opponent {
            Opponent::Computer { .. } => Mode::AgainstComputer,
            Opponent::Here(_) => Mode::TwoPlayers,
            Opponent::Away(_) => Mode::ByLink,
        }
    }

    /// The computer's level, if the computer is the opponent.
    pub fn level(&self) -> Option<Challenge> {
        self.player(Seat::Second).computer
    }

    /// The person in the first seat, who is the human player in a match against the computer.
    pub fn first(&self) -> Who {
        self.player(Seat::First).into()
    }

    pub fn friend(&self) -> Option<&Friend> {
        self.player(Seat::Second).friend
    }

    pub fn player(&self, seat: Seat) -> Player<'_> {
        let (name, computer, friend) = match (seat, &self.opponent) {
            (Seat::First, _) => (&self.first_name, None, None),
            (Seat::Second, Opponent::Computer { level, name }) => (name, Some(*level), None),
            (Seat::Second, Opponent::Here(name)) => (name, None, None),
            (Seat::Second, Opponent::Away(friend)) => (&friend.name, None, Some(friend)),
        };
        let first_mark = self.terms.first_mark;
        let mark = if seat == Seat::First { first_mark } else { first_mark.other() };
        Player { seat, name, mark, computer, friend }
    }

    pub fn player_of(&self, mark: Mark) -> Player<'_> {
        self.player(if mark == self.terms.first_mark { Seat::First } else { Seat::Second })
    }

    /// The people at this screen.
    pub fn people(&self) -> impl Iterator<Item = Player<'_>> {
        Seat::BOTH.map(|seat| self.player(seat)).into_iter().filter(|it| it.is_here())
    }

    pub fn has(&self, who: &Who) -> bool {
        self.people().any(|player| Who::from(player) == *who)
    }

    /// Whether both seats have the same name, and so belong to one player.
    pub fn is_one_person(&self) -> bool {
        let who = |seat| Who::from(self.player(seat));
        self.player(Seat::Second).is_here() && who(Seat::First) == who(Seat::Second)
    }

    pub fn name_mut(&mut self, seat: Seat) -> &mut Name {
        match (seat, &mut self.opponent) {
            (Seat::First, _) => &mut self.first_name,
            (Seat::Second, Opponent::Computer { name, .. } | Opponent::Here(name)) => name,
            (Seat::Second, Opponent::Away(friend)) => &mut friend.name,
        }
    }

    pub fn forget_names(&mut self) {
        Seat::BOTH.into_iter().for_each(|seat| *self.name_mut(seat) = Name::default());
    }
}

/// A person's identity in the records. Names that look alike are the same person. A guest has no
/// name and is identified by seat, which is the same in every language.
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

    /// A guest's seat, or `None` for a person with a name.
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
