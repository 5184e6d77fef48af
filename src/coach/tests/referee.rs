//! A plain search that checks puzzles. It has its own rules, and uses nothing of the computer's.

use std::collections::HashMap;

use crate::games::notation::{FiveReferee, marks_by_age};
use crate::games::{Cell, Mark, Position};

/// A search depth that amounts to "ever". No forced win in Vanishing takes more moves per player,
/// and no round lasts this long on the boards that have "save" puzzles.
pub const EVER: u8 = 9;

#[derive(Default)]
pub struct Referee {
    vanishing: HashMap<(u32, u8), bool>,
}

impl Referee {
    /// Whether, after a move in `cell`, `mark` has a line or forces one within that many `moves`.
    pub fn wins_after(&mut self, position: Position, cell: Cell, mark: Mark, moves: u8) -> bool {
        let game = position.game();
        let index = |cell: Cell| u32::from(cell.row() * game.columns() + cell.column());
        let has_moved = mark == position.to_move();
        if game.id() == "five" {
            let wins = if has_moved { FiveReferee::wins_second } else { FiveReferee::wins };
            let mut referee = FiveReferee::of(position);
            return (has_moved && referee.wanted(mark, 1).contains(&cell))
                || referee.with(cell, position.to_move(), |it| wins(it, mark, moves));
        }
        if game.facts().has_small_boards {
            return wins_by_the_rules(position.after(cell).unwrap(), mark, moves);
        }
        if let Some(marks) = marks_by_age(position) {
            let oldest_first = marks.into_iter().map(index);
            let queue = Queue(oldest_first.fold(0, |queue, index| queue << 4 | (index + 1)));
            let queue = queue.after(index(cell));
            return if has_moved {
                self.loses(queue, moves)
            } else {
                !queue.is_won() && self.wins(queue, moves)
            };
        }
        let marks = |mark| game.cells().filter(move |&cell| position.mark_at(cell) == Some(mark));
        let bits = |mark| marks(mark).map(|cell| 1 << index(cell)).sum::<u64>();
        let (mover, other) =
            (bits(position.to_move()) | 1 << index(cell), bits(position.to_move().other()));
        let grid = Grid::new(game.rows().into(), game.columns().into(), game.line().into());
        match (grid.has_line(mover), has_moved) {
            (true, _) => has_moved,
            (false, true) => grid.loses(other, mover, moves),
            (false, false) => grid.wins(other, mover, moves),
        }
    }

    fn wins(&mut self, queue: Queue, moves: u8) -> bool {
        if let Some(&known) = self.vanishing.get(&(queue.0, moves)) {
            return known;
        }
        let wins = moves > 0
            && (queue.moves().any(Queue::is_won)
                || queue.moves().any(|next| self.loses(next, moves - 1)));
        self.vanishing.insert((queue.0, moves), wins);
        wins
    }

    fn loses(&mut self, queue: Queue, moves: u8) -> bool {
        queue.is_won() || queue.moves().all(|next| !next.is_won() && self.wins(next, moves))
    }
}

/// Ultimate's rules have been checked against another program's, so here the referee uses them.
fn wins_by_the_rules(position: Position, mark: Mark, moves: u8) -> bool {
    let mut next = position.legal_moves().map(|cell| position.after(cell).unwrap());
    match position.ending() {
        Some(ending) => ending.winner() == Some(mark),
        None if moves == 0 => false,
        None if position.to_move() == mark => next.any(|it| wins_by_the_rules(it, mark, moves - 1)),
        None => next.all(|it| wins_by_the_rules(it, mark, moves)),
    }
}

/// Vanishing's last six moves as hexadecimal digits from 1 to 9, the latest lowest.
#[derive(Clone, Copy)]
struct Queue(u32);

impl Queue {
    fn after(self, index: u32) -> Self {
        Self((self.0 << 4 | (index + 1)) & 0xff_ffff)
    }

    /// The cells of the player who moved `ago` moves ago, as a bit set indexed by digit.
    fn marks(self, ago: u32) -> u32 {
        let digits = self.0 >> (4 * ago);
        1 << (digits & 15) | 1 << (digits >> 8 & 15) | 1 << (digits >> 16 & 15)
    }

    fn moves(self) -> impl Iterator<Item = Self> {
        let taken = self.marks(0) | self.marks(1);
        (0..9).filter(move |index| taken & 2 << index == 0).map(move |index| self.after(index))
    }

    fn is_won(self) -> bool {
        matches!(self.marks(0) >> 1, 0o007 | 0o070 | 0o700 | 0o111 | 0o222 | 0o444 | 0o421 | 0o124)
    }
}

/// A Classic board, with a bit to each cell.
struct Grid {
    cells: u64,
    lines: Vec<u64>,
}

impl Grid {
    fn new(rows: i32, columns: i32, length: i32) -> Self {
        let bit = |row, column| {
            ((0..rows).contains(&row) && (0..columns).contains(&column))
                .then(|| 1 << (row * columns + column))
        };
        let mut lines = Vec::new();
        for (row, column) in (0..rows * columns).map(|index| (index / columns, index % columns)) {
            for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                let cells = (0..length).map(|step| bit(row + step * down, column + step * right));
                lines.extend(cells.sum::<Option<u64>>());
            }
        }
        Self { cells: (1 << (rows * columns)) - 1, lines }
    }

    fn has_line(&self, own: u64) -> bool {
        self.lines.iter().any(|line| line & !own == 0)
    }

    /// The cells that are missing from lines that `own` could finish in that many `moves`.
    fn wanted(&self, own: u64, other: u64, moves: u8) -> u64 {
        let mut wanted = 0;
        for &line in &self.lines {
            if line & other == 0 && (line & !own).count_ones() <= moves.into() {
                wanted |= line & !own;
            }
        }
        wanted
    }

    /// The blocks, if there is a threat, or else every free cell.
    fn choices(&self, own: u64, other: u64) -> impl Iterator<Item = u64> {
        let blocks = self.wanted(other, own, 1);
        let cells = if blocks == 0 { self.cells & !own & !other } else { blocks };
        (0..u64::BITS).map(|index| 1 << index).filter(move |cell| cells & cell != 0)
    }

    fn wins(&self, own: u64, other: u64, moves: u8) -> bool {
        match moves {
            _ if self.wanted(own, other, moves) == 0 => false,
            _ if moves == 1 || self.wanted(own, other, 1) != 0 => true,
            _ => self.choices(own, other).any(|cell| self.loses(other, own | cell, moves - 1)),
        }
    }

    /// Whether the player to move loses. The first check is a shortcut: a player who could afford
    /// to pass is safe.
    fn loses(&self, own: u64, other: u64, moves: u8) -> bool {
        self.wins(other, own, moves)
            && self.wanted(own, other, 1) == 0
            && self.choices(own, other).all(|cell| self.wins(other, own | cell, moves))
    }
}
