use super::*;

const IDLE: u64 = 120_000;
/// A moment before a visitor is asked whether they are still there.
const UNASKED: u64 = IDLE - 10_001;

fn kiosk() -> Game {
    let game = Game::with(|options| options.kiosk = true);
    game.resize(480, 272);
    game
}

#[test]
fn there_is_no_exit_no_records_and_only_the_language_to_set() {
    let game = kiosk();
    game.lacks("exit")
        .lacks("records")
        .press("settings")
        .has_chosen("language-en")
        .lacks("early-ties")
        .press("back");
    game.press("mode-two-players").press("start").lacks("exit").play(X_WINS).lacks("exit");
    game.app().invoke_exit();
    game.wait(0).lacks("dialog");
}

#[test]
fn a_name_is_typed_on_the_on_screen_keyboard() {
    let game = kiosk();
    game.tap("name-1");
    for key in ["a", "d", "x", "delete", "a", "space", "shift", "v"] {
        game.tap(&format!("key-{key}"));
    }
    game.tap("done").tap("start");
    game.has_turn("Ada v").play("5").tap("name-1").tap("key-o").key("n").key(Key::Return);
    assert_eq!(marks(game.settle().has_turn("Ada von")), 2);
}

#[test]
fn keys_still_work_after_a_name_is_changed_under_the_result() {
    let game = kiosk();
    game.press("mode-two-players").press("start").play(X_WINS).settle().tap("name-1");
    game.key(Key::Escape).settle().key(Key::Return).has_board(EMPTY);
}

#[test]
fn two_idle_minutes_bring_back_a_fresh_dashboard() {
    let game = kiosk();
    let fresh = game.labels();
    let language = languages::best_translated().unwrap_or("automatic");
    game.press("settings").press(&format!("language-{language}")).key(Key::Escape);
    game.tap("name-1").key("A").key(Key::Return).key(Key::Return);
    game.wait(UNASKED).key(Key::DownArrow).wait(UNASKED).key("5").wait(UNASKED);
    game.tap("name-1").shows("key-space");
    assert_eq!(game.wait(IDLE).labels(), fresh);
    assert_eq!(game.value("name-1"), "");
}

#[test]
fn a_desktop_game_waits_for_ever() {
    Game::between_friends("5").wait(10 * IDLE).has_board("... .X. ...");
}

#[test]
fn visitors_are_not_told_that_it_cannot_save() {
    for kiosk in [false, true] {
        let game = Game::with(|options| {
            let file = options.data_dir.take().unwrap().join("file");
            std::fs::write(&file, "").unwrap();
            options.data_dir = Some(file.join("folder"));
            options.kiosk = kiosk;
        });
        game.press("mode-two-players").wake();
        assert_eq!(game.has("notice") || game.has("not-saving"), !kiosk);
    }
}
