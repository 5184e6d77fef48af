use super::*;

const IDLE: u64 = 120_000;

fn kiosk() -> Game {
    let game = Game::with(|options| options.kiosk = true);
    game.resize(480, 272);
    game
}

#[test]
fn there_is_no_exit_no_records_and_only_the_language_to_set() {
    let game = kiosk();
    game.lacks("Exit")
        .lacks("Records")
        .press("Language")
        .shows("Deutsch")
        .lacks("Early ties")
        .press("Back");
    game.press("Two players").press("Start Game").lacks("Exit").play(X_WINS).lacks("Exit");
    game.ui().invoke_exit();
    game.wait(0).lacks("Quit");
}

#[test]
fn a_name_is_typed_on_the_on_screen_keyboard() {
    let game = kiosk();
    for key in [
        "Name of player 1",
        "A",
        "d",
        "x",
        "Delete",
        "a",
        "Space",
        "Shift",
        "v",
        "Done",
        "Start Game",
    ] {
        game.tap(key);
    }
    game.shows("Your turn, Ada v")
        .play("5")
        .tap("Name of player 1")
        .tap("o")
        .key("n")
        .key(Key::Return);
    assert_eq!(marks(game.settle().shows("Your turn, Ada von")), 2);
}

#[test]
fn the_keyboard_has_the_letters_of_the_language() {
    let game = kiosk();
    game.press("Language").press("Українська").key(Key::Escape);
    game.ui().set_naming(0);
    game.wait(0).shows("Ї").lacks("Q");
}

#[test]
fn two_idle_minutes_bring_back_a_fresh_dashboard() {
    let game = kiosk();
    let fresh = game.labels();
    game.press("Language").press("Deutsch").key(Key::Escape);
    game.tap("Name von Spieler 1").tap("A").key(Key::Return).key(Key::Return);
    game.wait(IDLE - 1)
        .key(Key::DownArrow)
        .wait(IDLE - 1)
        .key("5")
        .wait(IDLE - 1)
        .tap("Name von Spieler 1")
        .shows("a");
    assert_eq!(game.wait(IDLE).labels(), fresh);
    assert_eq!(game.control("Name of player 1").accessible_value().unwrap(), "");
}

#[test]
fn a_desktop_game_waits_for_ever() {
    Game::between_friends("5").wait(10 * IDLE).has_board("... .X. ...");
}

#[test]
fn visitors_are_not_told_that_it_cannot_save() {
    let notice = "Not saving: the folder is read-only, full or missing. You can play on.";
    for kiosk in [false, true] {
        let game = Game::with(|options| {
            let file = options.data_dir.take().unwrap().join("file");
            std::fs::write(&file, "").unwrap();
            options.data_dir = Some(file.join("folder"));
            options.kiosk = kiosk;
        });
        game.press("Two players").wake();
        assert_eq!(game.labels().iter().any(|label| label == notice), !kiosk);
    }
}
