//! A program written against every public item of version 0.1.0. If it stops compiling, so do
//! other people's programs. Add to it; never change what is here.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Sub};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;
use std::str::FromStr;

use tic_tac_toe::computer::{Cancel, Cancelled, Level, ParseLevelError, Solver, Value, choose};
use tic_tac_toe::game::{
    Board, Cell, Cells, Line, Mark, MoveError, Outcome, ParseCellError, Round, Rules, Shape,
    ShapeError, Tie,
};

/// Compiles only if the type has these traits, and those that every released type has.
macro_rules! implements {
    ($type:ty: $($traits:tt)+) => {
        const _: fn() = {
            fn check<T>()
            where
                T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + $($traits)+,
            {
            }
            check::<$type>
        };
    };
}

implements!(Board: Copy + Default + Eq + Hash);
implements!(Cell: Copy + Ord + Hash + Display + FromStr<Err = ParseCellError>);
implements!(Cells: Copy + Default + Eq + Hash + From<Cell> + FromIterator<Cell>);
implements!(Cells: BitAnd<Output = Cells> + BitOr<Output = Cells> + Sub<Output = Cells>);
implements!(Line: Copy + Eq + Hash);
implements!(Mark: Copy + Default + Eq + Hash + Display);
implements!(MoveError: Copy + Eq + Error);
implements!(Outcome: Copy + Eq + Hash);
implements!(ParseCellError: Eq + Error);
implements!(Round: Clone + Default + Eq);
implements!(Rules: Copy + Default + Eq + Hash);
implements!(Shape: Copy + Default + Ord + Hash + Display + FromStr<Err = ShapeError>);
implements!(ShapeError: Eq + Error);
implements!(Tie: Copy + Eq + Hash);

implements!(Cancel: Clone + Default);
implements!(Cancelled: Copy + Eq + Error);
implements!(Level: Copy + Default + Ord + Hash + Display + FromStr<Err = ParseLevelError>);
implements!(ParseLevelError: Eq + Error);
implements!(Solver: Default);
implements!(Value: Copy + Ord + Hash + Display);

type Searched<T> = Result<T, Cancelled>;
type MoveValues = Vec<(Cell, Value)>;
type Choice = Option<Cell>;

// The functions that are not `const`.
const _: () = {
    let _: fn() -> ExitCode = tic_tac_toe::run;

    let _: fn(Rules) -> Board = Board::new;
    let _: fn(&Board) -> Cells = Board::free;
    let _: fn(&Board, Cell) -> Option<Mark> = Board::mark_at;
    let _: fn(&mut Board, Cell) -> Result<(), MoveError> = Board::play;
    let _: fn(Board, Cell) -> Result<Board, MoveError> = Board::after;
    let _: fn(&Board) -> Vec<Line> = Board::winning_lines;

    let _: fn(Cells, Cell) -> bool = Cells::contains;

    let _: fn(Rules) -> Round = Round::new;
    let _: fn(&Round) -> &[Cell] = Round::played;
    let _: fn(&Round) -> &[Cell] = Round::undone;
    let _: fn(&Round) -> Board = Round::board;
    let _: fn(&mut Round, Cell) -> Result<(), MoveError> = Round::play;
    let _: fn(&mut Round) -> Option<Cell> = Round::undo;
    let _: fn(&mut Round) -> Option<Cell> = Round::redo;

    let _: fn(u8, u8, u8) -> Result<Shape, ShapeError> = Shape::new;
    let _: fn(Shape) -> Cells = Shape::cells;

    let _: fn(&Cancel) = Cancel::cancel;
    let _: fn() -> Solver = Solver::new;
    let _: fn(&mut Solver, &Board, &Cancel) -> Searched<Value> = Solver::value;
    let _: fn(&mut Solver, &Board, &Cancel) -> Searched<MoveValues> = Solver::move_values;
    let _: fn(&Solver) -> u64 = Solver::nodes;
    let _: fn(&mut Solver, &Board, Level, u64, &Cancel) -> Searched<Choice> = choose;
};

// The constants, and the functions that are `const`.
const _: fn(&Board, &Round, Cells, Line) = {
    const fn check(board: &Board, round: &Round, cells: Cells, line: Line) {
        let _: (Rules, Shape, Cells) = (board.rules(), board.shape(), board.cells_of(Mark::X));
        let _: (Mark, Option<Outcome>) = (board.to_move(), board.outcome());
        let cell: Cell = Cell::new(0_u8, 0_u8);
        let _: (u8, u8) = (cell.row(), cell.column());
        let _: (usize, bool) = (cells.len(), cells.is_empty());
        let _: (Cell, Cell, Cells) = (line.first(), line.last(), line.cells());
        let _: ([Mark; 2], Mark) = (Mark::BOTH, Mark::X.other());
        let _: Option<Mark> = Outcome::Win(Mark::X).winner();
        let _: Rules = round.rules();
        let rules: Rules = Rules::new(Shape::CLASSIC).with_early_ties(false);
        let (shape, _): (Shape, bool) = (rules.shape(), rules.early_ties());
        let _: (u8, u8, u8, bool) =
            (shape.rows(), shape.columns(), shape.line(), shape.contains(cell));
        let _: ([Level; 5], Value) = (Level::ALL, Value::Win.flipped());
    }
    check
};

// No variant has come or gone.
const _: fn(Mark, Outcome, MoveError, Level, Value) = |mark, outcome, error, level, value| {
    let (Mark::X | Mark::O) = mark;
    let (Outcome::Win(Mark::X | Mark::O) | Outcome::Tie(Tie::FullBoard | Tie::Early)) = outcome;
    let (MoveError::Occupied(Cell { .. })
    | MoveError::OffBoard(Cell { .. })
    | MoveError::RoundOver) = error;
    let (Level::Random | Level::Easy | Level::Medium | Level::Hard | Level::Perfect) = level;
    let (Value::Loss | Value::Draw | Value::Win) = value;
    let _ = ([ShapeError::Unreadable, ShapeError::Side, ShapeError::Line], Cancelled);
};

#[test]
fn the_iterators_give_the_same_items() {
    fn twice<T>(items: impl Iterator<Item = T> + Clone + Send + 'static) -> usize {
        items.clone().chain(items).count()
    }
    assert_eq!(twice::<Cell>(Shape::CLASSIC.cells().iter()), 18);
    assert_eq!(twice::<Line>(Shape::CLASSIC.lines()), 16);
    assert_eq!(Round::default().boards().collect::<Vec<Board>>(), [Board::default()]);
}

#[test]
fn the_defaults_and_the_written_forms_are_the_same() {
    assert_eq!((Mark::default(), Level::default()), (Mark::X, Level::Medium));
    assert_eq!(Board::default().rules(), Rules::new(Shape::CLASSIC).with_early_ties(true));
    assert_eq!("5x5".parse(), Shape::new(5, 5, 4));
    let written = format!(
        "{} {} {} {} {}",
        Shape::default(),
        Cell::new(0, 1),
        Mark::O,
        Level::Perfect,
        Value::Draw
    );
    assert_eq!(written, "3x3x3 b1 O perfect draw");
}
