//! Matches with an end.

use super::*;
use crate::kit::scenes::steps::three_ties;

/// Ada has won the first round of a match to two, and Ben starts the second.
fn at_match_point() -> Game {
    let game = Game::new();
    game.press("match-length").start_between("Ada", "Ben").play(X_WINS);
    game.settle().press("play-again").has_turn("Ben");
    game
}

const SECOND_WINS: &str = "5 1 2 4 9 7";

fn is_won(game: &Game) -> bool {
    game.playing().get_round().ends_match
}

#[test]
fn the_chip_goes_through_every_length() {
    let game = Game::new();
    let next = |_| game.press("match-length").dashboard().get_choices().target;
    assert_eq!([(); 4].map(next), [2, 3, 5, 0]);
}

#[test]
fn the_match_point_is_said_and_the_next_match_starts_from_nothing() {
    let game = at_match_point();
    game.says("detail", "Match point for {Ada}!");
    game.play(SECOND_WINS).settle().says("headline", "{Ada} wins the match!");
    game.press("play-again").has_score("Ada", 0).has_board(EMPTY);
}

#[test]
fn a_match_point_is_said_only_one_win_from_the_end_and_may_be_both_players() {
    let game = Game::new();
    game.press("match-length").start_between("Ada", "Ben").says("detail", "Three in a row wins.");
    game.play(X_WINS).settle().press("play-again").play(X_WINS).settle().press("play-again");
    game.says("detail", "This round decides the match!");
}

#[test]
fn undo_and_a_restart_keep_the_count_true() {
    let game = at_match_point();
    assert!(is_won(game.play(SECOND_WINS).settle()));
    assert!(!is_won(game.press("undo").has_score("Ada", 1)));
    assert!(is_won(game.restart().press("continue").press("redo").has_score("Ada", 2)));
}

#[test]
fn a_restart_on_a_won_match_keeps_its_result_in_view() {
    let game = at_match_point();
    game.play(SECOND_WINS);
    let game = game.restart();
    game.press("continue").settle().says("headline", "{Ada} wins the match!").has_score("Ada", 2);
    game.press("menu").lacks("continue");
    game.restart().lacks("continue");
}

#[test]
fn reset_says_that_a_won_match_loses_its_score() {
    let game = at_match_point();
    game.play(SECOND_WINS).settle().press("reset").lacks("alternative");
    game.says("dialog-text", "This match and its score will be lost.");
    game.settle().press("confirm").has_board(EMPTY).has_score("Ada", 0);
}

#[test]
fn three_ties_running_offer_another_game() {
    let game = Game::new();
    three_ties(&game).settle().shows("try-ultimate").press("try-vanishing");
    assert_eq!(game.grid().get_game().id, "vanishing");
}
