use std::collections::{BTreeMap, HashMap};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::*;
use crate::{IllegalMove, Stroke};

#[test]
fn a_win_on_the_last_cell_is_not_a_tie() {
    assert_eq!(after("1 2 4 3 6 5 8 9 7").ending(), Some(Ending::Win(Mark::X)));
}

#[test]
fn a_full_board_without_a_line_is_a_tie() {
    assert_eq!(after("1 2 3 5 4 6 8 7 9").ending(), Some(Ending::NoMoveLeft));
}

#[test]
fn a_round_that_nobody_can_win_ends_early() {
    assert_eq!(after("1 2 3 4 6 9 8").ending(), Some(Ending::NoLinePossible));
    assert_eq!(after("1 2 3 7 8 9").ending(), Some(Ending::NoLinePossible));
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    for (moves, next, error) in [
        ("5", "5", IllegalMove::Occupied(cell("5"))),
        ("5", "d1", IllegalMove::OffBoard(cell("d1"))),
        ("5", "a4", IllegalMove::OffBoard(cell("a4"))),
        ("1 4 2 5 3", "6", IllegalMove::RoundOver),
    ] {
        let mut board = after(moves);
        assert_eq!(board.play(cell(next)), Err(error));
        assert_eq!(board, after(moves));
    }
}

fn strikes(board: Classic) -> Vec<String> {
    board.winning_lines().iter().map(|line| format!("{}-{}", line.from, line.to)).collect()
}

#[test]
fn one_move_can_finish_two_lines() {
    assert_eq!(strikes(after("2 5 3 6 4 8 7 9 1")), ["a1-c1", "a1-a3"]);
}

#[test]
fn a_run_longer_than_a_line_is_struck_whole() {
    let board = on("3x5x3", "a1 a3 b1 b3 d1 d3 e1 e3 c1");
    assert_eq!(strikes(board), ["a1-e1"]);
    assert_eq!(Cells::from_iter(board.winning_cells()), board.cells_of(Mark::X));
}

#[test]
fn lines_run_in_four_directions_and_stay_on_the_board() {
    for (shape, count) in [("3x3x3", 8), ("3x5x3", 20), ("3x5x4", 6), ("6x6x4", 54), ("7x7x7", 16)]
    {
        let board = on(shape, "");
        assert_eq!(lines(&board).count(), count, "{shape}");
        for line in lines(&board) {
            let straight = Stroke::over(line.iter(), Mark::X).unwrap().cells();
            assert!(straight.eq((line & board.free()).iter()));
            assert_eq!(line.len(), usize::from(board.shape().line));
        }
    }
}

/// The number of positions, and of games by how they end, over every way to play 3x3.
fn census(early_ties: bool) -> (usize, Vec<(String, u32)>) {
    let (mut positions, mut games) = (0, BTreeMap::new());
    // Each position after some number of moves, with how many ways lead to it.
    let mut reached = HashMap::from([(Classic::start(Shape::THREE_BY_THREE, early_ties), 1)]);
    while !reached.is_empty() {
        positions += reached.len();
        for (board, ways) in std::mem::take(&mut reached) {
            let ending = match board.ending() {
                Some(Ending::Win(mark)) => format!("{mark} wins"),
                Some(_) => format!("tie at {}", 9 - board.free().len()),
                None => {
                    for cell in board.free().iter() {
                        *reached.entry(board.after(cell).unwrap()).or_default() += ways;
                    }
                    continue;
                }
            };
            *games.entry(ending).or_default() += ways;
        }
    }
    (positions, games.into_iter().collect())
}

#[test]
fn every_game_of_3x3_is_counted_without_early_ties() {
    let games = [("O wins", 77_904), ("X wins", 131_184), ("tie at 9", 46_080)];
    assert_eq!(games.iter().map(|(_, count)| count).sum::<u32>(), 255_168);
    assert_eq!(census(false), (5_478, games.map(|(end, count)| (end.into(), count)).into()));
}

#[test]
fn every_game_of_3x3_is_counted_with_early_ties() {
    let games = [
        ("O wins", 77_904),
        ("X wins", 131_184),
        ("tie at 6", 288),
        ("tie at 7", 3_744),
        ("tie at 9", 36_864),
    ];
    assert_eq!(games.iter().map(|(_, count)| count).sum::<u32>(), 249_984);
    assert_eq!(census(true), (5_478, games.map(|(end, count)| (end.into(), count)).into()));
}

#[test]
fn an_early_tie_is_called_exactly_when_a_search_finds_no_line() {
    fn someone_can_win(board: Classic) -> bool {
        match board.ending() {
            Some(ending) => ending.winner().is_some(),
            None => board.free().iter().any(|cell| someone_can_win(board.after(cell).unwrap())),
        }
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut early_ties = 0;
    for shape in SHAPES.into_iter().cycle().take(500) {
        let mut board = on(shape, "");
        let mut played_out = Classic::start(board.shape(), false);
        while board.ending().is_none() {
            let cell = board.free().iter().choose(&mut rng).unwrap();
            board.play(cell).unwrap();
            played_out.play(cell).unwrap();
            if (2..=6).contains(&board.free().len()) {
                let called = board.ending() == Some(Ending::NoLinePossible);
                assert_eq!(called, !someone_can_win(played_out), "{board:?}");
                early_ties += u32::from(called);
            }
        }
    }
    assert!(early_ties > 20);
}
