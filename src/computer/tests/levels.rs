use std::collections::{BTreeSet, HashMap};

use super::{CASES, pick, winning_cells};
use crate::computer::{Cancel, Level, Solver, choose};
use crate::game::notation::{after, cells, on};
use crate::game::{Board, Cell, Mark, Outcome, Shape};

/// Every move that `level` plays over many seeds.
fn repertoire(board: Board, level: Level) -> BTreeSet<Cell> {
    (0..100).filter_map(|seed| pick(&board, level, seed)).collect()
}

fn set(moves: &str) -> BTreeSet<Cell> {
    cells(moves).collect()
}

#[test]
fn no_level_moves_when_the_round_is_over() {
    for level in Level::ALL {
        assert_eq!(pick(&after("1 4 2 5 3"), level, 0), None);
        assert_eq!(pick(&after("1 2 3 7 8 9"), level, 0), None);
    }
}

#[test]
fn random_plays_any_free_cell() {
    assert_eq!(repertoire(after("1 2 3 5 7"), Level::Random), set("4 6 8 9"));
}

#[test]
fn easy_and_above_win_at_once_though_another_move_wins_later() {
    for level in Level::ALL.into_iter().filter(|&level| level >= Level::Easy) {
        assert_eq!(repertoire(after("1 2 3 5 7"), level), set("8"), "{level}");
    }
}

#[test]
fn easy_does_not_see_a_threat() {
    assert_eq!(repertoire(after("1 5 2"), Level::Easy), set("3 4 6 7 8 9"));
}

#[test]
fn medium_and_above_always_win_or_else_block_even_when_lost() {
    for (seed, case) in (0..).zip(CASES.iter()) {
        let mover = case.board.to_move();
        let wishes = [mover, mover.other()].map(|mark| winning_cells(&case.board, mark));
        let Some(urgent) = wishes.into_iter().find(|cells| !cells.is_empty()) else { continue };
        for level in [Level::Medium, Level::Hard, Level::Perfect] {
            assert!(urgent.contains(pick(&case.board, level, seed).unwrap()), "{level} {case:?}");
        }
    }
}

#[test]
fn hard_makes_a_fork_where_medium_may_not() {
    assert_eq!(repertoire(after("1 2 5 9"), Level::Hard), set("4 7"));
    assert_eq!(repertoire(after("1 2 5 9"), Level::Medium), set("3 4 6 7 8"));
}

#[test]
fn hard_usually_stops_a_fork() {
    let board = on("5x5x4", "b3 a1 c3");
    let stoppers = set("a3 d3 e3");
    let stops = |level| {
        (0..120).filter(|&seed| stoppers.contains(&pick(&board, level, seed).unwrap())).count()
    };
    assert!((90..120).contains(&stops(Level::Hard)), "{}", stops(Level::Hard));
    assert!(stops(Level::Medium) < 60);
}

#[test]
fn hard_can_fall_for_opposite_corners() {
    assert!(repertoire(after("1 5 9"), Level::Hard).is_superset(&set("3 7")));
    assert!(repertoire(after("1 5 9"), Level::Perfect).is_subset(&set("2 4 6 8")));
}

#[test]
fn perfect_never_gives_away_value() {
    let (mut solver, cancel) = (Solver::new(), Cancel::default());
    for (seed, case) in (0..).zip(CASES.iter()) {
        let cell = choose(&mut solver, &case.board, Level::Perfect, seed, &cancel).unwrap();
        assert_eq!(case.value_of(cell.unwrap()), case.value(), "{case:?}");
    }
}

/// A multiple of every number of ways for the opponent to play 3x3.
const CERTAIN: u32 = 384 * 945;

/// Perfect's chance of a win as `side`, over every way for the opponent to play. None may beat it.
fn chance(board: Board, side: Mark, seed: u64, known: &mut HashMap<Board, u32>) -> u32 {
    if let Some(&chance) = known.get(&board) {
        return chance;
    }
    let mut after = |cell| chance(board.after(cell).unwrap(), side, seed, known);
    let chance = match board.outcome() {
        Some(Outcome::Win(winner)) => {
            assert_eq!(winner, side, "{board:?}");
            CERTAIN
        }
        Some(Outcome::Tie(_)) => 0,
        None if board.to_move() == side => after(pick(&board, Level::Perfect, seed).unwrap()),
        None => board.free().iter().map(after).sum::<u32>() / board.free().len() as u32,
    };
    known.insert(board, chance);
    chance
}

#[test]
fn perfect_loses_to_no_3x3_opponent_and_beats_a_random_one_as_often_as_can_be() {
    for seed in 0..4 {
        let chance = |side| chance(Board::default(), side, seed, &mut HashMap::new());
        assert_eq!(chance(Mark::X), CERTAIN / 192 * 191);
        assert_eq!(chance(Mark::O), CERTAIN / 945 * 866);
    }
}

#[test]
fn perfect_varies_its_openings() {
    let (mut solver, cancel) = (Solver::new(), Cancel::default());
    for shape in Shape::OFFERED {
        let board = on(&shape.to_string(), "");
        let open = |seed| choose(&mut solver, &board, Level::Perfect, seed, &cancel).unwrap();
        assert!((0..10).map(open).collect::<BTreeSet<_>>().len() >= 3, "{shape}");
    }
}

#[test]
fn a_seed_replays_a_round_whatever_the_solver_has_seen() {
    let (mut seasoned, cancel) = (Solver::new(), Cancel::default());
    for (seed, shape) in (0..).zip(["5x5x4", "6x6x4", "5x5x4", "6x6x4"]) {
        let mut board = on(shape, "");
        while let Some(cell) = pick(&board, Level::Perfect, seed) {
            assert_eq!(
                choose(&mut seasoned, &board, Level::Perfect, seed, &cancel),
                Ok(Some(cell))
            );
            board.play(cell).unwrap();
        }
    }
}
