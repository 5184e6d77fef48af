use super::*;

fn is_chosen(game: &Game, label: &str) -> bool {
    game.control(label).accessible_checked() == Some(true)
}

fn name_in(game: &Game, field: &str) -> String {
    game.control(field).accessible_value().unwrap().into()
}

#[test]
fn the_defaults_are_x_against_the_computer_on_medium_and_3x3() {
    let game = Game::new();
    game.shows("Tic-Tac-Toe").shows("Enter your names, or just start.").lacks("Continue");
    for label in ["Against the computer", "X", "Medium", "3×3"] {
        assert!(is_chosen(&game, label), "{label}");
    }
    game.press("Start Game")
        .has_board(EMPTY)
        .shows("Your turn, Player 1")
        .shows("Score for Computer: 0");
}

#[test]
fn enter_starts_the_game_wherever_one_has_clicked_or_typed() {
    Game::new().key(Key::Return).has_board(EMPTY);
    Game::new().fill("Name of player 1", "Ada").key(Key::Return).shows("Your turn, Ada");
    Game::new()
        .fill("Name of player 1", "Ada")
        .press("Two players")
        .key(Key::Return)
        .shows("Ada's turn");
}

#[test]
fn every_board_says_how_many_in_a_row_win() {
    for (size, cells, goal) in
        [("3×5", 15, "Three"), ("4×4", 16, "Four"), ("5×5", 25, "Four"), ("6×6", 36, "Four")]
    {
        let game = Game::new();
        game.press(size).shows(&format!("{goal} in a row wins. X moves first."));
        game.press("Start Game").has_board(&".".repeat(cells));
    }
}

#[test]
fn every_level_can_be_chosen() {
    let game = Game::new();
    for level in ["Random", "Easy", "Medium", "Hard", "Perfect"] {
        assert!(is_chosen(game.press(level), level));
    }
}

#[test]
fn a_name_is_tidied_as_it_is_typed() {
    let game = Game::new();
    game.fill("Name of player 1", "  Ada Augusta King, Countess");
    assert_eq!(name_in(&game, "Name of player 1"), "Ada Augusta King, Co");
    game.fill("Name of the computer", "   ").press("Start Game");
    game.shows("Score for Ada Augusta King, Co: 0").shows("Score for Computer: 0");
}

#[test]
fn a_long_paste_is_cut_and_can_be_edited_afterwards() {
    let game = Game::new();
    game.control("Name of player 1")
        .set_accessible_value(format!("\u{7}\n{}", "🇺🇦".repeat(10_000)));
    assert_eq!(name_in(&game, "Name of player 1"), "🇺🇦".repeat(20));

    game.tap("Name of player 1")
        .chord(&[Key::Control], "c")
        .keys([Key::Home, Key::Delete])
        .key("a");
    game.chord(&[Key::Control], "v").chord(&[Key::Control], "z").chord(&[Key::Control], "y");
    assert_eq!(name_in(&game, "Name of player 1"), format!("a{}", "🇺🇦".repeat(19)));
}

#[test]
fn a_key_that_adds_nothing_leaves_the_name_and_the_cursor() {
    let game = Game::new();
    game.fill("Name of player 1", "ab").key(Key::Home).keys(" x".chars());
    assert_eq!(name_in(&game, "Name of player 1"), "xab");
    game.fill("Name of the computer", "abcdefghijklmnopqrst").keys([Key::Home, Key::RightArrow]);
    game.keys("XY".chars()).key(Key::Delete).key("Z");
    assert_eq!(name_in(&game, "Name of the computer"), "aZcdefghijklmnopqrst");
}

#[test]
fn a_name_is_only_ever_text() {
    let game = Game::new();
    game.fill("Name of player 1", "{0} <b>%s\\n</b> {}").press("Start Game");
    game.shows("Your turn, {0} <b>%s\\n</b> {}").shows("Score for {0} <b>%s\\n</b> {}: 0");
}

#[test]
fn no_name_moves_the_layout() {
    let places = |name: &str| {
        let game = Game::new();
        let controls =
            || game.elements().into_iter().filter(|element| element.accessible_enabled().is_some());
        game.control("Name of player 1").set_accessible_value(name);
        let mut places: Vec<_> =
            controls().map(|control| (control.absolute_position(), control.size())).collect();
        game.press("Start Game");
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
    game.press("Menu").key(Key::Return).has_board("X.. .O. ...");
    game.press("Menu").press("Against the computer").press("Continue").shows("Score for Ben: 0");
}

#[test]
fn start_game_asks_before_it_discards_a_match() {
    let game = Game::between_friends("1 5");
    game.press("Menu").press("Start Game").press("Cancel").shows("Continue");
    game.press("Start Game").press("Discard and start").has_board(EMPTY);
}

#[test]
fn about_gives_the_version_the_keys_and_slints_attribution() {
    let game = Game::new();
    game.press("About").shows(concat!("Version ", env!("CARGO_PKG_VERSION")));
    game.shows("H: hint").shows("#MadeWithSlint").press("Close").lacks("H: hint");
}

#[test]
fn exit_quits() {
    assert!(Game::new().press("Exit").view.session().has_quit());
}
