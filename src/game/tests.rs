//! What every game promises through [`Position`] and [`History`].

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::notation::{cell, cells, position};
use super::squares::Squares;
use super::*;

const GAMES: [&str; 4] = ["3x3x3", "3x5x3", "vanishing", "ultimate"];

fn random_rounds() -> impl Iterator<Item = History> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    GAMES.into_iter().cycle().take(40).map(move |game| {
        let mut round = History::new(game.parse().unwrap(), true);
        while let Some(cell) = round.position().legal_moves().choose(&mut rng) {
            round.play(cell).unwrap();
        }
        round
    })
}

#[test]
fn a_game_reads_back_as_it_is_written() {
    for name in GAMES {
        assert_eq!(position(name, "").game().to_string(), name);
    }
}

#[test]
fn turns_alternate_and_there_is_a_move_until_the_round_ends() {
    for round in random_rounds() {
        for (position, mark) in round.positions().zip(Mark::BOTH.into_iter().cycle()) {
            assert_eq!(position.to_move(), mark);
            assert_eq!(position.legal_moves().next().is_none(), position.ending().is_some());
        }
    }
}

#[test]
fn only_a_win_has_lines_and_they_are_the_winners() {
    for position in random_rounds().map(|round| round.position()) {
        let winner = position.ending().and_then(Ending::winner);
        assert_eq!(position.winning_lines().first().map(|line| line.mark), winner);
        assert_eq!(position.winning_cells().is_empty(), winner.is_none());
        assert!(position.winning_cells().iter().all(|&cell| position.mark_at(cell) == winner));
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    for before in random_rounds().flat_map(|round| round.positions().collect::<Vec<_>>()) {
        assert!(before.after(Cell::new(255, 255)).is_err());
        for cell in before.game().cells() {
            let mut position = before;
            assert_eq!(position.play(cell).is_err(), position == before);
        }
    }
}

#[test]
fn undo_and_redo_pass_through_the_same_positions() {
    for mut round in random_rounds() {
        let (whole, mut positions) = (round.clone(), round.positions().collect::<Vec<_>>());
        while round.undo().is_some() {
            positions.pop();
            assert_eq!(Some(&round.position()), positions.last());
        }
        assert_eq!(round.undone(), whole.played());
        while round.redo().is_some() {}
        assert_eq!(round, whole);
    }
}

#[test]
fn a_tie_says_which_kind_it_is() {
    assert_eq!(position("3x3", "1 2 3 5 4 6 8 7 9").ending(), Some(Ending::NoMoveLeft));
    assert_eq!(position("3x3", "1 2 3 7 8 9").ending(), Some(Ending::NoLinePossible));
}

#[test]
fn a_stroke_passes_through_the_cells_between_its_ends() {
    let stroke = Stroke { from: cell("i6"), to: cell("f9"), mark: Mark::X };
    assert!(stroke.cells().eq(cells("i6 h7 g8 f9")));
}

#[test]
fn a_round_knows_its_game_and_only_classic_has_early_ties() {
    for (name, line, is_classic) in
        [("5x5x4", 4, true), ("vanishing", 3, false), ("ultimate", 3, false)]
    {
        let game: Game = name.parse().unwrap();
        let (with, without) = (History::new(game, true), History::new(game, false));
        assert_eq!((with.game(), game.line()), (game, line));
        assert_eq!((with.early_ties(), without.early_ties()), (is_classic, false));
    }
}

#[test]
fn only_vanishing_counts_its_moves_down() {
    assert_eq!(position("vanishing", "b2 a1").moves_left(), Some(58));
    assert_eq!(position("3x3x3", "b2 a1").moves_left(), None);
}

#[test]
fn a_small_board_is_named_by_its_place() {
    let names: Vec<_> = SmallBoard::all().map(|board| board.to_string()).collect();
    assert_eq!(names[..5], ["top left", "top middle", "top right", "middle left", "middle"]);
}

#[test]
fn a_position_is_dead_once_no_line_is_possible_even_if_the_round_goes_on() {
    let start = Position::new(Game::default(), false);
    let after = |moves| cells(moves).try_fold(start, Position::after).unwrap();
    assert!(!after("1 2 3 7 8").is_dead());
    assert!(after("1 2 3 7 8 9").is_dead() && after("1 2 3 7 8 9").ending().is_none());
}

#[test]
fn only_ultimate_is_unsolved() {
    assert_eq!(GAMES.map(|name| position(name, "").game().is_solved()), [true, true, true, false]);
}

#[test]
fn a_square_can_be_turned_eight_ways_and_an_oblong_four() {
    for (game, images) in [("4x4", "b1 c1 b4 c4 a2 a3 d2 d3"), ("3x5", "b1 d1 b3 d3")] {
        let mut round = History::new(game.parse().unwrap(), true);
        round.play(cell("b1")).unwrap();
        let turned: Vec<_> = Turn::all(round.game()).map(|turn| turn.position_of(&round)).collect();
        let expected = images.split(' ').map(|image| position(game, image));
        assert_eq!(turned[0], round.position());
        assert_eq!(HashSet::<Position>::from_iter(turned), expected.collect());
    }
}

#[test]
fn sets_of_squares_meet_and_join() {
    let first_four: Squares = Squares::ALL.iter().take(4).collect();
    let last_seven: Squares = Squares::ALL.iter().skip(2).collect();
    assert_eq!(first_four & last_seven, Squares::ALL.iter().skip(2).take(2).collect());
    assert_eq!(first_four | last_seven, Squares::ALL);
}
