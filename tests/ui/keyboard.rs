use slint::platform::WindowEvent;

use super::*;
use crate::kit::scenes::scene_named;
use crate::kit::scenes::steps::solve;

fn ids_of(game: &Game, kind: &str) -> Vec<String> {
    game.ids().into_iter().filter(|id| id.starts_with(kind)).collect()
}

#[test]
fn digits_play_by_rows_as_soon_as_a_round_starts() {
    let game = Game::between_friends("");
    game.keys("14253".chars()).has_board("XXX OO. ...").settle();
    game.key(Key::Return).keys("09".chars()).has_board("... ... ..X");
}

#[test]
fn arrows_move_the_cursor_and_enter_or_space_plays() {
    let game = Game::new();
    game.press("mode-two-players").choose("board-3x5").key(Key::Return);
    game.key(Key::Return).keys([Key::RightArrow; 4]).key(Key::Space);
    game.keys([Key::DownArrow; 2]).keys([Key::LeftArrow, Key::Return]);
    game.key("5").has_board("X...O ..... ...X.");
}

#[test]
fn a_held_arrow_stops_at_the_edge_of_the_board() {
    let game = Game::between_friends("");
    for _ in 0..6 {
        game.send(WindowEvent::KeyPressRepeated { text: Key::DownArrow.into() });
    }
    game.key(Key::Return).has_board("... ... X..");
}

#[test]
fn a_held_key_acts_once() {
    let game = Game::new();
    game.send(WindowEvent::KeyPressed { text: Key::Return.into() });
    game.send(WindowEvent::KeyPressRepeated { text: Key::Return.into() }).has_board(EMPTY);
}

#[test]
fn the_dashboard_works_by_keys_alone() {
    let game = Game::new();
    game.steer_to("mode-two-players").key(Key::Space);
    game.tab_to("name-1").keys("Ada".chars()).tab_to("name-2").keys("Ben".chars());
    game.tab_to("choose-game").key(Key::Return).steer_to("board-3x5").keys([Key::Return; 2]);
    game.has_turn("Ada").has_score("Ben", 0).has_board(&".".repeat(15));
}

#[test]
fn arrows_move_over_the_grid_of_languages() {
    let game = Game::new();
    let languages = ids_of(game.press("settings"), "language-");
    let last = languages.last().unwrap();
    let left_of = |id: &str| game.control(id).absolute_position().x;
    let column: Vec<_> = languages.iter().filter(|id| left_of(id) == left_of(last)).collect();
    assert!(column.len() > 1);
    game.steer_to(last).keys(vec![Key::UpArrow; column.len() - 1]).key(Key::Space);
    game.has_chosen(column[0]);
}

#[test]
fn a_theme_keeps_the_focus_when_a_language_is_tapped() {
    let game = Game::new();
    let (themes, languages) =
        (ids_of(game.press("settings"), "theme-"), ids_of(&game, "language-"));
    let (theme, language) = (themes.last().unwrap(), languages.last().unwrap());
    game.steer_to(theme).tap(language).elements();
    assert_eq!(&game.focus(), theme);
}

#[test]
fn the_focus_stays_where_it_is_when_the_window_is_resized() {
    for scene in
        "continue games levels redo star result-put-away review learn lesson settings".split(' ')
    {
        let game = scene_named(scene).open("en");
        for _ in 0..8 {
            let focus = game.key(Key::Tab).focus();
            for (width, height) in [(480, 272), (800, 480), (300, 500), (480, 720)] {
                game.resize(width, height).elements();
                assert_eq!(game.focus(), focus, "{scene}, at {width}x{height}");
            }
        }
    }
}

#[test]
fn enter_on_a_choice_starts_a_new_match_and_not_the_old_one() {
    let game = Game::between_friends("5");
    game.press("menu").shows("continue").steer_to("mode-against-computer");
    game.keys([Key::Space, Key::Return]).has_board(EMPTY).has_score(COMPUTER, 0);
}

#[test]
fn the_second_half_of_a_double_enter_does_nothing_on_the_screen_that_the_first_opened() {
    let game = Game::new();
    game.key(Key::Return).wait(150).key_again().has_board(EMPTY);
    game.press("menu").press("learn").press("puzzles");
    solve(&game).key(Key::Return);
    while game.wait(10).view.session().work().is_some() {
        game.wake();
    }
    let asked = game.labels();
    assert_eq!(game.exercise().get_exercise().stage, ui::Stage::Asking);
    assert_eq!(game.key_again().labels(), asked);
}

