//! The game never claims to be saving when it isn't.

use std::fs;

use super::*;

fn set_read_only(game: &Game, read_only: bool) {
    let path = game.folder().join("state.toml");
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
    game.settle().press("exit").mentions("not-saving-reason", "state.toml");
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
fn a_second_copy_takes_over_and_adds_its_rounds_to_the_records() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Game::with(|options| options.data_dir = Some(folder.path().into()));
    let win_a_round = |game: &Game| _ = game.start_between("Ada", "Ben").play(X_WINS).settle();
    let (first, second) = (open(), open());
    win_a_round(&first);
    win_a_round(second.shows("not-saving"));
    first.close();
    second.wake_until(is_saving).press("play-again").play(X_WINS);

    let game = second.restart();
    assert_eq!(tally(game.press("records")), (3, 0, 0));
}
