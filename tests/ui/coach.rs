use slint::Model;

use super::*;

#[test]
fn undo_and_redo_work_by_button_and_by_key() {
    let game = Game::between_friends("1 2 3");
    game.press("undo").chord(&[Key::Control], "z").has_board("X.. ... ...");
    game.chord(&[Key::Control], "y")
        .chord(&[Key::Control, Key::Shift], "Z")
        .has_board("XOX ... ...");
    game.press("undo").press("redo").has_board("XOX ... ...");
    game.press("undo").play("9").lacks("redo").chord(&[Key::Control], "y").has_board("XO. ... ..X");
}

#[test]
fn undo_against_the_computer_returns_to_the_humans_turn() {
    let game = Game::new();
    game.press("start").play("5").press("undo").settle().has_board(EMPTY);
    let board = game.play("5").settle().board();
    game.press("undo").settle().has_board(EMPTY).has_turn(PLAYER_1).press("redo").has_board(&board);
}

#[test]
fn undoing_a_win_takes_its_point_and_redoing_returns_it() {
    let game = Game::between_friends(X_WINS);
    game.settle().press("undo").has_score("Ada", 0).has_turn("Ada");
    game.press("redo").has_score("Ada", 1).shows("result");
    game.settle().chord(&[Key::Control], "z").has_score("Ada", 0);
    game.chord(&[Key::Control], "y").has_score("Ada", 1);
}

#[test]
fn a_hint_marks_a_cell_and_gives_its_reason_until_the_next_move() {
    let game = Game::between_friends("1 4 2 5");
    let reason = game.press("hint").settle().has_board("XX? OO. ...").text("detail");
    assert!(game.has_hint(Reason::Wins).play("1").says_occupied());
    assert_eq!(game.has_hint(Reason::Wins).text("detail"), reason);
    assert_ne!(game.play("9").has_board("XX. OO. ..X").text("detail"), reason);
}

#[test]
fn a_fork_is_named_explained_and_drawn_on_any_screen() {
    let game = Game::between_friends("1 2 5 9");
    let reason = game.key("h").settle().has_hint(Reason::Forks).text("detail");
    assert_eq!(game.resize(320, 240).text("detail"), reason);
    assert_eq!(game.grid().get_lines().row_count(), 2);
}

#[test]
fn a_hint_says_when_the_round_is_lost() {
    let game = Game::between_friends("1 2 5");
    assert!(game.key("H").settle().has_hint(Reason::Blocks).playing().get_round().hint.lost);
}

#[test]
fn the_cursor_goes_to_a_hint_so_enter_plays_it() {
    Game::between_friends("1 4 2 5").key("h").settle().key(Key::Return).has_winner("Ada");
}

#[test]
fn each_hint_that_is_followed_promises_fewer_moves_than_the_last() {
    use tic_tac_toe::games::{Cancel, Level, Thinker};

    let game = Game::between_friends_on("5x5", "");
    let (mut thinker, cancel) = (Thinker::default(), Cancel::default());
    let position = || game.view.session().series().position();
    let (mut promised, mut afresh) = (Vec::new(), Vec::new());
    for turn in (0..).take_while(|_| position().ending().is_none()) {
        let cell = if turn < 4 || turn % 2 == 1 {
            let defence = if afresh.is_empty() { Level::Medium } else { Level::Perfect };
            let level = if turn < 4 { Level::Easy } else { defence };
            thinker.choose(&position(), level, 9, &cancel).unwrap().unwrap()
        } else {
            promised.push(game.press("hint").settle().playing().get_round().hint.wins_in);
            afresh.extend(thinker.hint(&position(), &cancel).unwrap().unwrap().wins_in);
            game.view.session().hint().unwrap().cell
        };
        game.play(&cell.to_string());
    }
    assert!(promised.ends_with(&[4, 3, 2, 1]), "{promised:?}");
    assert!(!afresh.ends_with(&[4, 3, 2, 1]), "this round no longer needs the last hint's promise");
}
