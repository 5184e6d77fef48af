//! A kiosk that is left alone: it asks, forgets, invites, dims and goes dark.

use std::cell::RefCell;
use std::fs;
use std::rc::Rc;

use slint::{ComponentHandle, LogicalPosition};
use tic_tac_toe::view::Light;

use super::*;
use crate::kit::game::middle;
use crate::kit::scenes::steps::friends;

const SECOND: u64 = 1_000;
const MINUTE: u64 = 60 * SECOND;

fn frame(game: &Game) -> Vec<u8> {
    game.ui().window().take_snapshot().unwrap().as_bytes().to_vec()
}

#[test]
fn it_asks_for_ten_seconds_and_a_touch_anywhere_or_a_key_only_answers() {
    let game = Game::kiosk_with("");
    let cell = middle(&friends(&game, "5").cell("1"));
    game.key(Key::Shift).wait(110 * SECOND - 1).lacks("still-here").wait(1).shows("still-here");
    game.wait(10 * SECOND - 1).tap_at(cell).lacks("still-here").has_board("... .X. ...");
    game.wait(110 * SECOND).key("1").lacks("still-here").has_board("... .X. ...");
    game.wait(110 * SECOND).wait(10 * SECOND).lacks("still-here").lacks("continue").shows("start");
}

#[test]
fn it_does_not_ask_when_there_is_nobody_to_forget() {
    Game::kiosk_with("").wait(115 * SECOND).lacks("still-here");
}

#[test]
fn a_touch_that_does_nothing_still_counts() {
    let game = Game::kiosk_with("");
    friends(&game, "5").wait(100 * SECOND).tap_at(LogicalPosition::new(1.0, 1.0));
    game.wait(100 * SECOND).lacks("still-here").has_board("... .X. ...");
}

#[test]
fn a_round_survives_a_power_cut_and_its_names_are_in_no_file() {
    let game = Game::kiosk_with("");
    friends(&game, "5");
    let game = game.restart();
    for file in fs::read_dir(game.folder()).unwrap().map(|entry| entry.unwrap().path()) {
        assert!(!fs::read_to_string(&file).unwrap_or_default().contains("Ada"), "{file:?}");
    }
    game.press("continue").has_board("... .X. ...").has_turn(PLAYER_2);
}

#[test]
fn nothing_of_a_visitor_can_be_pasted_or_heard_by_the_next() {
    let game = Game::kiosk_with("");
    friends(&game, "5").tap("name-1").chord(&[Key::Control], "a").chord(&[Key::Control], "c");
    game.key(Key::End).chord(&[Key::Control], "v");
    assert_eq!(game.value("name-1"), "AdaAda");
    game.wait(2 * MINUTE).wait(PAUSE);
    assert!(!game.labels().concat().contains("Ada"));
    assert_eq!(game.tap("name-1").chord(&[Key::Control], "v").value("name-1"), "");
}

#[test]
fn it_invites_dims_and_goes_dark_and_a_touch_only_wakes_it() {
    let (game, lights) = (Game::kiosk_with("").restart(), Rc::new(RefCell::new(Vec::new())));
    let log = lights.clone();
    game.view.light_through(move |light| log.borrow_mut().push(light));
    let start = middle(&game.control("start"));

    let inviting = frame(game.wait(3 * MINUTE).shows("idle-round"));
    assert!(frame(game.wait(SECOND).wait(SECOND)) != inviting);
    assert_eq!(game.wait(7 * MINUTE).sounds(), []);
    assert_eq!(lights.take(), [Light::Full, Light::Dim]);

    let dark = frame(game.wait(20 * MINUTE).wait(PAUSE).lacks("idle-round"));
    assert!(dark.chunks(4).all(|pixel| pixel[..3] == [0; 3]));
    assert_eq!(slint::platform::duration_until_next_timer_update(), None);

    game.tap_at(start).tap_again().shows("start");
    assert_eq!(lights.take(), [Light::Off, Light::Full]);
    game.press("start").has_board(EMPTY);
}

#[test]
fn each_can_be_turned_off() {
    let game =
        Game::kiosk_with("idle-seconds = 0\ninvite-seconds = 0\ndim-seconds = 0\ndark-seconds = 0");
    friends(&game, "5").wait(600 * MINUTE).play("1").has_board("O.. .X. ...");
}
