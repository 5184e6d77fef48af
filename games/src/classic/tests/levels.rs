use std::collections::{BTreeSet, HashMap};

use super::*;

/// Every move that `level` plays over many seeds.
fn repertoire(board: Classic, level: Level) -> BTreeSet<Cell> {
    (0..100).filter_map(|seed| pick(&board, level, seed)).collect()
}

fn set(moves: &str) -> BTreeSet<Cell> {
    cells(moves).collect()
}

/// How many of 120 seeds make `level` play one of `moves`.
fn times_in_120(board: Classic, level: Level, moves: &str) -> usize {
    (0..120).filter(|&seed| set(moves).contains(&pick(&board, level, seed).unwrap())).count()
}

#[test]
fn no_level_moves_when_the_round_is_over() {
    for &level in Level::ALL {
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
    for level in Level::ALL.iter().copied().filter(|&level| level >= Level::Easy) {
        assert_eq!(repertoire(after("1 2 3 5 7"), level), set("8"), "{level}");
    }
}

#[test]
fn easy_blocks_about_half_the_time() {
    assert_eq!(repertoire(after("1 5 2"), Level::Easy), set("3 4 6 7 8 9"));
    for (board, block) in [(after("1 5 2"), "3"), (on("6x6x4", "a1 a6 b1 f6 c1"), "d1")] {
        let blocks = times_in_120(board, Level::Easy, block);
        assert!((42..75).contains(&blocks), "{blocks}");
    }
}

#[test]
fn medium_mostly_stops_a_run_before_it_has_two_open_ends() {
    for (moves, stoppers) in [("b3 a1 c3", "d3"), ("c3 a6 d4", "b2 e5"), ("b2 f6 b4", "b3")] {
        let board = on("6x6x4", moves);
        assert!((90..120).contains(&times_in_120(board, Level::Medium, stoppers)), "{moves}");
        assert!(times_in_120(board, Level::Easy, stoppers) < 20, "{moves}");
    }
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
    let (run, corner) = (on("5x5x4", "b3 a1 c3"), on("4x4x4", "b1 b2 c1 c4 a2 d3 a3"));
    for (board, stoppers) in [(run, "a3 d3 e3"), (corner, "a1 d1 a4")] {
        let stops = times_in_120(board, Level::Hard, stoppers);
        assert!((90..120).contains(&stops), "{stops}");
    }
    assert!(times_in_120(corner, Level::Medium, "a1 d1 a4") < 60);
}

#[test]
fn on_3x3_hard_seldom_gives_anything_away() {
    let cases = CASES.iter().filter(|case| case.board.shape() == Shape::THREE_BY_THREE);
    let risky =
        cases.filter(|case| case.best().count() < case.moves.len() && case.value() == Value::Draw);
    let kept: Vec<bool> = (0..)
        .zip(risky)
        .map(|(seed, case)| {
            case.value_of(pick(&case.board, Level::Hard, seed).unwrap()) == Value::Draw
        })
        .collect();
    let slips = kept.iter().filter(|&&kept| !kept).count();
    assert!(slips > 0 && slips * 12 < kept.len(), "{slips} of {}", kept.len());
}

#[test]
fn perfect_beats_hard_on_3x3_but_in_no_more_than_one_round_in_five() {
    let beats_hard = |&seed: &u64| {
        let mut board = after("");
        let level =
            |board: &Classic| if board.to_move() == Mark::X { Level::Perfect } else { Level::Hard };
        while let Some(cell) = pick(&board, level(&board), seed) {
            board.play(cell).unwrap();
        }
        board.ending() == Some(Ending::Win(Mark::X))
    };
    assert!((3..=20).contains(&(0..100).filter(beats_hard).count()));
}

#[test]
fn hard_can_fall_for_opposite_corners() {
    assert!((1..20).contains(&times_in_120(after("1 5 9"), Level::Hard, "3 7")));
    assert!(repertoire(after("1 5 9"), Level::Perfect).is_subset(&set("2 4 6 8")));
}

#[test]
fn perfect_never_gives_away_value() {
    let (mut solver, cancel) = (Solver::default(), Cancel::default());
    for (seed, case) in (0..).zip(CASES.iter()) {
        let cell = choose(&mut solver, &case.board, Level::Perfect.into(), seed, &cancel).unwrap();
        assert_eq!(case.value_of(cell.unwrap()), case.value(), "{case:?}");
    }
}

/// A multiple of every number of ways for the opponent to play 3x3.
const CERTAIN: u32 = 384 * 945;

/// Perfect's chance of a win as `side`, over every way for the opponent to play. Panics if any of
/// them beats Perfect.
fn chance(board: Classic, side: Mark, seed: u64, known: &mut HashMap<Classic, u32>) -> u32 {
    if let Some(&chance) = known.get(&board) {
        return chance;
    }
    let mut after = |cell| chance(board.after(cell).unwrap(), side, seed, known);
    let chance = match board.ending() {
        Some(Ending::Win(winner)) => {
            assert_eq!(winner, side, "{board:?}");
            CERTAIN
        }
        Some(_) => 0,
        None if board.to_move() == side => after(pick(&board, Level::Perfect, seed).unwrap()),
        None => board.free().iter().map(after).sum::<u32>() / board.free().len() as u32,
    };
    known.insert(board, chance);
    chance
}

#[test]
fn perfect_loses_to_no_3x3_opponent_and_beats_a_random_one_as_often_as_can_be() {
    for seed in 0..4 {
        let chance = |side| chance(after(""), side, seed, &mut HashMap::new());
        assert_eq!(chance(Mark::X), CERTAIN / 192 * 191);
        assert_eq!(chance(Mark::O), CERTAIN / 945 * 866);
    }
}

#[test]
fn perfect_varies_its_openings() {
    let (mut solver, cancel) = (Solver::default(), Cancel::default());
    for shape in SHAPES {
        let board = on(shape, "");
        let open =
            |seed| choose(&mut solver, &board, Level::Perfect.into(), seed, &cancel).unwrap();
        assert!((0..10).map(open).collect::<BTreeSet<_>>().len() >= 3, "{shape}");
    }
}

#[test]
fn a_seed_replays_a_round_whatever_the_solver_has_seen() {
    let (mut seasoned, cancel) = (Solver::default(), Cancel::default());
    for (seed, shape) in (0..).zip(["5x5x4", "6x6x4", "5x5x4", "6x6x4"]) {
        let mut board = on(shape, "");
        while let Some(cell) = pick(&board, Level::Perfect, seed) {
            assert_eq!(
                choose(&mut seasoned, &board, Level::Perfect.into(), seed, &cancel),
                Ok(Some(cell))
            );
            board.play(cell).unwrap();
        }
    }
}