#[test]
fn home_and_end_go_to_the_start_and_the_end_of_a_name_in_any_script() {
    for name in ["bc", "בג"] {
        let game = Game::new();
        game.fill("name-1", name).key(Key::Home).key("1").key(Key::End).key("2");
        assert_eq!(game.value("name-1"), format!("1{name}2"));
        assert_eq!(game.chord(&[Key::Shift], Key::Home).key("3").value("name-1"), "3");
    }
}

#[test]
fn the_keys_go_to_the_board_when_redo_goes() {
    let game = Game::between_friends("1 2");
    game.lacks("redo").press("undo").tab_to("redo").key(Key::Return).lacks("redo");
    assert_eq!(game.focus(), "board");
}

#[test]
fn tab_reaches_every_button_of_the_game() {
    let press_by_key = |id| {
        let game = Game::between_friends("1 5");
        game.offers(id).then(|| _ = game.tab_to(id).key(Key::Return).settle()).map(|()| game)
    };
    press_by_key("undo").inspect(|game| _ = game.has_board("X.. ... ..."));
    press_by_key("hint").inspect(|game| assert!(game.board().contains('?')));
    press_by_key("menu").inspect(|game| _ = game.shows("continue"));
    press_by_key("reset").inspect(|game| _ = game.has_dialog(DialogKind::ClearBoard));
    press_by_key("exit").inspect(|game| _ = game.has_dialog(DialogKind::Quit));
}

#[test]
fn a_confirmation_holds_the_focus_and_escape_cancels_it() {
    let in_dialog = || {
        let game = Game::between_friends(X_WINS);
        game.settle().press("play-again").play("5").press("reset");
        game
    };
    in_dialog()
        .key("1")
        .chord(&[Key::Control], "z")
        .key(Key::Escape)
        .key("9")
        .has_board("... .X. ..O");
    in_dialog().key(Key::Return).has_board("... .X. ...").lacks("dialog");

    let game = in_dialog();
    let answers = 2 + usize::from(game.offers("alternative"));
    assert_eq!(game.keys(vec![Key::Tab; answers]).focus(), "cancel");
    game.tab_to("confirm").key(Key::Return).has_board(EMPTY).has_score("Ada", 0);

    let game = in_dialog();
    if game.offers("alternative") {
        game.tab_to("alternative").key(Key::Tab).chord(&[Key::Shift], Key::Tab).key(Key::Space);
        game.has_board(EMPTY).has_score("Ada", 1);
    }
}

#[test]
fn escape_leaves_a_name_field_for_the_board() {
    Game::between_friends("")
        .fill("name-2", "Eve")
        .key(Key::Escape)
        .key("5")
        .has_board("... .X. ...");
}

#[test]
fn the_focus_returns_to_the_board_after_a_reset() {
    let game = Game::between_friends("1");
    game.fill("name-2", "Eve").press("reset").press("confirm");
    game.key(Key::Return).has_board("X.. ... ...");
}

#[test]
fn keys_still_work_when_a_resize_takes_away_the_focused_button() {
    let game = Game::between_friends(X_WINS);
    game.settle().keys([Key::Escape, Key::Backtab, Key::Backtab]).resize(480, 272);
    game.chord(&[Key::Control], "z").has_board("XX. OO. ...");
}

#[test]
fn after_naming_the_winner_enter_plays_again() {
    let game = Game::new();
    game.start_between("", "Ben").play(X_WINS);
    game.settle().fill("name-1", "Eve").keys([Key::Return; 2]).has_board(EMPTY);
}

#[test]
fn enter_plays_again_after_a_stray_tap_on_the_finished_board() {
    Game::between_friends(X_WINS).play("9").settle().key(Key::Return).has_board(EMPTY);
}

#[test]
fn the_computers_win_does_not_interrupt_typing() {
    let game = Game::new();
    game.choose("level-perfect").press("start").play("1").settle().play("2").settle().play("4");
    game.fill("name-1", "Ada").settle().keys(" 9".chars()).key(Key::Return);
    game.has_winner(COMPUTER).has_score("Ada 9", 0);
}

#[test]
fn the_board_has_the_keys_after_play_again_however_many_dialogs_came_between() {
    for dialogs in 0..3 {
        let game = Game::between_friends(X_WINS);
        for _ in 0..dialogs {
            game.settle().call("show-rules").key(Key::Escape);
        }
        game.settle().key(Key::Return).key("5").has_board("... .X. ...");
    }
}
