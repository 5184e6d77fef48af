//! The game never claims to be saving when it isn't.

use std::fs;

use slint::Model;

use super::*;
use crate::kit::scenes::steps::{family, import};

fn set_read_only(game: &Game, read_only: bool) {
    let path = game.folder().join("records.jsonl");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(read_only);
    fs::set_permissions(path, permissions).unwrap();
}

fn is_saving(game: &Game) -> bool {
    !game.has("not-saving")
}

/// Ada is about to win, and everything so far is on the disk.
fn saved_game() -> Game {
    let game = Game::between_friends("1 4 2 5").restart();
    game.press("continue").settle();
    game
}

#[test]
fn the_sign_stays_on_every_screen_while_the_save_is_read_only() {
    let game = saved_game();
    set_read_only(&game, true);
    game.play("3").wake_until(|game| !is_saving(game));
    for id in "review back menu records back settings back about cancel continue".split(' ') {
        game.settle().press(id).wait(60_000).shows("not-saving");
    }
    set_read_only(&game, false);
}

#[test]
fn the_quit_dialog_says_why_the_game_is_not_saving() {
    let game = saved_game();
    game.press("exit").lacks("not-saving-reason").press("cancel");
    set_read_only(&game, true);
    game.play("3").wake_until(|game| !is_saving(game));
    assert_eq!(game.app().get_outage().kind, NoticeKind::ReadOnly);
    game.settle().press("exit").mentions("not-saving-reason", "records.jsonl");
    set_read_only(&game, false);
}

#[test]
fn the_sign_is_true_at_once_whatever_notice_is_waiting() {
    let game = Game::between_friends("9");
    fs::write(game.folder().join("settings.toml"), "colour = 1\nflavour = 2\n").unwrap();
    let game = game.restart();
    game.press("continue").has_notice(NoticeKind::UnknownKey);
    for (cell, read_only) in [("1", true), ("2", false), ("3", true), ("4", false)] {
        set_read_only(&game, read_only);
        game.play(cell).wake_until(|game| is_saving(game) != read_only);
        game.has_notice(if read_only { NoticeKind::ReadOnly } else { NoticeKind::UnknownKey });
    }
    game.restart().press("continue").has_board("OXO X.. ..X");
}

#[test]
fn the_records_stay_fresh_while_another_window_plays_and_the_top_row_opens_its_round() {
    let first = Game::between_friends(X_WINS);
    first.settle().press("menu").press("records");
    let second = Game::with(|options| options.data_dir = Some(first.folder().into()));
    second.tap("game-vanishing").start_between("Ada", "Ben").key(Key::Escape).play("7 4 8 5 9");
    assert!(is_saving(&second));
    second.close();

    first.wake_until(|game| game.records().get_rounds().row_count() == 2);
    assert_eq!(tally(&first), (2, 0, 0));
    first.press("past-round-1").settle();
    assert_eq!(first.grid().get_game().id, "vanishing");
}

#[test]
fn settings_say_where_the_save_is_and_offer_to_move_it() {
    let game = Game::new();
    let path = game.folder().join("records.jsonl");
    game.press("settings")
        .shows("export")
        .shows("import")
        .mentions("save-path", path.to_str().unwrap());
}

#[test]
fn an_import_says_what_it_added_and_asks_about_removed_players() {
    let export = family(&Game::new()).view.export();
    let game = Game::new();
    import(&game, &export).mentions("dialog-text", "4 players, 2 rounds, 2 waiting matches");
    game.settle().press("cancel").press("seat-1").press("edit-player-4").press("remove-player");
    game.press("confirm").press("back");

    for (answer, outcome) in [("alternative", "no new players"), ("confirm", "1 player")] {
        import(&game, &export).has_dialog(DialogKind::BringBack).mentions("dialog-text", "Mia");
        game.settle().press(answer).wake_until(|game| game.has("dialog"));
        game.mentions("dialog-text", outcome).settle().press("cancel");
    }
}
