//! What a screen reader finds.

use std::collections::BTreeSet;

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
    let activate = |id: &str| {
        if game.offers(id) {
            let role = game.control(id).accessible_role();
            assert!(matches!(role, Some(AccessibleRole::Button | AccessibleRole::RadioButton)));
        }
        game.activate(id).settle();
    };
    ["mode-two-players", "start"].into_iter().for_each(activate);
    ["cell-1-1", "cell-2-1", "cell-1-2", "cell-2-2", "cell-1-3"].into_iter().for_each(activate);
    game.has_board("XXX OO. ...").has_score(PLAYER_1, 1).has_ties(0);
    ["play-again", "exit", "confirm"].into_iter().for_each(activate);
    assert!(game.view.session().has_quit());
}

#[test]
fn a_cell_tells_what_is_in_it() {
    let label_after = |moves| Game::between_friends(moves).text("cell-1-3");
    let hinted = Game::between_friends("1 4 2 5").press("hint").settle().text("cell-1-3");
    let labels = BTreeSet::from([label_after(""), label_after("3"), label_after("1 3"), hinted]);
    assert_eq!(labels.len(), 4, "{labels:?}");
}

#[test]
fn each_piece_of_news_is_announced_once() {
    let game = Game::between_friends("1 4 2 5");
    let news = [
        announced(&game),
        announced(game.play("5")),
        announced(game.press("hint").settle()),
        announced(game.play("3")),
    ];
    assert!(news.iter().all(|said| said.len() == 1), "{news:?}");
    assert_eq!(BTreeSet::from(news).len(), 4);
}

#[test]
fn keys_work_after_a_dialog_is_closed_by_its_default_action() {
    let game = Game::between_friends("");
    game.press("exit").activate("cancel").key("5").has_board("... .X. ...");
}

#[test]
fn no_button_is_read_twice() {
    let game = Game::between_friends("");
    let menu = game.text("menu");
    assert_eq!(game.labels().iter().filter(|label| **label == menu).count(), 1);
}

#[test]
fn an_action_behind_a_dialog_leaves_the_focus_in_it() {
    let game = Game::between_friends("");
    game.press("exit").activate("cell-2-2").key(Key::Return).lacks("dialog").has_board(EMPTY);
}
