//! The reference: it plays every round to the end, and shares no code with the solver.

use std::collections::HashMap;

use super::*;

/// For boards of one shape.
#[derive(Default)]
pub struct Minimax {
    lines: Vec<Cells>,
    known: HashMap<(Cells, Cells), Value>,
}

impl Minimax {
    pub fn value(&mut self, board: &Classic) -> Value {
        if self.lines.is_empty() {
            self.lines = lines(board).collect();
        }
        let mover = board.to_move();
        self.search(board.cells_of(mover), board.cells_of(mover.other()), board.free())
    }

    pub fn move_values(&mut self, board: &Classic) -> Vec<(Cell, Value)> {
        let value = |cell| (cell, self.value(&board.after(cell).unwrap()).flipped());
        board.free().iter().map(value).collect()
    }

    fn search(&mut self, own: Cells, other: Cells, free: Cells) -> Value {
        if let Some(&value) = self.known.get(&(own, other)) {
            return value;
        }
        if self.lines.iter().any(|&line| (line - other).is_empty()) {
            return Value::Loss;
        }
        let mut value = if free.is_empty() { Value::Draw } else { Value::Loss };
        for cell in free.iter().map(Cells::from) {
            value = value.max(self.search(other, own | cell, free - cell).flipped());
            if value == Value::Win {
                break;
            }
        }
        self.known.insert((own, other), value);
        value
    }
}
