//! What `analyse` found, as a drawing for people and as JSON for programs.

use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::ending;
use crate::computer::Value;
use crate::game::{Board, Cell, Mark};

pub struct Analysis {
    pub board: Board,
    pub value: Value,
    /// `None` if they were not asked for.
    pub moves: Option<Vec<(Cell, Value)>>,
}

impl Analysis {
    fn label(&self, cell: Cell) -> String {
        let value = self.moves.iter().flatten().find(|&&(other, _)| other == cell);
        match (self.board.mark_at(cell), value) {
            (Some(mark), _) => mark.to_string(),
            (None, Some((_, value))) => value.to_string(),
            (None, None) => ".".to_owned(),
        }
    }

    fn verdict(&self) -> String {
        let mover = self.board.to_move();
        match (self.board.outcome(), self.value) {
            (outcome @ Some(_), _) => format!("The round is over: {}.", ending(outcome)),
            _ if !self.board.a_line_is_possible() => {
                format!("{mover} to move: a draw, as no line is possible any more.")
            }
            (None, Value::Win) => format!("{mover} to move: {mover} wins with best play."),
            (None, Value::Draw) => format!("{mover} to move: a draw with best play."),
            (None, Value::Loss) => format!("{mover} to move: {mover} loses against best play."),
        }
    }
}

impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = self.board.shape();
        write_row(f, ' ', ('a'..).take(shape.columns().into()))?;
        for row in 0..shape.rows() {
            let cells = (0..shape.columns()).map(|column| Cell::new(row, column));
            write_row(f, row + 1, cells.map(|cell| self.label(cell)))?;
        }
        write!(f, "\n{}", self.verdict())
    }
}

fn write_row(
    f: &mut fmt::Formatter<'_>,
    heading: impl fmt::Display,
    labels: impl Iterator<Item = impl fmt::Display>,
) -> fmt::Result {
    let labels: Vec<String> = labels.map(|label| format!("{label:^4}")).collect();
    writeln!(f, "{heading}  {}", labels.join("  ").trim_end())
}

impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let name = |mark: Mark| mark.to_string().to_lowercase();
        let outcome = self.board.outcome();
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("board", &self.board.shape().to_string())?;
        map.serialize_entry("to_move", &outcome.is_none().then(|| name(self.board.to_move())))?;
        map.serialize_entry("value", &self.value.to_string())?;
        if let Some(outcome) = outcome {
            map.serialize_entry("result", &outcome.winner().map_or("tie".to_owned(), name))?;
        }
        if let Some(moves) = &self.moves {
            map.serialize_entry("moves", &InOrder(moves))?;
        }
        map.end()
    }
}

/// An object whose keys stay in reading order.
struct InOrder<'a>(&'a [(Cell, Value)]);

impl Serialize for InOrder<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer
            .collect_map(self.0.iter().map(|(cell, value)| (cell.to_string(), value.to_string())))
    }
}
