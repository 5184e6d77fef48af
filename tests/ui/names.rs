//! Whatever is typed as a name can be seen, and tells its player from the other.

use slint::{ComponentHandle, Model};

use super::*;
use crate::kit::rails::survey::survey;

/// For private use, so no font is expected to have it.
const UNDRAWABLE: &str = "\u{10fffd}";
const PLACEHOLDER: &str = "□";

fn namesakes(game: &Game) -> Vec<bool> {
    game.playing().get_players().iter().map(|player| player.namesake).collect()
}

/// The window as that name wins.
fn picture_of_win(name: &str) -> Vec<u8> {
    let game = Game::new();
    let window = game.start_between(name, "Ben").play(X_WINS).ui().window();
    window.take_snapshot().unwrap();
    game.settle();
    window.take_snapshot().unwrap().as_bytes().to_vec()
}

#[test]
fn namesakes_are_told_apart_and_their_round_is_not_recorded() {
    let game = Game::new();
    let first_turn = game.start_between("Sam", "Sam").text("headline");
    assert_ne!(game.play("1").text("headline"), first_turn);
    assert_ne!(game.text("score-1"), game.text("score-2"));

    game.play("4 2 5 3").has_winner("Sam");
    assert_eq!(namesakes(&game), [true, true]);
    game.settle().press("menu").press("records").shows("no-records");
}

#[test]
fn typing_the_others_default_name_makes_namesakes_too() {
    let game = Game::new();
    game.press("mode-two-players").press("start");
    assert_eq!(namesakes(&game), [false, false]);
    let usual = game.names().invoke_default_name(game.playing().get_players().row_data(1).unwrap());
    assert_eq!(namesakes(game.fill("name-1", &usual).key(Key::Return)), [true, true]);
    assert_ne!(game.text("score-1"), game.text("score-2"));
    assert_eq!(namesakes(game.fill("name-1", "x").key(Key::Return)), [false, false]);
}

#[test]
fn what_no_font_can_draw_shows_as_a_placeholder() {
    let placeholder = picture_of_win(PLACEHOLDER);
    assert!(picture_of_win(UNDRAWABLE) == placeholder);
    assert!(picture_of_win("A") != placeholder);
}

#[test]
fn an_emoji_is_never_blank() {
    // Few systems have an outline for it. Those that do may draw it, and the rest a placeholder.
    let field_with = |name: &str| {
        let game = Game::new();
        game.control("name-1").set_accessible_value(name);
        game.wait(0).ui().window().take_snapshot().unwrap().as_bytes().to_vec()
    };
    assert!(field_with("A🦕") != field_with("A"));
}

#[test]
fn a_placeholder_shows_while_typing_and_the_name_keeps_its_own_character() {
    let (game, name) = (Game::new(), format!("A{UNDRAWABLE}b{UNDRAWABLE}"));
    let parts = survey(game.fill("name-1", &name).ui().window());
    assert_eq!(parts.iter().filter(|part| part.label == PLACEHOLDER).count(), 2);
    game.key(Key::Return).has_turn(&name).mentions("score-1", &name);
}

#[test]
fn a_huge_paste_is_cut_to_the_room_that_is_left() {
    let (game, huge) = (Game::new(), "y".repeat(10_000_000));
    assert_eq!(game.tap("name-1").paste(&huge).value("name-1"), "y".repeat(20));
    game.fill("name-2", "Ada").key(Key::LeftArrow).paste(&huge).key(Key::Backspace).key("Z");
    assert_eq!(game.value("name-2"), format!("Ad{}Za", "y".repeat(16)));
}

#[test]
fn no_form_of_undo_breaks_a_name_that_was_cut() {
    use Key::{Alt, Control, Meta, Shift};
    for held in [&[Control][..], &[Control, Alt], &[Control, Alt, Shift], &[Control, Meta]] {
        let game = Game::new();
        game.fill("name-1", "abcdefghijklmnopqrstuvwxyz");
        for key in ["z", "z", "z", "Z", "y"] {
            game.chord(held, key);
        }
        assert_eq!(game.value("name-1"), "abcdefghijklmnopqrst", "{held:?}");
    }
}

#[test]
fn enter_goes_from_the_first_name_to_the_second_while_that_is_empty() {
    let game = Game::new();
    game.press("mode-two-players").fill("name-1", "Ada").key(Key::Return);
    assert_eq!(game.focus(), "name-2");
    game.keys("Ben".chars()).key(Key::Return).has_turn("Ada").has_score("Ben", 0);
    game.press("menu").fill("name-1", "Eve").key(Key::Return).has_turn("Eve");

    let game = Game::new();
    game.press("mode-two-players").fill("name-1", "Ada").keys([Key::Return; 2]);
    game.has_score(PLAYER_2, 0);
}

#[test]
fn enter_goes_on_to_the_second_name_beside_the_on_screen_keyboard_too() {
    let game = Game::with(|options| options.kiosk = true);
    game.press("mode-two-players").fill("name-1", "Ada").key(Key::Return);
    game.keys("Ben".chars()).key(Key::Return).lacks("key-space");
    assert_eq!(["name-1", "name-2"].map(|id| game.value(id)), ["Ada", "Ben"]);
}

#[test]
fn a_name_field_has_its_pencil_in_a_narrow_window_too() {
    for (width, height) in [(480, 720), (390, 720), (320, 568), (480, 272)] {
        let game = Game::new();
        let field = game.resize(width, height).control("name-1");
        let pencils = field.query_descendants().match_inherits("Path").find_all();
        assert_eq!(pencils.len(), 1, "at {width}x{height}");
    }
}

#[test]
fn a_score_stands_apart_from_a_name_that_ends_in_a_digit() {
    let game = Game::new();
    game.press("mode-two-players").press("start").play(X_WINS).settle().press("menu");
    game.says("continue", "[Player {1}] ({1}–{0}) [Player {2}]");
}
