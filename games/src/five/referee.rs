//! A plain search of Five in a row. It has its own rules, and uses nothing of the computer's.

use std::collections::BTreeSet;

use crate::{Cell, Mark, Position};

/// A position, with a count of the marks on each line.
pub struct Referee {
    marks: [Option<Mark>; 225],
    /// Every five cells in a row, with how many marks X and O have in them.
    fives: Vec<([usize; 5], [u8; 2])>,
    /// For each cell, the fives that it is in.
    through: Vec<Vec<usize>>,
}

fn index(cell: Cell) -> usize {
    usize::from(cell.row() * 15 + cell.column())
}

impl Referee {
    /// The referee of a `position` of Five in a row.
    pub fn of(position: Position) -> Self {
        let mut it = Self { marks: [None; 225], fives: Vec::new(), through: vec![Vec::new(); 225] };
        for (row, column) in (0..225).map(|index| (index / 15, index % 15)) {
            for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                if row + 4 * down < 15 && (0..15).contains(&(column + 4 * right)) {
                    let at =
                        |step: i32| ((row + step * down) * 15 + column + step * right) as usize;
                    let five = [0, 1, 2, 3, 4].map(at);
                    five.iter().for_each(|&cell| it.through[cell].push(it.fives.len()));
                    it.fives.push((five, [0, 0]));
                }
            }
        }
        for cell in position.game().cells() {
            position.mark_at(cell).inspect(|&mark| it.toggle(index(cell), mark));
        }
        it
    }

    fn toggle(&mut self, cell: usize, mark: Mark) {
        self.marks[cell] = self.marks[cell].xor(Some(mark));
        for &five in &self.through[cell] {
            let count = &mut self.fives[five].1[mark as usize];
            *count = if self.marks[cell].is_some() { *count + 1 } else { *count - 1 };
        }
    }

    /// Calls `ask` with `mark` temporarily placed in `cell`.
    pub fn with<T>(&mut self, cell: Cell, mark: Mark, ask: impl FnOnce(&mut Self) -> T) -> T {
        self.toggle(index(cell), mark);
        let answer = ask(self);
        self.toggle(index(cell), mark);
        answer
    }

    fn free(&self, cells: impl IntoIterator<Item = usize>) -> impl Iterator<Item = Cell> {
        let free = cells.into_iter().filter(|&cell| self.marks[cell].is_none());
        free.map(|cell| Cell::new(cell as u8 / 15, cell as u8 % 15))
    }

    /// The free cells of the fives that `mark` could finish in that many `moves`.
    pub fn wanted(&self, mark: Mark, moves: u8) -> BTreeSet<Cell> {
        let (own, other, mut cells) = (mark as usize, mark.other() as usize, BTreeSet::new());
        for (five, counts) in &self.fives {
            if counts[other] == 0 && counts[own] + moves >= 5 {
                cells.extend(self.free(*five));
            }
        }
        cells
    }

    /// Whether `mark`, who is to move, forces five with that many `moves`.
    pub fn wins(&mut self, mark: Mark, moves: u8) -> bool {
        if moves <= 1 || !self.wanted(mark, 1).is_empty() {
            return moves > 0 && !self.wanted(mark, 1).is_empty();
        }
        let mut choices = self.wanted(mark.other(), 1);
        if choices.is_empty() {
            choices = self.wanted(mark, moves);
        }
        choices.into_iter().any(|cell| self.with(cell, mark, |it| it.wins_second(mark, moves - 1)))
    }

    /// Like `wins`, but the opponent moves first, in any free cell.
    pub fn wins_second(&mut self, mark: Mark, moves: u8) -> bool {
        if !self.wins(mark, moves) || !self.wanted(mark.other(), 1).is_empty() {
            return false;
        }
        let likeliest = self.wanted(mark, 1).into_iter().chain(self.wanted(mark, 2));
        let replies: Vec<Cell> = likeliest.chain(self.free(0..225)).collect();
        let wins = |it: &mut Self| (1..=moves).any(|sooner| it.wins(mark, sooner));
        replies.into_iter().all(|reply| self.with(reply, mark.other(), wins))
    }
}
