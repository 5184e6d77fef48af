//! A link to one round, to review or to go on with. Every `ttt1` link uses the same fields.

use std::fmt;
use std::str::FromStr;

use super::{BadLink, name_in_hex};
use crate::games::{Cell, Game, Mark, Round, read_cells};
use crate::records::{Challenge, Lineup, Name, Opponent, PastRound, Terms};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundLink {
    pub round: Round,
    /// X, and then O.
    pub sides: [Side; 2],
    pub resigned: Option<Mark>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Side {
    Person(Name),
    Computer(Challenge),
}

impl Side {
    pub fn forget_name(&mut self) {
        if let Self::Person(name) = self {
            *name = Name::default();
        }
    }
}

impl RoundLink {
    pub fn of(lineup: &Lineup, round: &Round, resigned: Option<Mark>) -> Self {
        let sides = Mark::BOTH.map(|mark| lineup.player_of(mark)).map(|player| {
            player.computer.map_or_else(|| Side::Person(player.name.clone()), Side::Computer)
        });
        Self { round: round.clone(), sides, resigned }
    }

    /// Converts the two sides into a lineup. The computer always has the second seat.
    pub fn lineup(&self) -> Lineup {
        let computer = |level| Opponent::Computer { level, name: Name::default() };
        let (first_mark, first, opponent) = match &self.sides {
            [Side::Computer(level), other] => (Mark::O, other, computer(*level)),
            [first, Side::Computer(level)] => (Mark::X, first, computer(*level)),
            [first, Side::Person(name)] => (Mark::X, first, Opponent::Here(name.clone())),
        };
        let first_name =
            if let Side::Person(name) = first { name.clone() } else { Name::default() };
        Lineup { first_name, opponent, terms: Terms { first_mark, ..Terms::default() } }
    }

    /// Returns the link's format version, and the fields that follow the game field. Only a
    /// round that was resigned, or played against Just right, needs version 2.
    pub(super) fn write(&self) -> (u32, String) {
        let fields = write_fields(self.round.played(), &self.sides);
        match self.resigned {
            Some(loser) => (2, format!("{fields}-r{loser}").to_ascii_lowercase()),
            None if self.sides.contains(&Side::Computer(Challenge::JustRight)) => {
                (2, format!("{fields}-r"))
            }
            None => (1, format!("{fields}-r")),
        }
    }

    /// Reads the fields `m`, `x` and `o`. Returns `None` unless the round was played to its end, or
    /// was ended early by the resignation of `resigned`.
    pub(super) fn read(game: Game, fields: [&str; 3], resigned: Option<Mark>) -> Option<Self> {
        let (moves, sides) = read_fields(fields)?;
        let round = match resigned {
            Some(_) => PastRound::replay_resigned(game, &moves)?,
            None => PastRound::replay(game, &moves)?,
        };
        Some(Self { round, sides, resigned }).filter(Self::has_person)
    }

    pub(super) fn write_unfinished(&self) -> String {
        let fields = write_fields(self.round.played(), &self.sides);
        format!("{fields}-u{}", if self.round.early_ties() { "e" } else { "" })
    }

    /// `ties` is `e` for a round with early ties. Returns `None` for a round that has ended.
    pub(super) fn read_unfinished(game: Game, fields: [&str; 3], ties: &str) -> Option<Self> {
        let (moves, sides) = read_fields(fields).filter(|_| matches!(ties, "" | "e"))?;
        let round = Round::of(game, ties == "e", &moves).ok()?;
        let is_in_play = round.position().ending().is_none();
        Some(Self { round, sides, resigned: None }).filter(|it| is_in_play && it.has_person())
    }

    fn has_person(&self) -> bool {
        self.sides.iter().any(|side| matches!(side, Side::Person(_)))
    }
}

pub(super) fn read_fields([moves, x, o]: [&str; 3]) -> Option<(Vec<Cell>, [Side; 2])> {
    let moves = read_moves(moves.strip_prefix('m')?)?;
    Some((moves, [x.strip_prefix('x')?.parse().ok()?, o.strip_prefix('o')?.parse().ok()?]))
}

pub(super) fn write_fields(moves: &[Cell], [x, o]: &[Side; 2]) -> String {
    format!("m{}-x{x}-o{o}", write_moves(moves))
}

pub(super) fn read_moves(text: &str) -> Option<Vec<Cell>> {
    let spaced = |it: char| if it.is_ascii_digit() { it.into() } else { format!(" {it}") };
    read_cells(&String::from_iter(text.chars().map(spaced)), None).collect::<Result<_, _>>().ok()
}

pub(super) fn write_moves(moves: &[Cell]) -> String {
    moves.iter().map(Cell::to_string).collect()
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Computer(level) => f.write_str(&level.to_string().replace('-', "")),
            Self::Person(name) => f.write_str(&name_in_hex(name)),
        }
    }
}

impl FromStr for Side {
    type Err = BadLink;

    fn from_str(text: &str) -> Result<Self, BadLink> {
        let person = Name::from_hex(text).map(Self::Person);
        person.or_else(|| text.parse().ok().map(Self::Computer)).ok_or(BadLink::Illegal)
    }
}
