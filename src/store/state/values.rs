//! How `state.toml` spells the game's values. Reading one also checks it.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::games::{Cell, Level, read_cells};
use crate::session::{Name, Opponent, Seat, Who};

/// A value that is saved as the text that it displays as, such as `"3x3x3"` or `"two-players"`.
#[derive(Default)]
pub struct AsText<T>(pub T);

impl<T: Display> Serialize for AsText<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for AsText<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?.trim().to_ascii_lowercase();
        let value = text.parse().or_else(|_| text.replace([' ', '_'], "-").parse());
        value.map(Self).map_err(Error::custom)
    }
}

/// `"b2 a1 c3"`.
pub struct MoveList(pub Vec<Cell>);

impl Serialize for MoveList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells: Vec<_> = self.0.iter().map(Cell::to_string).collect();
        serializer.serialize_str(&cells.join(" "))
    }
}

impl<'de> Deserialize<'de> for MoveList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let cells: Result<_, _> = read_cells(&text, None).collect();
        cells.map(Self).map_err(Error::custom)
    }
}

/// `{ name = "Ada" }`, `{ seat = "first" }` under the default name, or `{ computer = "hard" }`.
#[derive(Deserialize)]
#[serde(try_from = "SideKeys")]
pub struct Rival(pub Opponent);

/// A [`Rival`] who is not the computer.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "SideKeys", try_from = "Rival")]
pub struct Person(pub Who);

#[derive(Default, Serialize, Deserialize)]
struct SideKeys {
    name: Option<String>,
    seat: Option<AsText<Seat>>,
    computer: Option<AsText<Level>>,
}

impl From<Person> for SideKeys {
    fn from(Person(who): Person) -> Self {
        match who.seat() {
            Some(seat) => Self { seat: Some(AsText(seat)), ..Self::default() },
            None => Self { name: Some(who.name().as_str().into()), ..Self::default() },
        }
    }
}

impl TryFrom<SideKeys> for Rival {
    type Error = &'static str;

    fn try_from(SideKeys { name, seat, computer }: SideKeys) -> Result<Self, Self::Error> {
        Ok(Self(match (name, seat, computer) {
            (Some(name), None, None) => Opponent::Person(Who::new(Name::new(&name), Seat::First)),
            (None, Some(AsText(seat)), None) => Opponent::Person(Who::guest(seat)),
            (None, None, Some(AsText(level))) => Opponent::Computer(level),
            _ => return Err("expected one of name, seat and computer"),
        }))
    }
}

impl TryFrom<Rival> for Person {
    type Error = &'static str;

    fn try_from(Rival(opponent): Rival) -> Result<Self, Self::Error> {
        match opponent {
            Opponent::Person(who) => Ok(Self(who)),
            _ => Err("the computer has no records"),
        }
    }
}
