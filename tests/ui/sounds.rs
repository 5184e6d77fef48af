//! Which sounds the game asks for. `src/sound` tests that they reach a sound server.

use tic_tac_toe::sound::Sound::{self, Loss, O, Refused, Star, Tie, Win, X};

use super::*;
use crate::kit::scenes::steps::{lose_to_the_computer, win_stars};

fn heard_between_friends(moves: &str) -> Vec<Sound> {
    Game::new().restart().start_between("Ada", "Ben").play(moves).sounds()
}

#[test]
fn each_mark_a_refusal_and_each_ending_has_its_sound() {
    assert_eq!(heard_between_friends("1 4 4 2 5 3"), [X, O, Refused, X, O, X, Win]);
    assert!(heard_between_friends("1 2 3 7 8 9").ends_with(&[O, Tie]));
    assert!(lose_to_the_computer(&Game::new().restart()).sounds().ends_with(&[X, O, Loss]));
    assert!(win_stars(&Game::new().restart()).sounds().ends_with(&[X, Win, Star]));
}

#[test]
fn finding_ones_way_about_is_silent() {
    let game = Game::new().restart();
    game.choose("level-hard").press("settings").press("back").press("start").press("menu");
    assert_eq!(game.sounds(), []);
}

#[test]
fn the_button_and_m_turn_it_off_and_that_is_kept() {
    let game = Game::new().restart();
    game.press("sound").start_between("Ada", "Ben").play("1");
    assert_eq!(game.sounds(), []);
    assert_eq!(game.key("m").play("2").sounds(), [O]);
    game.key("M");
    let game = game.restart();
    assert_eq!(game.press("continue").play("3").sounds(), []);
}

#[test]
fn an_m_in_a_name_is_only_a_letter() {
    let game = Game::new().restart();
    assert_eq!(game.start_between("Mom", "Sam").play("1").sounds(), [X]);
}
