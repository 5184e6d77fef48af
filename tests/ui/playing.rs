use slint::platform::{PointerEventButton, WindowEvent};

use super::*;
use crate::kit::game::middle;
use crate::kit::rails::limits::{Limits, Size};

#[test]
fn players_take_turns() {
    let game = Game::between_friends("");
    game.has_turn("Ada").play("3").has_board("..X ... ...").has_turn("Ben");
    game.play("4").has_board("..X O.. ...").has_turn("Ada");
}

#[test]
fn a_taken_cell_says_so_and_does_not_block_the_next_move() {
    let game = Game::between_friends("5 5");
    assert!(game.has_turn("Ben").says_occupied());
    assert!(!game.play("1").has_board("O.. .X. ...").says_occupied());
}

#[test]
fn a_win_scores_once_and_later_moves_are_ignored() {
    let game = Game::between_friends(X_WINS);
    game.settle().play("6").key("6").has_board("XXX OO. ...");
    game.has_winner("Ada").shows("result").has_score("Ada", 1).has_score("Ben", 0);
    game.press("play-again").has_board(EMPTY).has_score("Ada", 1).has_turn("Ada");
}

#[test]
fn a_win_on_the_last_cell_announces_no_tie() {
    Game::between_friends("1 2 4 3 6 5 8 9 7").has_winner("Ada").has_ties(0);
}

#[test]
fn a_tie_says_which_kind_it_is() {
    for (moves, kind) in [
        ("1 2 3 5 4 6 8 7 9", Outcome::FullBoardTie),
        ("1 2 3 4 6 9 8", Outcome::EarlyTie),
        ("1 2 3 7 8 9", Outcome::EarlyTie),
    ] {
        Game::between_friends(moves).has_outcome(kind).has_ties(1);
    }
}

#[test]
fn the_result_ignores_its_first_400_ms_of_input() {
    let game = Game::between_friends(X_WINS);
    game.wait(PAUSE - 1).tap("play-again").keys([Key::Return, Key::Space, Key::Escape]);
    game.activate("play-again").shows("result");

    let (position, button) = (middle(&game.control("play-again")), PointerEventButton::Left);
    game.send(WindowEvent::PointerPressed { position, button }).wait(1);
    game.send(WindowEvent::PointerReleased { position, button }).shows("result");
    game.key(Key::Return).has_board(EMPTY);
}

#[test]
fn escape_leaves_the_finished_board_and_a_way_to_play_again() {
    let game = Game::between_friends(X_WINS);
    game.settle().key(Key::Escape).lacks("result").has_board("XXX OO. ...").has_winner("Ada");
    game.press("review").press("back").settle().key(Key::Escape).press("undo").press("redo");
    game.settle().key(Key::Escape).press("play-again").has_board(EMPTY);
}

#[test]
fn menu_stays_reachable_under_the_result_at_any_size() {
    for Size { width, height } in Limits::shipped().unwrap().sizes {
        let game = Game::between_friends(X_WINS);
        game.resize(width, height).settle().press("menu").press("continue").has_winner("Ada");
    }
}

#[test]
fn the_computer_moves_after_its_pause_and_ignores_taps_meanwhile() {
    let game = Game::new();
    game.press("start").play("1").has_turn(COMPUTER).wake().play("2");
    game.wait(PAUSE - 1).has_board("X.. ... ...");
    assert_eq!(marks(game.wait(1).has_turn(PLAYER_1)), 2);
}

#[test]
fn a_reply_to_a_board_that_was_reset_never_lands() {
    let game = Game::new();
    game.press("start")
        .play("1")
        .wake()
        .press("reset")
        .activate("confirm")
        .settle()
        .has_board(EMPTY);
}

#[test]
fn the_computer_as_x_opens_each_round_with_one_mark() {
    let game = Game::new();
    assert_eq!(
        marks(game.press("second-starts").choose("level-perfect").press("start").settle()),
        1
    );
    while !game.view.session().shows_result() {
        game.play(&(game.board().find('.').unwrap() + 1).to_string()).settle();
    }
    game.has_winner(COMPUTER).has_score(COMPUTER, 1).press("play-again").settle();
    assert_eq!(game.board().replace('.', ""), "X");
}

#[test]
fn reset_asks_only_if_there_is_something_to_lose() {
    Game::between_friends("").tap("reset").lacks("dialog");
    let game = Game::between_friends("1 5");
    game.press("reset")
        .has_dialog(DialogKind::ClearBoard)
        .key(Key::Return)
        .has_board("X.. .O. ...");
    game.press("reset").press("confirm").has_board(EMPTY);
    for (answer, board, score) in
        [("confirm", EMPTY, 0), ("alternative", EMPTY, 1), ("cancel", "XXX OO. ...", 1)]
    {
        let game = Game::between_friends(X_WINS);
        game.press("reset").press(answer).has_board(board).has_score("Ada", score);
    }
}

#[test]
fn exit_shows_the_score_and_asks() {
    let game = Game::between_friends(X_WINS);
    game.resize(480, 272).settle().press("exit");
    assert_eq!(game.has_score("Ada", 1).text("dialog-score-1"), game.text("score-1"));
    game.press("cancel").press("play-again");
    assert!(!game.press("exit").view.has_quit());
    assert!(game.press("confirm").view.has_quit());
}

#[test]
fn renaming_in_mid_match_keeps_board_and_scores_and_plays_no_move() {
    let game = Game::between_friends(X_WINS);
    game.settle()
        .press("play-again")
        .play("5")
        .fill("name-1", "Eh 123")
        .keys([Key::LeftArrow, Key::Return])
        .settle()
        .press("confirm");
    game.has_board("... .X. ...").has_score("Eh 123", 1);
    game.key("1").has_board("O.. .X. ...");
}

#[test]
fn a_score_can_not_be_typed_into() {
    let game = Game::between_friends(X_WINS);
    let score = game.control("score-1");
    score.set_accessible_value("7");
    game.settle().tap_at(middle(&score)).key("7").has_score("Ada", 1);
}

#[test]
fn four_in_a_row_wins_on_a_larger_board() {
    let game = Game::new();
    game.press("mode-two-players")
        .choose("board-6x6")
        .press("start")
        .play("f3 a1 e4 a2 d5 a3")
        .lacks("result");
    game.play("c6").has_winner(PLAYER_1);
    assert_eq!(&game.board()[30..], "..X...");
}

#[test]
fn the_second_half_of_a_double_tap_does_nothing_to_what_the_first_opened() {
    for (width, height) in [(480, 720), (480, 272)] {
        let game = Game::between_friends(X_WINS);
        game.resize(width, height).settle();
        for button in [
            "play-again",
            "exit",
            "cancel",
            "reset",
            "alternative",
            "menu",
            "settings",
            "back",
            "continue",
        ] {
            if !game.offers(button) {
                game.call(button).settle();
                continue;
            }
            let after_one = game.press(button).view.session().clone();
            assert_eq!(*game.wait(150).tap_again().view.session(), after_one, "{button}");
        }
    }
}

#[test]
fn a_button_that_stays_can_be_tapped_twice_in_a_row() {
    let game = Game::between_friends("1 2");
    if game.offers("undo") {
        game.press("undo").tap_again().has_board(EMPTY);
    }
}
