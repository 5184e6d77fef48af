use std::fmt;
use std::str::FromStr;

use super::{Cell, Shape, ShapeError};

/// What is played. Classic is written as its shape, such as `3x3x3`, and the others by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Game {
    /// Marks stay where they are put, on a board of this shape.
    Classic(Shape),
    /// On 3x3, each player keeps only their last three marks.
    Vanishing,
    /// Nine small boards in a 3x3, where each move picks the board for the next.
    Ultimate,
}

impl Game {
    /// How many rows the whole grid has.
    pub const fn rows(self) -> u8 {
        match self {
            Self::Classic(shape) => shape.rows(),
            Self::Vanishing => 3,
            Self::Ultimate => 9,
        }
    }

    /// How many columns the whole grid has.
    pub const fn columns(self) -> u8 {
        match self {
            Self::Classic(shape) => shape.columns(),
            Self::Vanishing => 3,
            Self::Ultimate => 9,
        }
    }

    /// How many in a row win.
    pub const fn line(self) -> u8 {
        match self {
            Self::Classic(shape) => shape.line(),
            Self::Vanishing | Self::Ultimate => 3,
        }
    }

    /// Whether the computer can prove the value of every position, and so play perfectly.
    pub const fn is_solved(self) -> bool {
        !matches!(self, Self::Ultimate)
    }

    /// Every cell of the grid, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let row = move |row| (0..self.columns()).map(move |column| Cell::new(row, column));
        (0..self.rows()).flat_map(row)
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::Classic(Shape::CLASSIC)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Classic(shape) => shape.fmt(f),
            Self::Vanishing => f.write_str("vanishing"),
            Self::Ultimate => f.write_str("ultimate"),
        }
    }
}

impl FromStr for Game {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        match text {
            "vanishing" => Ok(Self::Vanishing),
            "ultimate" => Ok(Self::Ultimate),
            _ => text.parse().map(Self::Classic),
        }
    }
}
