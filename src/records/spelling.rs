//! Serialises the game's values in a record as their `Display` text, such as `"3x3x3"`.

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    Contact, Delivery, Effort, Face, Id, MatchLength, Mode, Name, Role, Seat, Secret, Side,
};
use crate::games::{Cell, ParseCellError};

/// For `#[serde(with = "as_text")]` on a value of `games` or `coach`.
pub mod as_text {
    use super::*;

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub fn deserialize<'de, T: FromStr, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        from.deserialize_str(Parser(PhantomData))
    }
}

/// Parses a string without copying it first. A large save has 200,000 strings.
struct Parser<T>(PhantomData<T>);

impl<T: FromStr> Visitor<'_> for Parser<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(|_| E::custom("bad value"))
    }
}

macro_rules! spelt_as_text {
    ($($value:ty),+) => {$(
        impl Serialize for $value {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                as_text::serialize(self, to)
            }
        }

        impl<'de> Deserialize<'de> for $value {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                as_text::deserialize(from)
            }
        }
    )+};
}

spelt_as_text!(Delivery, Role, Effort, Face, Id, MatchLength, Mode, Moves, Name, Seat, Side);
spelt_as_text!(Contact, Secret);

/// Cells in the order of play, serialised as text such as `"b2 a1 c3"`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moves(pub Vec<Cell>);

impl From<&[Cell]> for Moves {
    fn from(cells: &[Cell]) -> Self {
        Self(cells.into())
    }
}

impl Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = |index| if index == 0 { "" } else { " " };
        self.0.iter().enumerate().try_for_each(|(at, cell)| write!(f, "{}{cell}", separator(at)))
    }
}

impl FromStr for Moves {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, ParseCellError> {
        let mut cells = Vec::with_capacity(text.len().div_ceil(3));
        for word in text.split_ascii_whitespace() {
            cells.push(word.parse()?);
        }
        Ok(Self(cells))
    }
}
