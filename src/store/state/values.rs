//! How `state.toml` spells the game's values. Reading one also checks it.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::computer::Level;
use crate::game::{Cell, Mark, Shape};
use crate::session::{Lineup, Mode, Name, Opponent, Score, Seat, Who};

/// One of the boards on the dashboard: `"3x3x3"`.
pub struct Board(pub Shape);

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let shape = String::deserialize(deserializer)?.parse().map_err(Error::custom)?;
        Shape::OFFERED.contains(&shape).then_some(Self(shape)).ok_or(Error::custom("not offered"))
    }
}

/// `"b2 a1 c3"`.
pub struct Moves(pub Vec<Cell>);

impl Serialize for Moves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells: Vec<_> = self.0.iter().map(Cell::to_string).collect();
        serializer.serialize_str(&cells.join(" "))
    }
}

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let cells: Result<_, _> = text.split_whitespace().map(str::parse).collect();
        cells.map(Self).map_err(Error::custom)
    }
}

/// `{ name = "Ada" }`, or `{ seat = "first" }` for someone who goes by the default name.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Person {
    Name(#[serde(with = "name")] Name),
    Seat(#[serde(with = "SeatWord")] Seat),
}

impl From<&Who> for Person {
    fn from(who: &Who) -> Self {
        who.seat().map_or_else(|| Self::Name(who.name().clone()), Self::Seat)
    }
}

impl Person {
    pub fn into_who(self) -> Who {
        match self {
            Self::Name(name) => Who::new(name, Seat::First),
            Self::Seat(seat) => Who::new(Name::default(), seat),
        }
    }
}

/// `{ computer = "hard" }`, or a [`Person`].
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rival {
    Computer(#[serde(with = "LevelWord")] Level),
    #[serde(untagged)]
    Person(Person),
}

impl From<&Opponent> for Rival {
    fn from(opponent: &Opponent) -> Self {
        match opponent {
            Opponent::Computer(level) => Self::Computer(*level),
            Opponent::Person(who) => Self::Person(who.into()),
        }
    }
}

impl Rival {
    pub fn into_opponent(self) -> Opponent {
        match self {
            Self::Computer(level) => Opponent::Computer(level),
            Self::Person(person) => Opponent::Person(person.into_who()),
        }
    }
}

mod name {
    use super::{Deserialize, Deserializer, Name, Serializer};

    pub fn serialize<S: Serializer>(name: &Name, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(name.as_str())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Name, D::Error> {
        Ok(Name::new(&String::deserialize(deserializer)?))
    }
}

// These mirror the game's types, so a change to one of those stops the build, not an old file.

#[derive(Serialize, Deserialize)]
#[serde(remote = "Lineup", rename_all = "kebab-case")]
pub struct LineupKeys {
    #[serde(with = "ModeWord")]
    mode: Mode,
    #[serde(with = "LevelWord")]
    level: Level,
    #[serde(with = "MarkWord")]
    first_mark: Mark,
    #[serde(with = "name")]
    first_name: Name,
    #[serde(with = "name")]
    second_name: Name,
    #[serde(with = "name")]
    computer_name: Name,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Score")]
pub struct ScoreKeys {
    first: u32,
    second: u32,
    ties: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Mode", rename_all = "kebab-case")]
enum ModeWord {
    AgainstComputer,
    TwoPlayers,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Level", rename_all = "kebab-case")]
enum LevelWord {
    Random,
    Easy,
    Medium,
    Hard,
    Perfect,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Mark")]
enum MarkWord {
    X,
    O,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Seat", rename_all = "kebab-case")]
enum SeatWord {
    First,
    Second,
}
