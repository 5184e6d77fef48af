//! The reference: it plays every round to the end, and shares no code with the solver.

use super::*;

/// Solves the positions that can follow one root board. A set of cells is a bit mask, with one bit
/// for each cell that is free at the root.
pub struct Minimax {
    cells: Vec<Cell>,
    /// For X and for O, whether each set would give them a line.
    wins: [Vec<bool>; 2],
    /// Each set's bits, read as the digits of a number in base three.
    base_three: Vec<usize>,
    known: Vec<Option<Value>>,
}

impl Minimax {
    pub fn new(root: &Classic) -> Self {
        let cells: Vec<Cell> = root.free().iter().collect();
        let sets = 0..1_usize << cells.len();
        let wins = Mark::BOTH.map(|mark| {
            let missing = lines(root).map(|line| line - root.cells_of(mark));
            let open = missing.filter(|&missing| (missing - root.free()).is_empty());
            let needs: Vec<usize> = open.map(|missing| bits(&cells, missing)).collect();
            sets.clone().map(|set| needs.iter().any(|need| need & !set == 0)).collect()
        });
        let mut base_three = vec![0];
        sets.skip(1).for_each(|set| base_three.push(base_three[set / 2] * 3 + set % 2));
        Self { known: vec![None; 3_usize.pow(cells.len() as u32)], cells, wins, base_three }
    }

    pub fn value(&mut self, board: &Classic) -> Value {
        let mover = board.to_move();
        let [own, other] = [mover, mover.other()].map(|it| bits(&self.cells, board.cells_of(it)));
        self.search(mover as usize, own, other)
    }

    pub fn move_values(&mut self, board: &Classic) -> Vec<(Cell, Value)> {
        let value = |cell| (cell, self.value(&board.after(cell).unwrap()).flipped());
        board.free().iter().map(value).collect()
    }

    fn search(&mut self, mover: usize, own: usize, other: usize) -> Value {
        let slot = self.base_three[own] + 2 * self.base_three[other];
        if let Some(value) = self.known[slot] {
            return value;
        }
        if self.wins[1 - mover][other] {
            return Value::Loss;
        }
        let mut untried = (self.base_three.len() - 1) & !own & !other;
        let mut value = if untried == 0 { Value::Draw } else { Value::Loss };
        while untried != 0 && value != Value::Win {
            let cell = 1 << untried.trailing_zeros();
            value = value.max(self.search(1 - mover, other, own | cell).flipped());
            untried -= cell;
        }
        self.known[slot] = Some(value);
        value
    }
}

fn bits(cells: &[Cell], set: Cells) -> usize {
    cells.iter().fold(0, |bits, &cell| bits * 2 + usize::from(set.contains(cell)))
}
