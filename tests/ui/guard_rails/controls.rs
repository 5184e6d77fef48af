use super::{none, shipped};
use crate::kit::game::Game;
use crate::kit::rails::controls::{check, missing, take_the_tour};
use crate::kit::rails::witness::Witness;

#[test]
fn the_required_controls_are_there_and_every_button_does_something() {
    none(check(&shipped(), &Witness::default()));
}

#[test]
fn every_button_is_there_in_small_and_wide_windows_too() {
    for (width, height) in [(480, 272), (272, 480), (375, 553), (800, 480), (320, 240)] {
        assert_eq!(take_the_tour(Game::new().resize(width, height)), Ok(()), "{width}x{height}");
    }
}

#[test]
fn every_button_of_a_kiosk_does_something() {
    assert_eq!(take_the_tour(&Game::with(|options| options.kiosk = true)), Ok(()));
}

#[test]
fn a_missing_control_is_named() {
    assert_eq!(
        missing(&Game::new(), "dashboard", "start play-again"),
        ["Something must have the accessible-id `play-again`: dashboard"]
    );
}

#[test]
fn a_button_that_is_not_wired_is_named() {
    let game = Game::new();
    game.dashboard().on_start(|| {});
    assert!(take_the_tour(&game).unwrap_err().starts_with("The button `start` does nothing"));
}

#[test]
#[should_panic = "The button `start` does nothing"]
fn any_test_that_presses_such_a_button_fails() {
    let game = Game::new();
    game.dashboard().on_start(|| {});
    game.press("start");
}

#[test]
#[should_panic = "Nothing has the accessible-id `play-again`"]
fn no_callback_stands_in_for_a_required_button() {
    Game::new().press("play-again");
}
