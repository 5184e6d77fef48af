use slint::platform::WindowEvent;

use super::*;

#[test]
fn digits_play_by_rows_as_soon_as_a_round_starts() {
    let game = Game::between_friends("");
    game.keys("14253".chars()).has_board("XXX OO. ...").settle();
    game.key(Key::Return).keys("09".chars()).has_board("... ... ..X");
}

#[test]
fn arrows_stop_at_the_edge_and_enter_or_space_plays() {
    let game = Game::new();
    game.press("Two players").press("3×5").key(Key::Return);
    game.keys([Key::UpArrow, Key::LeftArrow, Key::Return]);
    game.keys([Key::RightArrow; 6])
        .key(Key::Space)
        .keys([Key::DownArrow; 4])
        .keys([Key::LeftArrow, Key::Return]);
    game.key("5").has_board("X...O ..... ...X.");
}

#[test]
fn a_held_key_acts_once() {
    let game = Game::new();
    game.send(WindowEvent::KeyPressed { text: Key::Return.into() });
    game.send(WindowEvent::KeyPressRepeated { text: Key::Return.into() }).has_board(EMPTY);
}

#[test]
fn the_dashboard_works_by_tab_alone() {
    let game = Game::new();
    // From Start Game, past Records, Settings, About and Exit, round to the modes.
    game.keys([Key::Tab; 6])
        .key(Key::Space)
        .key(Key::Tab)
        .keys("Ada".chars())
        .key(Key::Tab)
        .keys("Ben".chars());
    game.keys([Key::Tab, Key::Tab, Key::Return, Key::Return]);
    game.shows("Ada's turn").shows("Score for Ben: 0").has_board(&".".repeat(15));
}

#[test]
fn arrows_move_along_a_row_of_choices_and_stop_at_its_end() {
    let game = Game::new();
    // Back from Start Game to 6×6.
    game.key(Key::Backtab).keys([Key::RightArrow, Key::LeftArrow, Key::LeftArrow, Key::Space]);
    game.key(Key::Return).has_board(&".".repeat(16));
}

#[test]
fn arrows_move_over_the_grid_of_languages() {
    let game = Game::new();
    // Back from Back to the last language, then up its column to the second.
    game.press("Settings").key(Key::Backtab).keys([Key::UpArrow; 3]).key(Key::Space);
    game.shows("Zurück");
}

#[test]
fn enter_on_a_choice_offers_a_new_match_and_not_the_old_one() {
    let game = Game::between_friends("5");
    game.press("Menu").shows("Match to continue: 3×3");
    game.keys([Key::Backtab, Key::Backtab, Key::Space, Key::Return]).shows("Start a new match?");
}

#[test]
fn tab_reaches_every_button_of_the_game() {
    let mut reached = Vec::new();
    for tabs in 1..=8 {
        let game = Game::between_friends("1 5");
        game.keys(vec![Key::Tab; tabs]).key(Key::Return).settle();
        let has = |label: &str| game.labels().iter().any(|found| found == label);
        reached.extend(match game.board().as_str() {
            _ if has("Quit") => Some("Exit"),
            "X........" => Some("Undo"),
            "........." => Some("Reset"),
            "" => Some("Menu"),
            board => board.contains('?').then_some("Hint"),
        });
    }
    reached.sort();
    assert_eq!(reached, ["Exit", "Hint", "Menu", "Reset", "Undo"]);
}

#[test]
fn a_confirmation_holds_the_focus_and_escape_cancels_it() {
    let in_dialog = || {
        let game = Game::between_friends(X_WINS);
        game.settle().press("Play again").play("5").press("Reset");
        game
    };
    in_dialog()
        .key("1")
        .chord(&[Key::Control], "z")
        .key(Key::Escape)
        .key("9")
        .has_board("... .X. ..O");
    in_dialog().key(Key::Return).has_board("... .X. ...").lacks("Cancel");
    in_dialog().keys([Key::Tab; 4]).key(Key::Return).has_board(EMPTY).shows("Score for Ada: 0");
    in_dialog()
        .chord(&[Key::Shift], Key::Tab)
        .key(Key::Space)
        .has_board(EMPTY)
        .shows("Score for Ada: 1");
}

#[test]
fn escape_leaves_a_name_field_for_the_board() {
    Game::between_friends("")
        .fill("Name of player 2", "Eve")
        .key(Key::Escape)
        .key("5")
        .has_board("... .X. ...");
}

#[test]
fn the_focus_returns_to_the_board_after_a_reset() {
    let game = Game::between_friends("1");
    game.fill("Name of player 2", "Eve").press("Reset").key(Key::Return).has_board("X.. ... ...");
}

#[test]
fn keys_still_work_when_a_resize_takes_away_the_focused_button() {
    let game = Game::between_friends(X_WINS);
    game.settle().keys([Key::Escape, Key::Backtab, Key::Backtab]).resize(480, 272);
    game.chord(&[Key::Control], "z").has_board("XX. OO. ...");
}

#[test]
fn after_naming_the_winner_enter_plays_again() {
    let game = Game::between_friends(X_WINS);
    game.settle().fill("Name of player 1", "Eve").keys([Key::Return; 2]).has_board(EMPTY);
}

#[test]
fn shortcuts_work_on_a_cyrillic_keyboard() {
    let game = Game::between_friends("1 4 2 5 9");
    game.chord(&[Key::Control], "я").key("р").settle().has_board("XX? OO. ...");
    game.chord(&[Key::Control], "н").has_board("XX. OO. ..X");
}

#[test]
fn enter_plays_again_after_a_stray_tap_on_the_finished_board() {
    Game::between_friends(X_WINS).play("9").settle().key(Key::Return).has_board(EMPTY);
}

#[test]
fn the_computers_win_does_not_interrupt_typing() {
    let game = Game::new();
    game.press("Perfect").press("Start Game").play("1").settle().play("2").settle().play("4");
    game.fill("Name of player 1", "Ada").settle().keys(" 9".chars());
    game.shows("Computer wins!").shows("Score for Ada 9: 0");
}
