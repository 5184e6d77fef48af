//! What the owner of a kiosk can set.

use slint::Model;
use ui::{Level, Mode};

use super::*;
use crate::kit::game::id;
use crate::kit::scenes::steps::friends;

const VENUE: &str = r#"
start-game = "vanishing"
start-level = "easy"
start-mode = "two-players"
games = ["vanishing", "4x4"]
names = false
"#;

fn choices(game: &Game) -> (String, Level, Mode) {
    let (choices, players) = (game.dashboard().get_choices(), game.dashboard().get_players());
    (choices.game.id.into(), players.row_data(1).unwrap().level, choices.mode)
}

#[test]
fn each_visitor_starts_with_the_venues_choices() {
    let game = Game::kiosk_with(VENUE);
    let chosen = ("vanishing".into(), Level::Easy, Mode::TwoPlayers);
    assert_eq!(choices(&game), chosen);
    game.press("mode-against-computer").choose("board-4x4").choose("level-hard");
    assert_eq!(choices(game.wait(120_000)), chosen);
}

#[test]
fn only_the_games_on_offer_are_shown_and_one_of_them_starts() {
    for (games, shown) in [
        ("4x4, vanishing", "board-vanishing board-4x4"),
        ("ultimate", "board-ultimate"),
        ("3x3", "board-3x3"),
        ("3x5, 5x5, 6x6", "board-3x5 board-5x5 board-6x6"),
    ] {
        let game = Game::kiosk_with(&format!("games = {games}"));
        assert_eq!(game.dashboard().get_games().row_count(), shown.split(' ').count());
        let ids = game.press("choose-game").elements().iter().map(id).collect::<Vec<_>>();
        let tiles: Vec<_> = ids.into_iter().filter(|id| id.starts_with("board-")).collect();
        assert_eq!(tiles.join(" "), shown);
        game.has_chosen(&tiles[0]);
    }
}

#[test]
fn with_no_names_there_is_no_way_to_enter_one() {
    let game = Game::kiosk_with(VENUE);
    game.tap("name-1").lacks("key-space").names().invoke_rename(0, "Ada".into());
    assert!((0..20).all(|_| !game.key(Key::Tab).focus().starts_with("name-")));
    game.press("start").key(Key::Escape).tap("name-1").lacks("key-space").has_turn(PLAYER_1);
}

#[test]
fn a_desktop_ignores_all_that() {
    let game = Game::with_file("settings.toml", VENUE);
    game.lacks("notice").fill("name-1", "Ada").press("start").has_board(EMPTY).has_turn("Ada");
}

#[test]
fn a_match_that_is_kept_in_memory_writes_nothing() {
    let game = Game::kiosk_with("save-match = false");
    friends(&game, X_WINS).wait(120_000);
    let (_, folder) = game.close();
    let files = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(files.collect::<Vec<_>>(), ["settings.toml"]);
}

#[test]
fn visitors_never_see_a_fault_in_a_file() {
    Game::kiosk_with("colour = red\ngames = chess").lacks("notice").press("start").lacks("notice");
}

#[test]
fn about_lists_keys_only_to_someone_who_uses_them() {
    let game = Game::kiosk_with("");
    game.press("about").shows("version").lacks("shortcut").press("cancel");
    game.steer_to("about").key(Key::Return).shows("shortcut");
}

#[test]
fn a_name_can_be_typed_with_arrows_and_enter_alone() {
    let game = Game::kiosk_with("");
    game.steer_to("name-1").key(Key::Return);
    for control in ["key-j", "key-o", "done", "start"] {
        game.steer_to(control).key(Key::Return);
    }
    game.has_turn("Jo");
}
