use super::Shape;

/// What a round is played under. By default, 3x3 with early ties.
///
/// ```
/// use tic_tac_toe::game::{Board, Rules, Shape};
///
/// let to_the_last_cell = Rules::new(Shape::new(5, 5, 4)?).with_early_ties(false);
/// assert_eq!(Board::new(to_the_last_cell).free().len(), 25);
/// # Ok::<(), tic_tac_toe::game::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    shape: Shape,
    early_ties: bool,
}

impl Rules {
    /// The rules for `shape`, with early ties.
    pub const fn new(shape: Shape) -> Self {
        Self { shape, early_ties: true }
    }

    /// The same rules, with early ties on or off.
    #[must_use]
    pub const fn with_early_ties(self, early_ties: bool) -> Self {
        Self { early_ties, ..self }
    }

    /// The size of the board and the length of a line.
    pub const fn shape(self) -> Shape {
        self.shape
    }

    /// Whether a round ends as soon as nobody can make a line.
    pub const fn early_ties(self) -> bool {
        self.early_ties
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Shape::CLASSIC)
    }
}
