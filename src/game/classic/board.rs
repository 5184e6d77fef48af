use super::{Cells, Line, Outcome, Rules, Shape, Tie};
use crate::game::{Cell, Mark};

/// The marks of a round of Classic, with no memory of their order. Only legal moves change it.
///
/// ```
/// use tic_tac_toe::game::{Board, Cell, Mark, MoveError};
///
/// let middle = Cell::new(1, 1);
/// let board = Board::default().after(middle)?;
/// assert_eq!((board.mark_at(middle), board.to_move()), (Some(Mark::X), Mark::O));
/// assert_eq!(board.after(middle), Err(MoveError::Occupied(middle)));
/// # Ok::<(), MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    crosses: Cells,
    noughts: Cells,
    /// Follows from the marks. It is kept because nearly every caller asks for it.
    outcome: Option<Outcome>,
}

/// Why a move was refused. The board is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The cell has a mark in it.
    #[error("{0} is already occupied")]
    Occupied(Cell),
    /// The board has no such cell.
    #[error("{0} is not on the board")]
    OffBoard(Cell),
    /// The round has been won or tied.
    #[error("the round is over")]
    RoundOver,
}

impl Board {
    /// An empty board.
    pub fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    /// The rules that it is played under.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Its size, and the length of a line.
    pub const fn shape(&self) -> Shape {
        self.rules.shape()
    }

    /// The cells that hold `mark`.
    pub const fn cells_of(&self, mark: Mark) -> Cells {
        match mark {
            Mark::X => self.crosses,
            Mark::O => self.noughts,
        }
    }

    /// The cells that hold no mark.
    pub fn free(&self) -> Cells {
        self.shape().cells() - self.crosses - self.noughts
    }

    /// The mark in `cell`, if there is one.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.cells_of(mark).contains(cell))
    }

    /// Whose turn it is, or would be if the round were not over.
    pub const fn to_move(&self) -> Mark {
        if self.crosses.len() == self.noughts.len() { Mark::X } else { Mark::O }
    }

    /// How the round ended, or `None` while it goes on.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Puts the mark of the player to move in `cell`.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::RoundOver);
        }
        if !self.shape().contains(cell) {
            return Err(MoveError::OffBoard(cell));
        }
        if self.mark_at(cell).is_some() {
            return Err(MoveError::Occupied(cell));
        }
        let mover = self.to_move();
        match mover {
            Mark::X => self.crosses = self.crosses | cell.into(),
            Mark::O => self.noughts = self.noughts | cell.into(),
        }
        self.outcome = self.judge(mover);
        Ok(())
    }

    /// The board as it would be after a move in `cell`.
    pub fn after(mut self, cell: Cell) -> Result<Self, MoveError> {
        self.play(cell).map(|()| self)
    }

    /// The winner's runs, each at its full length. One move can finish several.
    pub fn winning_lines(&self) -> Vec<Line> {
        let mut runs: Vec<Line> = Vec::new();
        for line in Mark::BOTH.into_iter().flat_map(|mark| self.finished_lines(mark)) {
            match runs.iter_mut().find_map(|run| Some((run.joined(line)?, run))) {
                Some((longer, run)) => *run = longer,
                None => runs.push(line),
            }
        }
        runs
    }

    /// The lines that the opponent of `mark` has not blocked.
    pub(crate) fn open_lines(&self, mark: Mark) -> impl Iterator<Item = Line> + use<> {
        let blockers = self.cells_of(mark.other());
        self.shape().lines().filter(move |line| (line.cells() & blockers).is_empty())
    }

    fn finished_lines(&self, mark: Mark) -> impl Iterator<Item = Line> + use<> {
        let own = self.cells_of(mark);
        self.shape().lines().filter(move |line| (line.cells() - own).is_empty())
    }

    fn judge(&self, last_mover: Mark) -> Option<Outcome> {
        if self.finished_lines(last_mover).next().is_some() {
            return Some(Outcome::Win(last_mover));
        }
        match self.free().len() {
            0 => Some(Outcome::Tie(Tie::FullBoard)),
            2.. if self.rules.early_ties() && !self.a_line_is_possible() => {
                Some(Outcome::Tie(Tie::Early))
            }
            _ => None,
        }
    }

    /// Whether any way of playing on gives either player a line.
    ///
    /// No search is needed: a player with enough turns left fills an open line while the opponent
    /// plays elsewhere, unless the opponent makes a line first, which counts as well.
    pub(crate) fn a_line_is_possible(&self) -> bool {
        let free = self.free();
        let mover = self.to_move();
        [(mover, free.len().div_ceil(2)), (mover.other(), free.len() / 2)].into_iter().any(
            |(mark, turns)| self.open_lines(mark).any(|line| (line.cells() & free).len() <= turns),
        )
    }
}
