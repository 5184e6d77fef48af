//! Hints are checked by playing moves on a [`Classic`], so the check shares no code with the coach.

use std::collections::BTreeSet;

use super::*;
use crate::classic::{coach, quick_win};
use crate::{Hint, Reason, Stroke, Verdict};

fn hint(board: Classic) -> Hint {
    coach::hint(&mut Solver::default(), &board, &Cancel::default()).unwrap().unwrap()
}

fn ends(lines: &[Stroke]) -> Vec<String> {
    lines.iter().map(|line| format!("{}-{}", line.from, line.to)).collect()
}

/// The threats that `mark` would make through `cell`, as the cells that would then win.
fn threats_from(board: &Classic, mark: Mark, cell: Cell) -> Cells {
    let through = lines(board).filter(|line| line.contains(cell));
    let missing = through.map(|line| line - board.cells_of(mark) - cell.into());
    missing
        .filter(|cells| cells.len() == 1)
        .flat_map(|cells| (cells & board.free()).iter())
        .collect()
}

fn forks(board: &Classic, mark: Mark) -> Cells {
    board.free().iter().filter(|&cell| threats_from(board, mark, cell).len() > 1).collect()
}

/// Whether a move in `cell` spoils a fork, and leaves none that the opponent has time for.
fn stops_a_fork(board: &Classic, cell: Cell, forks_before: Cells) -> bool {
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

fn lines_show_the_reason(board: &Classic, Hint { cell, reason, lines, .. }: &Hint) -> bool {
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
    if let Some(moves) = hint.wins_in {
        assert_eq!((moves == 1, case.value()), (hint.reason == Reason::Wins, Value::Win));
    }
    hint.reason
}

#[test]
fn every_hint_is_a_best_move_with_the_simplest_true_reason() {
    let mut solver = Solver::default();
    let reasons: BTreeSet<Reason> = CASES.iter().map(|case| check(&mut solver, case)).collect();
    assert_eq!(reasons.len(), 7, "{reasons:?}");
}

#[test]
fn so_is_every_hint_early_on_the_larger_boards() {
    let mut solver = Solver::default();
    recorded().for_each(|case| _ = check(&mut solver, &case));
}

/// Whether the player who has just moved makes a line within that many more `moves`, by trying all.
fn has_won_within(board: Classic, moves: u8) -> bool {
    let children = |board: Classic| board.free().iter().flat_map(move |cell| board.after(cell));
    let is_beaten = |reply| children(reply).any(|next| has_won_within(next, moves - 1));
    match board.ending() {
        Some(ending) => ending.winner().is_some(),
        None => moves > 0 && children(board).all(is_beaten),
    }
}

#[test]
fn a_hint_on_a_won_3x3_board_says_just_how_many_moves_are_left() {
    for case in CASES.iter().filter(|case| case.board.shape() == Shape::THREE_BY_THREE) {
        let Hint { cell, wins_in, .. } = hint(case.board);
        let next = case.board.after(cell).unwrap();
        assert_eq!(wins_in, (1..=4).find(|&moves| has_won_within(next, moves - 1)), "{case:?}");
    }
}

#[test]
fn a_long_run_of_threats_wins_as_soon_as_its_hint_says() {
    let hinted = recorded().map(|case| (case.board, hint(case.board)));
    let mut long = hinted.filter(|(_, hint)| hint.wins_in == Some(5)).take(3).peekable();
    assert!(long.peek().is_some());
    for (board, hint) in long {
        let (next, cancel) = (board.after(hint.cell).unwrap(), Cancel::default());
        let within = |moves| quick_win::wins_within(&next, board.to_move(), moves, &cancel);
        assert_eq!([within(3), within(4)], [Ok(false), Ok(true)], "{board:?}");
    }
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
            while board.ending().is_none() {
                let cell = match board.to_move() {
                    Mark::X => hint(board).cell,
                    Mark::O => pick(&board, Level::Perfect, seed).unwrap(),
                };
                board.play(cell).unwrap();
            }
            assert_eq!(board.ending(), Some(Ending::Win(Mark::X)));
            assert!(board.cells_of(Mark::X).len() <= most_moves, "{board:?}");
        }
    }
}
