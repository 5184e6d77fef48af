//! Resuming, records, settings, and what the player is told about the files.

use slint::{ComponentHandle, Model};

use super::*;
use crate::kit::optional::is_brand;
use crate::kit::scenes::scene_named;

pub fn frame(game: &Game) -> Vec<u8> {
    game.ui().window().take_snapshot().unwrap().as_bytes().to_vec()
}

/// The dashboard, after choosing a theme.
fn look_of(game: &Game, theme: &str) -> Vec<u8> {
    frame(game.press("settings").tap(&format!("theme-{theme}")).press("back").settle())
}

#[test]
fn a_restart_keeps_the_match_and_what_could_be_redone() {
    let game = Game::between_friends(X_WINS);
    game.settle().press("play-again").play("5 1 9").press("undo");
    let game = game.restart();
    assert_eq!(game.value("name-2"), "Ben");
    game.press("continue")
        .has_board("O.. .X. ...")
        .has_score("Ada", 1)
        .press("redo")
        .has_board("O.. .X. ..X");
}

#[test]
fn after_a_restart_the_computer_takes_its_turn() {
    let game = Game::new();
    game.choose("level-hard").choose("board-4x4").press("start").play("b2");
    let game = game.restart();
    game.press("choose-level").has_chosen("level-hard").press("back");
    assert_eq!((marks(game.press("continue").settle()), game.board().len()), (2, 16));
}

#[test]
fn a_finished_round_comes_back_with_its_result_and_is_recorded_once() {
    let game = Game::between_friends(X_WINS).restart();
    game.press("continue").has_winner("Ada").settle().press("undo").press("redo");
    game.press("menu").press("records");
    assert_eq!((tally(&game), game.records().get_rounds().row_count()), ((1, 0, 0), 1));
    assert_eq!(tally(game.press("record-heading").mentions("record-heading", "Ben")), (0, 0, 1));
}

#[test]
fn clearing_the_records_asks_first() {
    let game = Game::between_friends(X_WINS);
    game.press("menu").press("settings").press("clear-records").press("cancel").press("back");
    assert_eq!(tally(game.press("records")), (1, 0, 0));
    game.press("back").press("settings").press("clear-records").press("confirm").press("back");
    game.restart().press("records").shows("no-records");
}

#[test]
fn the_records_scroll_by_key() {
    let game = scene_named("records").open("en");
    game.resize(480, 272).lacks("rounds-kept").key(Key::End).shows("rounds-kept");
}

#[test]
fn each_theme_shows_at_once_and_the_last_is_kept() {
    let game = Game::new();
    let looks: Vec<_> = game.themes().iter().map(|theme| look_of(&game, theme)).collect();
    assert!(looks.len() > 1 || is_brand());
    assert!(looks.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(looks.ends_with(&[frame(game.restart().settle())]));
}

#[test]
fn the_system_theme_follows_the_system() {
    use slint::private_unstable_api::re_exports::{ColorScheme, WindowInner};
    let game = Game::new();
    for (scheme, theme) in [(ColorScheme::Dark, "dark"), (ColorScheme::Light, "light")] {
        if is_brand() && !game.themes().contains(&theme.into()) {
            continue;
        }
        let chosen = look_of(&game, theme);
        WindowInner::from_pub(game.ui().window()).context().set_color_scheme(scheme);
        assert!(look_of(&game, "system") == chosen, "{theme}");
    }
}

#[test]
fn marks_and_the_winning_line_draw_themselves_in_unless_motion_is_reduced() {
    let moves_after = |game: &Game, last: &str| {
        let frame = || frame(game);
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
    game.press("undo")
        .press("undo")
        .press("menu")
        .press("settings")
        .press("reduced-motion")
        .press("back")
        .press("continue");
    assert_eq!([moves_after(&game, "5"), moves_after(&game, "3")], [[false; 2]; 2]);
}

#[test]
fn rule_settings_apply_to_the_next_round() {
    let game = Game::new();
    game.press("settings").press("early-ties").key(Key::Escape);
    game.press("mode-two-players")
        .press("take-turns")
        .press("start")
        .play("1 2 3 7 8 9")
        .lacks("result")
        .play("4 5 6");
    game.has_outcome(Outcome::FullBoardTie).settle().press("play-again").has_turn(PLAYER_2);
}

#[test]
fn a_damaged_save_is_reported_without_blocking() {
    let game = Game::with_file("records.jsonl", "\0\0\0");
    game.has_notice(NoticeKind::UnreadLines).press("start").play("5");
    game.has_notice(NoticeKind::UnreadLines).press("notice").lacks("notice");
}

#[test]
fn a_bad_setting_is_reported_with_its_line_and_choices_then_goes_by_itself() {
    let game = Game::with_file("settings.toml", "# Mine\ntheme = \"no-such-theme\"\n");
    let choices = format!("system, {}", game.themes().join(", "));
    game.mentions("notice", "settings.toml").mentions("notice", "2").mentions("notice", &choices);
    game.fill("name-1", "A").wait(60_000).lacks("notice");
    game.keys("da".chars()).key(Key::Return).has_turn("Ada");
}
