//! Hints are checked by playing moves on a [`Board`], so the check shares no code with the coach.

use std::collections::BTreeSet;

use super::{CASES, Case, pick, recorded, winning_cells};
use crate::computer::classic::coach;
use crate::computer::{Cancel, Hint, Level, Reason, Solver, Value, Verdict};
use crate::game::notation::{after, cell, on};
use crate::game::{Board, Cell, Cells, Mark, Outcome, Stroke};

fn hint(board: Board) -> Hint {
    coach::hint(&mut Solver::new(), &board, &Cancel::default()).unwrap().unwrap()
}

fn ends(lines: &[Stroke]) -> Vec<String> {
    lines.iter().map(|line| format!("{}-{}", line.from, line.to)).collect()
}

/// The threats that `mark` would make through `cell`, as the cells that would then win.
fn threats_from(board: &Board, mark: Mark, cell: Cell) -> Cells {
    let through = board.shape().lines().filter(|line| line.cells().contains(cell));
    let missing = through.map(|line| line.cells() - board.cells_of(mark) - cell.into());
    missing
        .filter(|cells| cells.len() == 1)
        .flat_map(|cells| (cells & board.free()).iter())
        .collect()
}

fn forks(board: &Board, mark: Mark) -> Cells {
    board.free().iter().filter(|&cell| threats_from(board, mark, cell).len() > 1).collect()
}

/// Whether a move in `cell` spoils a fork, and leaves none that the opponent has time for.
fn stops_a_fork(board: &Board, cell: Cell, forks_before: Cells) -> bool {
    let (mover, next) = (board.to_move(), board.after(cell).unwrap());
    let (left, threats) = (forks(&next, mover.other()), winning_cells(&next, mover));
    let playable = if threats.is_empty() { left } else { left & threats };
    left != forks_before && playable.is_empty()
}

/// The simplest true reason for each best move.
fn true_reasons(case: &Case) -> Vec<(Reason, Cell)> {
    let (board, mover) = (&case.board, case.board.to_move());
    let [wins, blocks] = [mover, mover.other()].map(|mark| winning_cells(board, mark));
    let calm = wins.is_empty() && blocks.is_empty();
    let [own_forks, other_forks] =
        [mover, mover.other()].map(|mark| if calm { forks(board, mark) } else { Cells::default() });
    let reason = |cell| match case.value() {
        _ if wins.contains(cell) => Reason::Wins,
        _ if blocks.contains(cell) => Reason::Blocks,
        _ if own_forks.contains(cell) => Reason::Forks,
        _ if !other_forks.is_empty() && stops_a_fork(board, cell, other_forks) => Reason::StopsFork,
        Value::Win => Reason::ForcesWin,
        Value::Draw => Reason::HoldsTie,
        Value::Loss => Reason::Resists,
    };
    case.best().map(|cell| (reason(cell), cell)).collect()
}

fn lines_show_the_reason(board: &Board, Hint { cell, reason, lines, .. }: &Hint) -> bool {
    let owner = match reason {
        Reason::Wins | Reason::Forks | Reason::ForcesWin => board.to_move(),
        _ => board.to_move().other(),
    };
    let missing: Vec<Cells> =
        lines.iter().map(|line| Cells::from_iter(line.cells()) - board.cells_of(owner)).collect();
    let any = missing.iter().fold(Cells::default(), |any, &cells| any | cells);
    let shared = missing.iter().fold(board.free(), |shared, &cells| shared & cells);
    let is_fork =
        missing.iter().all(|cells| cells.len() == 2) && any.len() > 2 && shared.len() == 1;
    (any - board.free()).is_empty()
        && lines.iter().all(|line| line.mark == owner)
        && match reason {
            Reason::Wins | Reason::Blocks => any == Cells::from(*cell),
            Reason::Forks => is_fork && shared.contains(*cell),
            Reason::StopsFork => is_fork && any.contains(*cell),
            _ => lines.len() <= 3 && shared.contains(*cell),
        }
}

/// Asserts all that a hint promises, and returns its reason.
fn check(solver: &mut Solver, case: &Case) -> Reason {
    let hint = coach::hint(solver, &case.board, &Cancel::default()).unwrap().unwrap();
    let reasons = true_reasons(case);
    assert_eq!(hint.verdict, Verdict::Proved(case.value()), "{case:?}");
    assert!(reasons.contains(&(hint.reason, hint.cell)), "{hint:?} is not true of {case:?}");
    assert!(reasons.iter().all(|&(other, _)| hint.reason <= other), "{hint:?} {case:?}");
    assert!(lines_show_the_reason(&case.board, &hint), "{hint:?} {case:?}");
    hint.reason
}

#[test]
fn every_hint_is_a_best_move_with_the_simplest_true_reason() {
    let mut solver = Solver::new();
    let reasons: BTreeSet<Reason> = CASES.iter().map(|case| check(&mut solver, case)).collect();
    assert_eq!(reasons.len(), 7, "{reasons:?}");
}

#[test]
fn so_is_every_hint_early_on_the_larger_boards() {
    let mut solver = Solver::new();
    recorded().for_each(|case| _ = check(&mut solver, &case));
}

#[test]
fn a_fork_is_drawn_as_its_two_threats() {
    let hint = hint(after("1 2 5 9"));
    assert_eq!((hint.cell, hint.reason), (cell("4"), Reason::Forks));
    assert_eq!(ends(&hint.lines), ["a2-c2", "a1-a3"]);
}

#[test]
fn against_opposite_corners_the_hint_is_an_edge_and_shows_the_fork_that_it_spoils() {
    let hint = hint(after("1 5 9"));
    assert_eq!((hint.cell, hint.reason,), (cell("2"), Reason::StopsFork));
    assert_eq!(hint.verdict, Verdict::Proved(Value::Draw));
    assert_eq!(ends(&hint.lines), ["a1-c1", "c1-c3"]);
}

#[test]
fn a_lost_round_says_so_and_still_blocks() {
    let hint = hint(after("1 2 5"));
    assert_eq!((hint.cell, hint.reason,), (cell("9"), Reason::Blocks));
    assert_eq!(hint.verdict, Verdict::Proved(Value::Loss));
}

#[test]
fn following_the_hints_wins_a_won_board_without_dawdling() {
    for (shape, most_moves) in [("3x5x3", 4), ("6x6x4", 10)] {
        for seed in 0..4 {
            let mut board = on(shape, "");
            while board.outcome().is_none() {
                let cell = match board.to_move() {
                    Mark::X => hint(board).cell,
                    Mark::O => pick(&board, Level::Perfect, seed).unwrap(),
                };
                board.play(cell).unwrap();
            }
            assert_eq!(board.outcome(), Some(Outcome::Win(Mark::X)));
            assert!(board.cells_of(Mark::X).len() <= most_moves, "{board:?}");
        }
    }
}
