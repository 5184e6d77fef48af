use slint::Model;

use super::*;
use crate::kit::optional::LEVELS;

#[test]
fn the_defaults_are_x_against_the_computer_on_medium_and_3x3() {
    let game = Game::new();
    game.lacks("continue");
    game.has_chosen("mode-against-computer");
    assert_eq!(game.dashboard().get_choices().starter, ui::Starter::First);
    game.press("choose-level").has_chosen("level-medium").press("back");
    game.press("choose-game").has_chosen("board-3x3").press("back");
    game.press("start").has_board(EMPTY).has_turn(PLAYER_1).has_score(COMPUTER, 0);
}

#[test]
fn enter_starts_the_game_wherever_one_has_clicked_or_typed() {
    Game::new().key(Key::Return).has_board(EMPTY);
    Game::new().fill("name-1", "Ada").key(Key::Return).has_turn("Ada");
    Game::new().fill("name-1", "Ada").press("mode-two-players").key(Key::Return).has_turn("Ada");
}

#[test]
fn every_board_can_be_chosen() {
    for (id, cells, line) in
        [("board-3x5", 15, 3), ("board-4x4", 16, 4), ("board-5x5", 25, 4), ("board-6x6", 36, 4)]
    {
        let game = Game::new();
        assert_eq!(game.choose(id).dashboard().get_choices().game.line, line);
        game.press("choose-game").has_chosen(id).press("back");
        game.press("start").has_board(&".".repeat(cells));
    }
}

#[test]
fn every_level_can_be_chosen() {
    let game = Game::new();
    for (name, level) in LEVELS {
        let id = format!("level-{name}");
        assert_eq!(game.choose(&id).dashboard().get_players().row_data(1).unwrap().level, level);
        game.press("choose-level").has_chosen(&id).press("back");
    }
}

#[test]
fn a_name_is_tidied_as_it_is_typed() {
    let game = Game::new();
    game.fill("name-1", "  Ada Augusta King, Countess");
    assert_eq!(game.value("name-1"), "Ada Augusta King, Co");
    game.fill("name-2", "   ").press("start");
    game.has_score("Ada Augusta King, Co", 0).has_score(COMPUTER, 0);
}

#[test]
fn a_long_paste_is_cut_and_can_be_edited_afterwards() {
    let game = Game::new();
    game.control("name-1").set_accessible_value(format!("\u{7}\n{}", "🇺🇦".repeat(10_000)));
    assert_eq!(game.value("name-1"), "🇺🇦".repeat(20));

    game.tap("name-1").chord(&[Key::Control], "c").keys([Key::Home, Key::Delete]).key("a");
    game.chord(&[Key::Control], "v").chord(&[Key::Control], "z").chord(&[Key::Control], "y");
    assert_eq!(game.value("name-1"), format!("a{}", "🇺🇦".repeat(19)));
}

#[test]
fn a_key_that_adds_nothing_leaves_the_name_and_the_cursor() {
    let game = Game::new();
    game.fill("name-1", "ab").key(Key::Home).keys(" x".chars());
    assert_eq!(game.value("name-1"), "xab");
    game.fill("name-2", "abcdefghijklmnopqrst").keys([Key::Home, Key::RightArrow]);
    game.keys("XY".chars()).key(Key::Delete).key("Z");
    assert_eq!(game.value("name-2"), "aZcdefghijklmnopqrst");
}

#[test]
fn a_name_is_only_ever_text() {
    let (game, name) = (Game::new(), "{0} <b>%s\\n</b> {}");
    game.fill("name-1", name).press("start");
    game.has_turn(name).has_score(name, 0).mentions("score-1", name);
}

#[test]
fn no_name_moves_the_layout() {
    let places = |name: &str| {
        let game = Game::new();
        let controls =
            || game.elements().into_iter().filter(|element| element.accessible_enabled().is_some());
        game.control("name-1").set_accessible_value(name);
        let mut places: Vec<_> =
            controls().map(|control| (control.absolute_position(), control.size())).collect();
        game.press("start");
        places.extend(
            controls()
                .chain([game.cell("9")])
                .map(|control| (control.absolute_position(), control.size())),
        );
        places
    };
    for name in
        ["W".repeat(20), "﷽".repeat(20), "字".repeat(20), format!("a{}", "\u{301}".repeat(50))]
    {
        assert_eq!(places(&name), places("i"));
    }
}

#[test]
fn continue_takes_enter_and_resumes_the_match() {
    let game = Game::between_friends("1 5");
    game.press("menu").key(Key::Return).has_board("X.. .O. ...");
    game.press("menu").press("mode-against-computer").press("continue").has_score("Ben", 0);
}

#[test]
fn once_the_choices_differ_enter_starts_what_the_screen_shows_but_loses_no_score_unasked() {
    let game = Game::between_friends(X_WINS);
    game.settle().press("menu").choose("board-6x6").shows("continue").key(Key::Escape);
    game.key(Key::Return).has_board(&".".repeat(36));
    game.press("menu").choose("board-3x3").press("start").has_dialog(DialogKind::Discard);
    game.mentions("dialog-score-1", "1").press("confirm").has_board(EMPTY);
}

#[test]
fn a_tile_chooses_its_game_in_one_press_and_keeps_the_board_that_was_chosen() {
    let game = Game::new();
    let chosen = || game.dashboard().get_choices().game.id;
    game.choose("board-4x4").has_chosen("game-classic").tap("game-classic");
    assert_eq!(chosen(), "4x4");
    game.press("game-ultimate").has_chosen("game-ultimate");
    assert_eq!(chosen(), "ultimate");
    game.press("game-classic").press("start").has_board(EMPTY);
}

#[test]
fn who_starts_is_chosen_in_both_modes() {
    let first_turns = |presses| {
        let game = Game::new();
        (0..presses).fold(game.press("mode-two-players"), |game, _| game.press("starter"));
        game.start_between("Ada", "Ben");
        let first = game.playing().get_round().seat;
        [first, game.play(X_WINS).settle().press("play-again").playing().get_round().seat]
    };
    assert_eq!([0, 1, 2, 3].map(first_turns), [[0, 0], [1, 1], [0, 1], [0, 0]]);
    let game = Game::new();
    assert_eq!(game.press("second-starts").press("start").settle().board().matches('X').count(), 1);
}

#[test]
fn the_choices_are_for_the_next_match() {
    let game = Game::between_friends(X_WINS);
    game.settle().press("menu").press("take-turns").press("continue");
    game.settle().press("play-again").has_turn("Ada");
}

#[test]
fn start_game_asks_before_it_discards_a_match() {
    let game = Game::between_friends("1 5");
    game.press("menu").press("start").press("cancel").shows("continue");
    game.press("start").press("confirm").has_board(EMPTY);
}

#[test]
fn about_gives_the_version_the_keys_and_slints_attribution() {
    let game = Game::new();
    game.press("about")
        .has_dialog(DialogKind::About)
        .mentions("version", env!("CARGO_PKG_VERSION"));
    assert!(
        game.shows("shortcut").shows("slint-badge").labels().contains(&"#MadeWithSlint".into())
    );
    game.press("cancel").lacks("shortcut");
}

#[test]
fn exit_quits() {
    assert!(Game::new().press("exit").view.has_quit());
}
