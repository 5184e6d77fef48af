use super::{
    Board, Cell, Destination, Ending, Game, IllegalMove, Mark, Rules, SmallBoard, Standing, Stroke,
    Ultimate, Vanishing,
};

/// A moment in a round of any game: all that decides how it can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Position {
    /// In a round of [`Game::Classic`].
    Classic(Board),
    /// In a round of [`Game::Vanishing`].
    Vanishing(Vanishing),
    /// In a round of [`Game::Ultimate`].
    Ultimate(Ultimate),
}

impl Position {
    /// The start of a round. Only Classic has early ties.
    pub fn new(game: Game, early_ties: bool) -> Self {
        match game {
            Game::Classic(shape) => {
                Self::Classic(Board::new(Rules::new(shape).with_early_ties(early_ties)))
            }
            Game::Vanishing => Self::Vanishing(Vanishing::default()),
            Game::Ultimate => Self::Ultimate(Ultimate::default()),
        }
    }

    /// What is being played.
    pub const fn game(&self) -> Game {
        match self {
            Self::Classic(board) => Game::Classic(board.shape()),
            Self::Vanishing(_) => Game::Vanishing,
            Self::Ultimate(_) => Game::Ultimate,
        }
    }

    /// Whether the round ends as soon as nobody can make a line.
    pub const fn early_ties(&self) -> bool {
        matches!(self, Self::Classic(board) if board.rules().early_ties())
    }

    /// Whose turn it is, or would be if the round were not over.
    pub const fn to_move(&self) -> Mark {
        match self {
            Self::Classic(board) => board.to_move(),
            Self::Vanishing(vanishing) => vanishing.to_move(),
            Self::Ultimate(ultimate) => ultimate.to_move(),
        }
    }

    /// The mark in `cell`, if there is one.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        match self {
            Self::Classic(board) => board.mark_at(cell),
            Self::Vanishing(vanishing) => vanishing.mark_at(cell),
            Self::Ultimate(ultimate) => ultimate.mark_at(cell),
        }
    }

    /// How the round ended, or `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        match self {
            Self::Classic(board) => board.outcome().map(Ending::from),
            Self::Vanishing(vanishing) => vanishing.ending(),
            Self::Ultimate(ultimate) => ultimate.ending(),
        }
    }

    /// Makes the move in `cell` for the player to move.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        match self {
            Self::Classic(board) => Ok(board.play(cell)?),
            Self::Vanishing(vanishing) => vanishing.play(cell),
            Self::Ultimate(ultimate) => ultimate.play(cell),
        }
    }

    /// The position as it would be after a move in `cell`.
    pub fn after(mut self, cell: Cell) -> Result<Self, IllegalMove> {
        self.play(cell).map(|()| self)
    }

    /// The cells that may be played, in reading order. A finished round has none.
    pub fn legal_moves(self) -> impl Iterator<Item = Cell> + Clone {
        self.game().cells().filter(move |&cell| self.after(cell).is_ok())
    }

    /// The lines that won the round. One move can finish several.
    pub fn winning_lines(&self) -> Vec<Stroke> {
        let winner = self.to_move().other();
        match self {
            Self::Classic(board) => {
                board.winning_lines().into_iter().map(|line| Stroke::along(line, winner)).collect()
            }
            Self::Vanishing(vanishing) => vanishing.winning_line().into_iter().collect(),
            Self::Ultimate(ultimate) => ultimate.winning_lines(),
        }
    }

    /// The cells of the marks that won the round.
    pub fn winning_cells(&self) -> Vec<Cell> {
        match self {
            Self::Ultimate(ultimate) => ultimate.winning_cells(),
            _ => self.winning_lines().into_iter().flat_map(Stroke::cells).collect(),
        }
    }

    /// Where the mark is that the next move of `mark` will take away, if one will.
    pub fn next_to_go(&self, mark: Mark) -> Option<Cell> {
        if let Self::Vanishing(vanishing) = self { vanishing.next_to_go(mark) } else { None }
    }

    /// How many more moves make the round a tie, in a game that has such a limit.
    pub const fn moves_left(&self) -> Option<u8> {
        if let Self::Vanishing(vanishing) = self { Some(vanishing.moves_left()) } else { None }
    }

    /// How things stand in each small board, in reading order. Only Ultimate has any.
    pub fn small_boards(&self) -> impl Iterator<Item = (SmallBoard, Standing)> {
        SmallBoard::all().filter_map(|board| Some((board, self.ultimate()?.standing(board))))
    }

    /// Whether the next move may be made in that small board.
    pub fn may_play_in(&self, board: SmallBoard) -> bool {
        self.ultimate().is_some_and(|ultimate| ultimate.playable().contains(board.0))
    }

    /// The small board in which the next move must be made, if there is no choice.
    pub fn required_board(&self) -> Option<SmallBoard> {
        self.ultimate()?.required_board()
    }

    /// Where a move in `cell` would send the opponent, if it is legal and would send them anywhere.
    pub fn sends_to(&self, cell: Cell) -> Option<Destination> {
        self.ultimate()?.sends_to(cell)
    }

    /// Whether it is plain, without a search, that no way of playing on makes a line.
    pub fn is_dead(&self) -> bool {
        matches!(self, Self::Classic(board) if !board.a_line_is_possible())
    }

    pub(crate) const fn ultimate(&self) -> Option<&Ultimate> {
        if let Self::Ultimate(ultimate) = self { Some(ultimate) } else { None }
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::Classic(Board::default())
    }
}
