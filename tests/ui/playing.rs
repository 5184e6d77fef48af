use slint::platform::{PointerEventButton, WindowEvent};

use super::*;
use crate::support::game::middle;

#[test]
fn players_take_turns() {
    let game = Game::between_friends("");
    game.shows("Ada's turn").play("3").shows("Row 1, column 3, X").shows("Ben's turn");
    game.play("4").has_board("..X O.. ...").shows("Ada's turn");
}

#[test]
fn a_taken_cell_says_so_and_does_not_block_the_next_move() {
    let game = Game::between_friends("5 5");
    game.shows("That cell is occupied").shows("Ben's turn");
    game.play("1").has_board("O.. .X. ...").lacks("That cell is occupied");
}

#[test]
fn a_win_scores_once_and_later_moves_are_ignored() {
    let game = Game::between_friends(X_WINS);
    game.settle().play("6").key("6").has_board("XXX OO. ...");
    game.shows("Ada wins!")
        .shows("Play again?")
        .shows("Score for Ada: 1")
        .shows("Score for Ben: 0");
    game.press("Play again").has_board(EMPTY).shows("Score for Ada: 1").shows("Ada's turn");
}

#[test]
fn a_win_on_the_last_cell_announces_no_tie() {
    Game::between_friends("1 2 4 3 6 5 8 9 7")
        .shows("Ada wins!")
        .lacks("It's a tie (cat's game)")
        .shows("Ties: 0");
}

#[test]
fn a_tie_says_which_kind_it_is() {
    for (moves, kind) in [
        ("1 2 3 5 4 6 8 7 9", "The board is full."),
        ("1 2 3 4 6 9 8", "No one can make a line now."),
        ("1 2 3 7 8 9", "No one can make a line now."),
    ] {
        Game::between_friends(moves).shows("It's a tie (cat's game)").shows(kind).shows("Ties: 1");
    }
}

#[test]
fn the_result_ignores_its_first_400_ms_of_input() {
    let game = Game::between_friends(X_WINS);
    game.wait(PAUSE - 1).tap("Play again").keys([Key::Return, Key::Space, Key::Escape]);
    game.control("Play again").invoke_accessible_default_action();
    game.shows("Play again?");

    let (position, button) = (middle(&game.control("Play again")), PointerEventButton::Left);
    game.send(WindowEvent::PointerPressed { position, button }).wait(1);
    game.send(WindowEvent::PointerReleased { position, button }).shows("Play again?");
    game.key(Key::Return).has_board(EMPTY);
}

#[test]
fn escape_leaves_the_finished_board_and_a_way_to_play_again() {
    let game = Game::between_friends(X_WINS);
    game.settle().key(Key::Escape).lacks("Play again?").has_board("XXX OO. ...").shows("Ada wins!");
    game.press("Review").press("Back").settle().key(Key::Escape).press("Undo").press("Redo");
    game.settle().key(Key::Escape).press("Play again").has_board(EMPTY);
}

#[test]
fn menu_stays_reachable_under_the_result_at_any_size() {
    for (width, height) in [(480, 720), (800, 480), (480, 272), (320, 240)] {
        let game = Game::between_friends(X_WINS);
        game.resize(width, height).settle().press("Menu").press("Continue").shows("Ada wins!");
    }
}

#[test]
fn the_computer_moves_after_its_pause_and_ignores_taps_meanwhile() {
    let game = Game::new();
    game.press("Start Game").play("1").shows("Computer is thinking…").wake().play("2");
    game.wait(PAUSE - 1).has_board("X.. ... ...");
    assert_eq!(marks(game.wait(1).shows("Your turn, Player 1")), 2);
}

#[test]
fn a_reply_to_a_board_that_was_reset_never_lands() {
    Game::new().press("Start Game").play("1").wake().press("Reset").settle().has_board(EMPTY);
}

#[test]
fn the_computer_as_x_opens_each_round_with_one_mark() {
    let game = Game::new();
    assert_eq!(marks(game.press("O").press("Perfect").press("Start Game").settle()), 1);
    while !game.view.session().shows_result() {
        game.play(&(game.board().find('.').unwrap() + 1).to_string()).settle();
    }
    game.shows("Computer wins!").shows("Score for Computer: 1").press("Play again").settle();
    assert_eq!(game.board().replace('.', ""), "X");
}

#[test]
fn reset_asks_only_if_there_is_a_score_to_lose() {
    Game::between_friends("1 5").press("Reset").has_board(EMPTY).lacks("Cancel");
    for (answer, board, score) in
        [("Board and scores", EMPTY, 0), ("Board only", EMPTY, 1), ("Cancel", "XXX OO. ...", 1)]
    {
        let game = Game::between_friends(X_WINS);
        game.press("Reset")
            .press(answer)
            .has_board(board)
            .shows(&format!("Score for Ada: {score}"));
    }
}

#[test]
fn exit_shows_the_score_and_asks() {
    let game = Game::between_friends(X_WINS);
    game.resize(480, 272).settle().press("Exit");
    assert_eq!(game.labels().iter().filter(|label| *label == "Score for Ada: 1").count(), 2);
    game.press("Cancel").press("Play again");
    assert!(!game.press("Exit").view.session().has_quit());
    assert!(game.press("Quit").view.session().has_quit());
}

#[test]
fn renaming_in_mid_match_keeps_board_and_scores_and_plays_no_move() {
    let game = Game::between_friends(X_WINS);
    game.settle()
        .press("Play again")
        .play("5")
        .fill("Name of player 1", "Eh 123")
        .keys([Key::UpArrow, Key::Return]);
    game.has_board("... .X. ...").shows("Score for Eh 123: 1");
    game.key("1").has_board("O.. .X. ...");
}

#[test]
fn a_score_can_not_be_typed_into() {
    let game = Game::between_friends(X_WINS);
    let score = game
        .elements()
        .into_iter()
        .find(|element| element.accessible_label().unwrap() == "Score for Ada: 1");
    let score = score.unwrap();
    score.set_accessible_value("7");
    game.settle().tap_at(middle(&score)).key("7").shows("Score for Ada: 1");
}

#[test]
fn four_in_a_row_wins_on_a_larger_board() {
    let game = Game::new();
    game.press("Two players")
        .press("6×6")
        .press("Start Game")
        .play("f3 a1 e4 a2 d5 a3")
        .lacks("Play again?");
    game.play("c6").shows("Player 1 wins!").shows("Row 6, column 3, X");
}

#[test]
fn the_second_half_of_a_double_tap_does_nothing_to_what_the_first_opened() {
    for (width, height) in [(480, 720), (480, 272)] {
        let game = Game::between_friends(X_WINS);
        game.resize(width, height).settle();
        for button in [
            "Play again",
            "Exit",
            "Cancel",
            "Reset",
            "Board only",
            "Menu",
            "Settings",
            "Back",
            "Continue",
        ] {
            let after_one = game.press(button).view.session().clone();
            assert_eq!(*game.wait(150).tap_again().view.session(), after_one, "{button}");
        }
    }
}

#[test]
fn a_button_that_stays_can_be_tapped_twice_in_a_row() {
    Game::between_friends("1 2").press("Undo").tap_again().has_board(EMPTY);
}
