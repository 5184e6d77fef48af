use std::thread;

use super::*;

#[test]
fn every_position_of_3x3_and_3x4_agrees_with_minimax() {
    let (mut solver, cancel) = (Solver::default(), Cancel::default());
    for (shape, count) in [("3x3x3", 5_478), ("3x4x3", 111_973)] {
        let boards = reachable(shape);
        assert_eq!(boards.len(), count);
        let mut minimax = Minimax::new(&boards[0]);
        for board in boards {
            assert_eq!(solver.value(&board, &cancel), Ok(minimax.value(&board)), "{board:?}");
        }
    }
}

#[test]
fn every_move_on_3x3_and_late_on_larger_boards_agrees_with_minimax() {
    let (mut solver, cancel) = (Solver::default(), Cancel::default());
    for case in CASES.iter() {
        assert_eq!(solver.move_values(&case.board, &cancel).as_ref(), Ok(&case.moves), "{case:?}");
    }
}

#[test]
fn every_move_of_the_recorded_positions_agrees() {
    let (mut solver, cancel) = (Solver::default(), Cancel::default());
    assert_eq!(recorded().count(), 160);
    for case in recorded() {
        assert_eq!(solver.move_values(&case.board, &cancel).as_ref(), Ok(&case.moves), "{case:?}");
    }
}

#[test]
fn empty_boards_have_their_known_values() {
    let value = |shape| Solver::default().value(&on(shape, ""), &Cancel::default());
    for shape in ["3x3x3", "3x5x4", "4x4x4", "4x5x4", "5x5x4", "6x6x5", "7x7x5"] {
        assert_eq!(value(shape), Ok(Value::Draw), "{shape}");
    }
    for shape in ["3x4x3", "3x5x3", "4x4x3", "5x6x4", "6x6x4"] {
        assert_eq!(value(shape), Ok(Value::Win), "{shape}");
    }
}

#[test]
fn a_finished_round_has_a_value_but_no_moves() {
    let (mut solver, cancel) = (Solver::default(), Cancel::default());
    for (moves, value) in [("1 4 2 5 3", Value::Loss), ("1 2 3 7 8 9", Value::Draw)] {
        assert_eq!(solver.value(&after(moves), &cancel), Ok(value));
        assert_eq!(solver.move_values(&after(moves), &cancel), Ok(vec![]));
    }
}

#[test]
fn a_search_stops_when_cancelled_and_leaves_the_solver_sound() {
    let (mut solver, cancel) = (Solver::default(), Cancel::default());
    let board = on("6x6x4", "");
    thread::scope(|scope| {
        let search = scope.spawn(|| solver.move_values(&board, &cancel));
        while cancel.nodes() < 100 {
            thread::yield_now();
        }
        cancel.cancel();
        assert_eq!(search.join().unwrap(), Err(Cancelled));
    });
    assert_eq!(solver.value(&board, &Cancel::default()), Ok(Value::Win));
}

#[test]
fn the_best_move_so_far_uses_what_has_been_proved() {
    let (mut solver, cancel) = (Solver::default(), Cancel::default());
    let board = on("6x6x4", "");
    let [corner, centre] = ["a1", "c3"].map(|word| word.parse().unwrap());
    assert_eq!(solver.safest_so_far(&board, &[corner, centre]), Some(corner));
    assert_eq!(solver.value(&board.after(centre).unwrap(), &cancel), Ok(Value::Loss));
    assert_eq!(solver.safest_so_far(&board, &[corner, centre]), Some(centre));

    let [careless, block] = ["b3", "c1"].map(|word| word.parse().unwrap());
    assert_eq!(solver.safest_so_far(&after("1 5 2"), &[careless, block]), Some(block));
}
