//! What a game has to provide. No method has a default, so leaving one out is a compile error.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{
    Cancel, Cancelled, Cell, Ending, Facts, Finding, Hint, Mark, Shape, SmallBoard, SmallBoards,
    Step, Stroke, Verdict,
};

/// A game, implemented on the type of its positions. The methods are documented on
/// [`Thinker`](super::Thinker), which calls them.
pub trait Playable: Rules {
    const FACTS: Facts;

    /// The state that the computer keeps between calls. Cached work may change how soon an answer
    /// comes, but must never change the answer.
    type Engine;

    /// Creates the engine. `budget` overrides the top level's search budget, if the game has one.
    fn engine(budget: Option<u32>) -> Self::Engine;

    /// Must return soon after `cancel` is hurried.
    fn choose(
        &self,
        engine: &mut Self::Engine,
        step: Step,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Option<Cell>, Cancelled>;

    fn hint(&self, engine: &mut Self::Engine, cancel: &Cancel) -> Result<Option<Hint>, Cancelled>;

    /// A hint that wins within that many `moves`, which an earlier hint has proved possible.
    fn quicker_hint(
        &self,
        engine: &mut Self::Engine,
        moves: u8,
        cancel: &Cancel,
    ) -> Result<Option<Hint>, Cancelled>;

    fn judge(&self, engine: &mut Self::Engine, cancel: &Cancel) -> Result<Judgement, Cancelled>;

    /// A solved game returns none, since it can rate every move exactly instead.
    fn best_moves(
        &self,
        engine: &mut Self::Engine,
        count: usize,
        effort: u32,
        cancel: &Cancel,
    ) -> Result<Vec<Finding>, Cancelled>;

    fn move_verdicts(&self, engine: &mut Self::Engine, cancel: &Cancel) -> MoveVerdicts;

    /// Called only while the round is unfinished.
    fn wins_within(&self, mark: Mark, moves: u8, cancel: &Cancel) -> Result<bool, Cancelled>;

    fn suits_a_puzzle(&self, moves: u8) -> bool;
}

/// The half of [`Playable`] that needs no computer. Each method is documented on
/// [`Position`](super::Position).
pub trait Rules: Copy {
    fn start(shape: Shape, early_ties: bool) -> Self;
    fn shape(&self) -> Shape;
    fn to_move(&self) -> Mark;
    fn mark_at(&self, cell: Cell) -> Option<Mark>;
    fn ending(&self) -> Option<Ending>;
    fn play(&mut self, cell: Cell) -> Result<(), IllegalMove>;
    fn winning_lines(&self) -> Vec<Stroke>;
    fn winning_cells(&self) -> Vec<Cell>;
    fn details(&self) -> Details;
}

/// What a position has to show beside its marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// For X and for O, the mark that their next move will take away.
    pub fading: [Option<Cell>; 2],
    /// How many moves remain before the round is a tie, if the game has a move limit.
    pub moves_left: Option<u8>,
    /// How things stand in the small boards, where the grid has them.
    pub small_boards: Option<SmallBoards>,
    /// Whether it is plain, without a search, that no way of playing on makes a line.
    pub is_dead: bool,
}

/// Why a move was refused. The position is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The cell has a mark in it.
    #[error("{0} is already occupied")]
    Occupied(Cell),
    /// The grid has no such cell.
    #[error("{0} is not on the board")]
    OffBoard(Cell),
    /// The round has been won or tied.
    #[error("the round is over")]
    RoundOver,
    /// The cell is free, but the player has to play in another small board.
    #[error("{cell} is not in the {required} board, where this move must be played")]
    WrongBoard {
        /// The cell that was asked for.
        cell: Cell,
        /// The only board that may be played in.
        required: SmallBoard,
    },
    /// The cell is free and the player has a choice of small boards, but this one has been won.
    #[error("{0} is in a board that has been won")]
    ClosedBoard(Cell),
}

/// How the player to move stands.
#[derive(Clone, Copy, Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    /// The move that the coach would hint. A solved game may leave this as `None`.
    pub best: Option<Cell>,
}

/// The verdict on each legal move for the player who makes it, in reading order. If the search is
/// cancelled, the moves already judged keep their verdicts.
pub type MoveVerdicts = Vec<(Cell, Result<Verdict, Cancelled>)>;

/// A random number generator for choosing a move. The position is mixed into the seed, so that one
/// seed can serve for a whole round.
pub fn dice(position: &impl Rules, seed: u64) -> Xoshiro256PlusPlus {
    let digit = |cell| position.mark_at(cell).map_or(0, |mark| mark as u64 + 1);
    let turn = position.details().moves_left.map_or(0, u64::from);
    let digits = position.shape().cells().map(digit);
    let marks = digits.fold(turn, |sum, digit| sum.wrapping_mul(3).wrapping_add(digit));
    Xoshiro256PlusPlus::seed_from_u64(seed ^ marks.reverse_bits())
}
