//! Resuming, records, settings, and what the player is told about the files.

use std::fs;

use slint::ComponentHandle;

use super::*;

fn backdrop(game: &Game) -> slint::Rgba8Pixel {
    game.ui().window().take_snapshot().unwrap().as_slice()[0]
}

#[test]
fn a_restart_keeps_the_match_and_what_could_be_redone() {
    let game = Game::between_friends(X_WINS);
    game.settle().press("Play again").play("5 1 9").press("Undo");
    let game = game.restart();
    assert_eq!(game.control("Name of player 2").accessible_value().unwrap(), "Ben");
    game.press("Continue")
        .has_board("O.. .X. ...")
        .shows("Score for Ada: 1")
        .press("Redo")
        .has_board("O.. .X. ..X");
}

#[test]
fn after_a_restart_the_computer_takes_its_turn() {
    let game = Game::new();
    game.press("Hard").press("4×4").press("Start Game").play("b2");
    let game = game.restart();
    assert_eq!(game.control("Hard").accessible_checked(), Some(true));
    assert_eq!((marks(game.press("Continue").settle()), game.board().len()), (2, 16));
}

#[test]
fn a_finished_round_comes_back_with_its_result_and_is_recorded_once() {
    let game = Game::between_friends(X_WINS).restart();
    game.press("Continue").shows("Ada wins!").settle().press("Undo").press("Redo");
    game.press("Menu").press("Records").shows("3×3 against Ben: 1 win, 0 ties, 0 losses");
    game.shows("3×3 against Ada: 0 wins, 0 ties, 1 loss");
}

#[test]
fn clearing_the_records_asks_first() {
    let game = Game::between_friends(X_WINS);
    game.press("Menu").press("Records").press("Clear").press("Cancel").shows("Ada");
    game.press("Clear").press("Clear records").lacks("Ada").press("Back");
    game.restart().press("Records").shows("Finish a round and it will show up here.");
}

#[test]
fn the_records_scroll_by_key() {
    let game = Game::between_friends(X_WINS);
    for name in ["Cy", "Di", "Ed", "Zoe"] {
        game.settle().press("Play again").fill("Name of player 2", name).play(X_WINS);
    }
    game.press("Menu").press("Records").resize(480, 272).lacks("Zoe").key(Key::End).shows("Zoe");
}

#[test]
fn each_theme_shows_at_once_and_the_last_is_kept() {
    let game = Game::new();
    game.press("Settings");
    let [dark, light, high_contrast] =
        ["Dark", "Light", "High contrast"].map(|theme| backdrop(game.press(theme)));
    assert!(dark != light && light != high_contrast);
    assert_eq!(backdrop(&game.restart()), high_contrast);
}

#[test]
fn the_system_theme_follows_the_system() {
    use slint::private_unstable_api::re_exports::{ColorScheme, WindowInner};
    let game = Game::new();
    game.press("Settings");
    for (scheme, theme) in [(ColorScheme::Dark, "Dark"), (ColorScheme::Light, "Light")] {
        let chosen = backdrop(game.press(theme));
        WindowInner::from_pub(game.ui().window()).context().set_color_scheme(scheme);
        assert_eq!(backdrop(game.press("System")), chosen);
    }
}

#[test]
fn marks_and_the_winning_line_draw_themselves_in_unless_motion_is_reduced() {
    let moves_after = |game: &Game, last: &str| {
        let frame = || game.ui().window().take_snapshot().unwrap().as_bytes().to_vec();
        frame();
        game.play(last);
        let first = frame();
        // By now the mark is whole, so only a winning line can still be moving.
        game.wait(250);
        let second = frame();
        game.wait(1000);
        [first != second, second != frame()]
    };
    let game = Game::between_friends("1 4 2");
    assert_eq!([moves_after(&game, "5"), moves_after(&game, "3")], [[true, false], [true, true]]);
    game.press("Undo")
        .press("Undo")
        .press("Menu")
        .press("Settings")
        .press("Reduced motion")
        .press("Back")
        .press("Continue");
    assert_eq!([moves_after(&game, "5"), moves_after(&game, "3")], [[false; 2]; 2]);
}

#[test]
fn rule_settings_apply_to_the_next_round() {
    let game = Game::new();
    game.press("Settings").press("Early ties").press("Swap marks each round").key(Key::Escape);
    game.press("Two players")
        .press("Start Game")
        .play("1 2 3 7 8 9")
        .lacks("Play again?")
        .play("4 5 6");
    game.shows("The board is full.").settle().press("Play again").shows("Player 2's turn");
}

#[test]
fn a_language_shows_at_once_labels_too_and_is_kept() {
    let game = Game::with(|options| options.language = None);
    game.ui().invoke_open_settings();
    game.wait(0).press("English").press("Deutsch").press("Zurück").press("Spiel starten");
    game.shows("Zeile 1, Spalte 3, leer");
    game.restart().shows("Spiel starten");
}

#[test]
fn a_flag_beats_the_file_and_is_not_written_to_it() {
    let game = Game::with_file("settings.toml", "language = \"de\"\n");
    game.press("Settings").press("Dark");
    let settings = fs::read_to_string(game.restart().folder().join("settings.toml")).unwrap();
    assert!(
        settings.contains("language = \"de\"") && settings.contains("theme = \"dark\""),
        "{settings}"
    );
}

#[test]
fn a_damaged_save_is_reported_without_blocking() {
    let game = Game::with_file("state.toml", "\0\0\0");
    let notice =
        game.labels().into_iter().find(|label| label.starts_with("The save was damaged")).unwrap();
    game.press("Start Game").play("5").shows(&notice).press(&notice).lacks(&notice);
}

#[test]
fn a_bad_setting_is_reported_with_its_line_and_choices_then_goes_by_itself() {
    let game = Game::with_file("settings.toml", "# Mine\ntheme = \"pink\"\n");
    let notice =
        "settings.toml, line 2: bad value for theme. Choices: system, dark, light, high-contrast";
    game.shows(notice).fill("Name of player 1", "A").wait(60_000).lacks(notice);
    game.keys("da".chars()).key(Key::Return).shows("Your turn, Ada");
}

#[test]
fn a_second_copy_says_that_it_is_not_saving() {
    let first = Game::new();
    let second = Game::with(|options| options.data_dir = Some(first.folder().into()));
    second.shows("Not saving: another copy of the game is running.");
}
