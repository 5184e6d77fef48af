use serde::{Deserialize, Serialize};

use crate::{Cell, Cells, Details, Ending, IllegalMove, Mark, Rules, Shape, Stroke};

/// The bit offset to the next cell of a line: across, down, and along each diagonal.
const STEPS: [u8; 4] = [1, 8, 9, 7];

/// The marks on the board, with no memory of their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Classic {
    shape: Shape,
    early_ties: bool,
    /// The cells of X and of O.
    marks: [Cells; 2],
    free: Cells,
    /// Derived from the marks, and cached because nearly every caller asks for it.
    ending: Option<Ending>,
}

impl Rules for Classic {
    fn start(shape: Shape, early_ties: bool) -> Self {
        let free = shape.cells().collect();
        Self { shape, early_ties, marks: Default::default(), free, ending: None }
    }

    fn shape(&self) -> Shape {
        self.shape
    }

    fn to_move(&self) -> Mark {
        if self.marks[0].len() == self.marks[1].len() { Mark::X } else { Mark::O }
    }

    fn mark_at(&self, cell: Cell) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.cells_of(mark).contains(cell))
    }

    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        if self.ending.is_some() {
            return Err(IllegalMove::RoundOver);
        }
        if !self.shape.contains(cell) {
            return Err(IllegalMove::OffBoard(cell));
        }
        if !self.free.contains(cell) {
            return Err(IllegalMove::Occupied(cell));
        }
        let mover = self.to_move();
        self.marks[mover as usize] = self.cells_of(mover) | cell.into();
        self.free = self.free - cell.into();
        self.ending = match self.free.len() {
            _ if self.has_line(mover) => Some(Ending::Win(mover)),
            0 => Some(Ending::NoMoveLeft),
            2.. if self.early_ties && !self.a_line_is_possible() => Some(Ending::NoLinePossible),
            _ => None,
        };
        Ok(())
    }

    /// A run that is longer than the winning length gets one stroke over all of it.
    fn winning_lines(&self) -> Vec<Stroke> {
        let winner = self.to_move().other();
        let mut runs: Vec<Cells> = Vec::new();
        for line in self.lines_within(self.cells_of(winner)) {
            // Lines that only cross share a single cell.
            match runs.iter_mut().find(|run| (**run & line).len() > 1) {
                Some(run) => *run = *run | line,
                None => runs.push(line),
            }
        }
        runs.into_iter().filter_map(|run| Stroke::over(run.iter(), winner)).collect()
    }

    fn winning_cells(&self) -> Vec<Cell> {
        self.winning_lines().into_iter().flat_map(Stroke::cells).collect()
    }

    fn details(&self) -> Details {
        Details { is_dead: !self.a_line_is_possible(), ..Details::default() }
    }
}

impl Classic {
    /// A [`Cells`] has eight bits to a row. The eighth stays empty, so that no line wraps round the
    /// edge.
    pub const LONGEST_SIDE: u8 = 7;

    pub const fn cells_of(&self, mark: Mark) -> Cells {
        self.marks[mark as usize]
    }

    pub const fn free(&self) -> Cells {
        self.free
    }

    pub fn after(mut self, cell: Cell) -> Result<Self, IllegalMove> {
        self.play(cell).map(|()| self)
    }

    /// The lines that the opponent of `mark` has not blocked.
    pub fn open_lines(&self, mark: Mark) -> impl Iterator<Item = Cells> + use<> {
        self.lines_within(self.cells_of(mark) | self.free)
    }

    /// The lines that lie wholly within `cells`, in the reading order of their first cells.
    pub fn lines_within(&self, cells: Cells) -> impl Iterator<Item = Cells> + use<> {
        let length = self.shape.line;
        let firsts = STEPS.map(|step| Cells(first_cells(cells, step, length)));
        let from_a1 = STEPS.map(|step| (0..length).map(|index| 1 << (index * step)).sum::<u64>());
        (firsts[0] | firsts[1] | firsts[2] | firsts[3]).iter().flat_map(move |first: Cell| {
            let ways = (0..STEPS.len()).filter(move |&way| firsts[way].contains(first));
            ways.map(move |way| Cells(from_a1[way] << Cells::from(first).0.trailing_zeros()))
        })
    }

    fn has_line(&self, mark: Mark) -> bool {
        let own = self.cells_of(mark);
        STEPS.iter().any(|&step| first_cells(own, step, self.shape.line) != 0)
    }

    /// Whether any way of playing on gives either player a line.
    ///
    /// No search is needed: a player with enough turns left fills an open line while the opponent
    /// plays elsewhere, unless the opponent makes a line first, which counts as well.
    fn a_line_is_possible(&self) -> bool {
        let (free, mover) = (self.free, self.to_move());
        [(mover, free.len().div_ceil(2)), (mover.other(), free.len() / 2)]
            .into_iter()
            .any(|(mark, turns)| self.open_lines(mark).any(|line| (line & free).len() <= turns))
    }
}

/// The bits of the `cells` that begin a run of `length` cells, each `step` bits after the last.
fn first_cells(cells: Cells, step: u8, length: u8) -> u64 {
    (1..length).fold(cells.0, |firsts, _| cells.0 & firsts >> step)
}
