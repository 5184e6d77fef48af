use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::list::Kind;
use super::{Board, Cell, Facts, Shape, Value};

const SHORTEST_LINE: u8 = 3;

/// What is played: a kind of game, on a board. It is written by name, or as a shape: `4x4x4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Game {
    pub(super) kind: Kind,
    pub(super) shape: Shape,
}

impl Game {
    /// Every kind of game, each on its first board.
    pub const KINDS: [Self; Kind::ALL.len()] = {
        let mut games = [Self::first_of(Kind::ALL[0]); Kind::ALL.len()];
        let mut index = 1;
        while index < games.len() {
            games[index] = Self::first_of(Kind::ALL[index]);
            index += 1;
        }
        games
    };

    const fn first_of(kind: Kind) -> Self {
        Self { kind, shape: kind.facts().boards[0].shape }
    }

    /// This kind of game on each board that it offers.
    pub fn choices(self) -> impl Iterator<Item = Self> + Clone {
        self.facts().boards.iter().map(move |board| Self { shape: board.shape, ..self })
    }

    /// Every game that the dashboard offers: each kind on its default board, then the remaining
    /// boards. A save may also hold custom boards that are not listed here.
    pub fn offered() -> impl Iterator<Item = Self> + Clone {
        let other_boards = Self::KINDS.into_iter().flat_map(|game| game.choices().skip(1));
        Self::KINDS.into_iter().chain(other_boards)
    }

    /// The shortest name of a game that the dashboard offers, such as `4x4` or `vanishing`.
    pub fn short_name(self) -> String {
        let has_sizes = self.choices().count() > 1;
        if has_sizes { format!("{}x{}", self.rows(), self.columns()) } else { self.id().into() }
    }

    /// The static properties of this kind of game.
    pub const fn facts(self) -> &'static Facts {
        self.kind.facts()
    }

    /// The name of its kind, such as `classic`, which never changes.
    pub const fn id(self) -> &'static str {
        self.facts().id
    }

    /// Whether the computer can prove the value of every position, and so play perfectly.
    pub const fn is_solved(self) -> bool {
        self.facts().is_solved
    }

    /// The facts about this game's board, or `None` for a custom board.
    pub fn board(self) -> Option<&'static Board> {
        self.facts().boards.iter().find(|board| board.shape == self.shape)
    }

    /// How best play ends for X, if that is known.
    pub fn value(self) -> Option<Value> {
        self.board()?.value
    }

    /// The size of the whole grid, and the length of a line.
    pub const fn shape(self) -> Shape {
        self.shape
    }

    /// How many rows the whole grid has.
    pub const fn rows(self) -> u8 {
        self.shape.rows
    }

    /// How many columns the whole grid has.
    pub const fn columns(self) -> u8 {
        self.shape.columns
    }

    /// How many in a row win.
    pub const fn line(self) -> u8 {
        self.shape.line
    }

    /// Every cell of the grid, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.shape.cells()
    }

    fn named(name: &str) -> Option<Self> {
        Self::KINDS
            .into_iter()
            .find(|game| game.id() == name || game.facts().also_called.contains(&name))
    }

    /// Builds a game from `[rows, columns, line]`. The line length may be left out for a board that
    /// the dashboard offers.
    fn sized(numbers: &[u8]) -> Result<Self, ParseGameError> {
        let sizeable = |game: Self| Some((game, game.facts().sides.clone()?));
        let (Some((game, sides)), &[rows, columns, ref rest @ ..]) =
            (Self::KINDS.into_iter().find_map(sizeable), numbers)
        else {
            return Err(ParseGameError::Unreadable);
        };
        let is_that_size = |game: &Self| (game.rows(), game.columns()) == (rows, columns);
        match *rest {
            _ if !sides.contains(&rows) || !sides.contains(&columns) => {
                Err(ParseGameError::Side(sides))
            }
            [] => game.choices().find(is_that_size).ok_or(ParseGameError::Unreadable),
            [line] if (SHORTEST_LINE..=rows.max(columns)).contains(&line) => {
                Ok(Self { shape: Shape::new(rows, columns, line), ..game })
            }
            [_] => Err(ParseGameError::Line),
            _ => Err(ParseGameError::Unreadable),
        }
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::KINDS[0]
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.facts().sides.is_some() { self.shape.fmt(f) } else { f.write_str(self.id()) }
    }
}

/// Why the text is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseGameError {
    /// The text is not a game's name, three numbers, or the rows and columns of an offered board.
    #[error(
        "choose {}, or rows x columns x line, such as 4x4x4",
        Game::KINDS.map(Game::id).join(", ")
    )]
    Unreadable,
    /// The number of rows or columns is outside this range.
    #[error(
        "a board has {least} to {most} rows and {least} to {most} columns",
        least = .0.start(),
        most = .0.end()
    )]
    Side(RangeInclusive<u8>),
    /// The line is too short, or too long to fit.
    #[error("a line is at least {SHORTEST_LINE} cells long and must fit on the board")]
    Line,
}

impl FromStr for Game {
    type Err = ParseGameError;

    /// Reads `ultimate`, `4x4x4`, `4 x 4` or `4×4`, in any letter case.
    fn from_str(text: &str) -> Result<Self, ParseGameError> {
        let text = text.trim().to_ascii_lowercase();
        let number = |part: &str| {
            let wide: u64 = part.trim().parse().ok()?;
            Some(u8::try_from(wide).unwrap_or(u8::MAX))
        };
        let numbers: Option<Vec<u8>> = text.split(['x', '×']).map(number).collect();
        Self::named(&text).map_or_else(|| Self::sized(&numbers.unwrap_or_default()), Ok)
    }
}
