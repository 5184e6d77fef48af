//! The checks that `ui/` stays connected to the game can fail. `build.rs` and the other UI tests
//! make those checks.

#[path = "../../../src/view/contract.rs"]
mod contract;

use crate::support::game::Game;

fn broken_by(edit: impl FnOnce(&str) -> String) -> Vec<String> {
    contract::broken_promises(edit(&std::fs::read_to_string(contract::APP).unwrap()))
}

#[test]
fn a_callback_that_is_gone_is_named() {
    assert_eq!(
        broken_by(|app| app.replace("reset-board-only", "wipe")),
        ["ui/app.slint: the game needs `reset-board-only` to be `callback()`, but it is gone. \
          Put it back, even if nothing shows it."]
    );
}

#[test]
fn a_property_of_another_type_is_named() {
    assert_eq!(
        broken_by(|app| app.replace("<string> version", "<int> version")),
        ["ui/app.slint: the game needs `version` to be `in property <string>`, \
          but it is now `in property <int>`."]
    );
}

#[test]
#[should_panic = "The button \"Start Game\" does nothing"]
fn a_button_that_is_not_wired_is_named() {
    let game = Game::new();
    game.ui().on_start(|| {});
    game.press("Start Game");
}
