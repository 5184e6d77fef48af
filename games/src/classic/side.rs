use super::rules::Classic;
use crate::{Cell, Cells, Mark};

/// The free cells that a player still needs to finish one open line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need {
    pub cells: Cells,
    /// The chance of getting all these cells if a coin toss decided each, out of [`Need::MET`].
    pub weight: u32,
}

impl Need {
    /// The weight of a finished line. Each missing cell halves it, and at most seven are missing.
    pub const MET: u32 = 1 << 7;
    const ONE_CELL: u32 = Self::MET / 2;
    const TWO_CELLS: u32 = Self::MET / 4;

    pub fn new(cells: Cells) -> Self {
        Self { cells, weight: Self::MET >> cells.len() }
    }

    /// The need that remains once the player has `taken`, which must hold exactly one of its cells.
    pub fn shortened(self, taken: Cells) -> Self {
        Self { cells: self.cells - taken, weight: self.weight * 2 }
    }

    #[inline(always)]
    pub fn touches(self, cells: Cells) -> bool {
        !(self.cells & cells).is_empty()
    }

    #[inline(always)]
    pub fn includes(self, cells: Cells) -> bool {
        (cells - self.cells).is_empty()
    }
}

/// One player's prospects: what their open lines need, and the tactics that follow from it.
#[derive(Clone, Debug)]
pub struct Side {
    /// What each open line still needs. No need in the list is a superset of another.
    pub needs: Vec<Need>,
    /// The cells that finish a line.
    pub wins: Cells,
    /// The cells that make a threat: a line one cell short.
    pub threats: Cells,
    /// The cells that make two threats at once.
    pub forks: Cells,
}

impl Side {
    pub fn of(board: &Classic, mark: Mark) -> Self {
        let unstarted = board.open_lines(mark).map(Need::new).collect();
        board.cells_of(mark).iter().fold(Self::new(unstarted), |side, cell| side.taking(cell))
    }

    fn new(needs: Vec<Need>) -> Self {
        let [mut wins, mut threats, mut forks] = [Cells::default(); 3];
        for need in &needs {
            match need.weight {
                Need::ONE_CELL => wins = wins | need.cells,
                Need::TWO_CELLS => {
                    forks = forks | (threats & need.cells);
                    threats = threats | need.cells;
                }
                _ => {}
            }
        }
        Self { needs, wins, threats, forks }
    }

    /// The prospects after this player takes `cell`.
    ///
    /// **Redundant lines.** A line is dropped if it needs every cell that another line needs. It
    /// can't be finished first, and whatever blocks the other line blocks it too.
    pub fn taking(&self, cell: Cell) -> Self {
        let taken = Cells::from(cell);
        let mut needs = Vec::with_capacity(self.needs.len());
        for need in &self.needs {
            if need.touches(taken) {
                needs.push(need.shortened(taken));
            }
        }
        let shortened = needs.len();
        // This also drops the old form of each shortened line.
        for &need in &self.needs {
            if !needs[..shortened].iter().any(|shorter| need.includes(shorter.cells)) {
                needs.push(need);
            }
        }
        Self::new(needs)
    }

    /// The prospects after the opponent takes `cell`.
    pub fn losing(&self, cell: Cell) -> Self {
        let lost = Cells::from(cell);
        let mut needs = self.needs.clone();
        needs.retain(|need| !need.touches(lost));
        Self::new(needs)
    }

    /// The cells with which the opponent can spoil the fork at `fork`.
    pub fn spoilers(&self, fork: Cell) -> Cells {
        let fork = Cells::from(fork);
        let prongs =
            self.needs.iter().filter(|need| need.weight == Need::TWO_CELLS && need.touches(fork));
        let cells = prongs.fold(fork, |cells, need| cells | need.cells);
        // With three threats or more, blocking one in advance still leaves a fork.
        if cells.len() == 3 { cells } else { fork }
    }
}
