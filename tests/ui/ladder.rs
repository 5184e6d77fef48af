//! Stars, the offer of another level, and the moment of a result.

use slint::{ComponentHandle, Model, ModelRc};
use ui::{Level, Moment};

use super::*;
use crate::kit::scenes::steps::{lose_to_the_computer, play, win_a_round, win_stars};

fn level(players: ModelRc<ui::PlayerRow>) -> Level {
    players.row_data(1).unwrap().level
}

#[test]
fn a_new_star_shows_in_the_result_the_chooser_and_the_records() {
    let game = Game::new();
    win_stars(&game).settle().press("menu");
    assert_eq!(game.dashboard().get_choices().stars, 2);
    assert_eq!(game.dashboard().get_level_stars().iter().collect::<Vec<_>>(), [2, 0, 0, 0, 0]);
    assert_eq!(game.press("records").records().get_person().stars, 2);
    assert_eq!(game.records().get_stars().row_data(0).unwrap().stars.row_data(0), Some(2));
    assert_eq!(game.press("back").fill("name-1", "Ben").dashboard().get_choices().stars, 0);
}

#[test]
fn the_offer_starts_a_match_on_the_next_level() {
    let game = Game::new();
    win_stars(&game).settle().press("offer").has_dialog(DialogKind::Discard).press("confirm");
    game.has_board(EMPTY).has_score("Ada", 0);
    let levels = [game.playing().get_players(), game.dashboard().get_players()].map(level);
    assert_eq!(levels, [Level::Easy; 2]);
}

#[test]
fn a_win_that_earns_no_star_shows_how_near_the_next_one_is() {
    let game = Game::new();
    let reward = win_a_round(win_stars(&game)).has_winner("Ada").playing().get_reward();
    assert_eq!((reward.stars, reward.is_new_star, reward.to_next_star), (2, false, 1));
    game.shows("stars").mentions("detail", "1");
}

#[test]
fn an_easier_level_is_offered_after_several_losses() {
    let game = Game::new();
    lose_to_the_computer(&game).lacks("offer");
    for _ in 0..2 {
        play(game.press("play-again"), "1 2 3 4 5 6 7 8 9");
    }
    assert_eq!(level(game.press("offer").press("confirm").playing().get_players()), Level::Hard);
}

#[test]
fn only_a_persons_win_is_celebrated_and_a_tie_has_its_own_gesture() {
    let moment = |game: &Game| game.grid().get_state().moment;
    assert_eq!(moment(&Game::between_friends(X_WINS)), Moment::Win);
    assert_eq!(moment(&Game::between_friends("1 2 3 7 8 9")), Moment::Tie);
    assert_eq!(moment(lose_to_the_computer(&Game::new())), Moment::None);
}

#[test]
fn the_celebration_holds_up_no_input_and_is_over_in_two_seconds() {
    Game::between_friends(X_WINS).wait(PAUSE).key(Key::Return).has_board(EMPTY);

    let game = Game::between_friends(X_WINS);
    let frame_after =
        |time| game.wait(time).ui().window().take_snapshot().unwrap().as_bytes().to_vec();
    let [_, during, _, after, later] = [0, 800, 800, 350, 5_000].map(frame_after);
    assert!(during != after && after == later);
}

#[test]
fn exit_is_on_screen_once_with_the_result() {
    let game = Game::between_friends(X_WINS);
    for (width, height) in [(480, 720), (800, 480), (480, 272), (320, 240)] {
        assert_eq!(game.resize(width, height).all("exit").len(), usize::from(game.offers("exit")));
    }
}
