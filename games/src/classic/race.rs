use std::ops::{Index, IndexMut};

use super::rules::Classic;
use super::side::Side;
use crate::{Cell, Cells, Rules};

/// An unfinished board, reduced to what decides the round: two sides racing to finish a line.
#[derive(Clone, Debug)]
pub struct Race {
    pub mover: Side,
    pub opponent: Side,
    pub free: Cells,
}

/// What wins, blocks and forks alone say about a position, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// Any of these cells wins: at once, or with a fork.
    Won(Cells),
    /// Every move loses.
    Lost,
    /// Every move but these loses.
    Open(Cells),
}

impl Race {
    pub fn of(board: &Classic) -> Self {
        let mover = board.to_move();
        Self {
            mover: Side::of(board, mover),
            opponent: Side::of(board, mover.other()),
            free: board.free(),
        }
    }

    /// The race that the opponent faces after a move in `cell`, which must not be a win.
    pub fn after(&self, cell: Cell) -> Self {
        Self {
            mover: self.opponent.losing(cell),
            opponent: self.mover.taking(cell),
            free: self.free - cell.into(),
        }
    }

    /// **Forced replies.** A player who can't win at once must block a threat, and can't block two.
    ///
    /// **Forks.** A player with nothing to block therefore wins by making two threats. A player who
    /// faces that must spoil every fork, or make a threat so that the opponent has no time to fork.
    pub fn outlook(&self) -> Outlook {
        let Self { mover, opponent, free } = self;
        if !mover.wins.is_empty() {
            Outlook::Won(mover.wins)
        } else if !opponent.wins.is_empty() {
            if opponent.wins.len() == 1 { Outlook::Open(opponent.wins) } else { Outlook::Lost }
        } else if !mover.forks.is_empty() {
            Outlook::Won(mover.forks)
        } else if opponent.forks.is_empty() {
            Outlook::Open(*free)
        } else {
            let defences = self.fork_stoppers() | mover.threats;
            if defences.is_empty() { Outlook::Lost } else { Outlook::Open(defences) }
        }
    }

    /// The cells that leave the opponent without a fork.
    pub fn fork_stoppers(&self) -> Cells {
        let spoilers = self.opponent.forks.iter().map(|fork| self.opponent.spoilers(fork));
        spoilers.fold(self.free, |common, cells| common & cells)
    }

    /// The cells that win, or else those that block, or else all that are free.
    pub fn urgent(&self) -> Cells {
        let choices = [self.mover.wins, self.opponent.wins];
        choices.into_iter().find(|cells| !cells.is_empty()).unwrap_or(self.free)
    }

    /// A heuristic score for each cell: twice the weight of the player's own lines through it, plus
    /// the weight of the opponent's lines that it blocks.
    pub fn promise(&self) -> PerCell<u32> {
        weigh(&self.mover, &self.opponent)
    }

    /// Like [`Self::promise`], but blocks count twice. It is for a player who only wants not to
    /// lose.
    pub fn safety(&self) -> PerCell<u32> {
        weigh(&self.opponent, &self.mover)
    }
}

/// Sums the weights of the open lines through each cell. The lines of `twice` count double.
fn weigh(twice: &Side, once: &Side) -> PerCell<u32> {
    let mut weights = PerCell::filled(0);
    for (side, factor) in [(twice, 2), (once, 1)] {
        for need in &side.needs {
            need.cells.iter().for_each(|cell| weights[cell] += factor * need.weight);
        }
    }
    weights
}

/// One `T` for each cell that a [`Cells`] can hold.
#[derive(Clone, Debug)]
pub struct PerCell<T>([T; 64]);

impl<T: Copy> PerCell<T> {
    pub const fn filled(with: T) -> Self {
        Self([with; 64])
    }
}

/// Every cell of a board is below 64 already: `% 64` only lets the compiler drop the bounds check.
#[inline(always)]
const fn slot(cell: Cell) -> usize {
    (cell.row() * 8 + cell.column()) as usize % 64
}

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.0[slot(cell)]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[slot(cell)]
    }
}
