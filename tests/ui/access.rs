//! What a screen reader finds.

use std::collections::BTreeSet;

use i_slint_backend_testing::{AccessibleLiveness, AccessibleRole};

use i_slint_core::accessibility::accessible_descendents;
use i_slint_core::item_tree::ParentItemTraversalMode;
use slint::private_unstable_api::re_exports::{AccessibleStringProperty, WindowInner};
use slint::{ComponentHandle, Model};

use super::*;
use crate::kit::game::label;
use crate::kit::scenes::scene_named;
use crate::kit::tree;

fn announced(game: &Game) -> Vec<String> {
    let live = game.elements().into_iter().filter(|element| {
        element.accessible_live_region().is_some_and(|liveness| liveness != AccessibleLiveness::Off)
    });
    live.map(|element| label(&element)).collect()
}

/// The id and the label of what a screen reader takes to have the focus.
fn focused(game: &Game) -> (String, String) {
    let mut item = WindowInner::from_pub(game.ui().window()).focus_item.borrow().upgrade().unwrap();
    while !item.is_accessible() {
        item = item.parent_item(ParentItemTraversalMode::StopAtPopups).unwrap();
    }
    if let Ok(index) = tree::property(&item, AccessibleStringProperty::DelegateFocus).parse() {
        let delegate = accessible_descendents(&item).nth(index);
        item = delegate.unwrap();
    }
    (tree::id(&item), tree::property(&item, AccessibleStringProperty::Label))
}

#[test]
fn a_name_is_a_named_text_field_and_typing_in_it_repeats_nothing() {
    let game = Game::between_friends("1 5");
    let said = announced(game.tab_to("name-1"));
    assert_eq!(focused(&game), ("name-1".into(), game.text("name-1")));
    assert_eq!(game.control("name-1").accessible_role(), Some(AccessibleRole::TextInput));
    assert_eq!(announced(game.keys("Eve".chars())), said);
}

#[test]
fn the_cell_under_the_cursor_has_the_focus_on_every_kind_of_board() {
    for (scene, cell) in [("in-play", "cell-1-1"), ("ultimate", "cell-2-5"), ("five", "cell-8-8")] {
        assert_eq!(focused(&scene_named(scene).open("en")).0, cell);
    }
}

#[test]
fn an_undo_and_a_redo_are_not_read_as_new_moves() {
    let game = Game::between_friends("1");
    let said = [
        announced(&game),
        announced(game.play("5").press("undo")),
        announced(game.press("undo").press("redo")),
    ];
    assert_eq!(BTreeSet::from(said).len(), 3);
}

#[test]
fn a_dialog_is_read_out_whole() {
    for (scene, part) in
        [("rules", "dialog-text"), ("quit", "dialog-score-2"), ("about", "shortcut")]
    {
        let game = scene_named(scene).open("en");
        game.mentions("announcer", &game.text("dialog-title"))
            .mentions("announcer", &game.text(part));
    }
}

#[test]
fn the_arrows_take_the_focus_through_every_line_of_the_records() {
    let game = scene_named("records").open("en");
    let count = game.resize(480, 272).records().get_rounds().row_count();
    let lines: BTreeSet<_> = (0..3 * count).map(|_| focused(game.key(Key::DownArrow))).collect();
    assert_eq!(lines.iter().filter(|(id, _)| id.starts_with("past-round-")).count(), count);
    assert!(lines.iter().any(|(id, _)| id == "record-tally"));
    assert!(lines.iter().all(|(_, label)| !label.is_empty()));
}

#[test]
fn b_reads_the_whole_board_each_time() {
    let game = Game::between_friends("1 6");
    let first = game.key("b").text("announcer");
    game.says("announcer", "[Row {1}: [{X}, [empty], [empty]].]\n[Row {2}: [[empty], [empty], {O}].]\n[Row {3}: [[empty], [empty], [empty]].]");
    assert_eq!(first.lines().count(), 3);
    let again = game.key("b").text("announcer");
    assert!(again != first && again.trim() == first);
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
    assert!(game.view.has_quit());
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

#[test]
fn a_screen_that_is_left_says_no_more() {
    let game = scene_named("review").open("en");
    game.press("try-again").settle().press("back").settle();
    game.mentions("announcer", &game.text("headline")).mentions("announcer", &game.text("detail"));
    game.press("try-again").settle().mentions("announcer", &game.text("headline"));
    game.press("back").press("back").settle().mentions("announcer", &game.text("headline"));
    assert_eq!(game.press("menu").text("announcer"), "");
    game.press("learn").press("next-lesson").settle().mentions("announcer", &game.text("headline"));
    assert_eq!(game.press("back").text("announcer"), "");
}

#[test]
fn the_end_of_a_round_is_read_out_as_it_is_shown() {
    for scene in ["win", "three-ties", "by-link-win", "by-link-loss"] {
        let game = scene_named(scene).open("en");
        let said = game.mentions("announcer", &game.text("detail")).text("announcer");
        assert!(game.has("play-again") || !said.contains("Play again"), "{scene}: {said}");
    }
}
