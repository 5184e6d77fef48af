//! What a screen reader finds.

use i_slint_backend_testing::{AccessibleLiveness, AccessibleRole};

use super::*;
use crate::support::game::label;

fn announced(game: &Game) -> Vec<String> {
    let live = game.elements().into_iter().filter(|element| {
        element.accessible_live_region().is_some_and(|liveness| liveness != AccessibleLiveness::Off)
    });
    live.map(|element| label(&element)).collect()
}

#[test]
fn a_whole_round_can_be_played_by_default_actions() {
    let game = Game::new();
    let activate = |label: &str| {
        let button = game.control(label);
        assert_eq!(button.accessible_role(), Some(AccessibleRole::Button));
        button.invoke_accessible_default_action();
        game.wait(0).settle();
    };
    ["Two players", "Start Game"].into_iter().for_each(activate);
    for (row, column) in [(1, 1), (2, 1), (1, 2), (2, 2), (1, 3)] {
        activate(&format!("Row {row}, column {column}, empty"));
    }
    game.shows("Row 2, column 2, O").shows("Score for Player 1: 1").shows("Ties: 0");
    ["Play again", "Exit", "Quit"].into_iter().for_each(activate);
    assert!(game.view.session().has_quit());
}

#[test]
fn moves_turns_and_results_are_announced() {
    let game = Game::between_friends("1 4 2");
    for (moves, news) in [
        ("5", "Ben played O in row 2, column 2"),
        ("", "Ada's turn"),
        ("5", "That cell is occupied"),
        ("3", "Ada wins!"),
    ] {
        assert!(announced(game.play(moves)).contains(&news.into()), "{news}");
    }
}
