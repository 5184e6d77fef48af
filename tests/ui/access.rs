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
fn each_piece_of_news_is_announced_once_and_in_order() {
    let game = Game::between_friends("1 4 2 5");
    assert_eq!(announced(&game), ["Ben played O in row 2, column 2. Ada's turn"]);
    assert_eq!(announced(game.play("5")), ["That cell is occupied"]);
    assert_eq!(
        announced(game.press("Hint").settle()),
        ["Try row 1, column 3. This finishes your line and wins now."]
    );
    assert_eq!(announced(game.play("3")), ["Ada played X in row 1, column 3. Ada wins!"]);
}

#[test]
fn keys_work_after_a_dialog_is_closed_by_its_default_action() {
    let game = Game::between_friends("");
    game.press("Exit").control("Cancel").invoke_accessible_default_action();
    game.wait(0).key("5").has_board("... .X. ...");
}

#[test]
fn no_button_is_read_twice() {
    let labels = Game::between_friends("").labels();
    assert_eq!(labels.iter().filter(|label| *label == "Hint").count(), 1);
}

#[test]
fn an_action_behind_a_dialog_leaves_the_focus_in_it() {
    let game = Game::between_friends("");
    game.press("Exit").cell("5").invoke_accessible_default_action();
    game.wait(0).key(Key::Return).lacks("Quit").has_board(EMPTY);
}
