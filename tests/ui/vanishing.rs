use slint::Model;

use super::*;
use crate::kit::scenes::steps::review_of;

const SIX_MARKS: &str = "1 5 2 3 7 4";

fn vanishing(moves: &str) -> Game {
    Game::between_friends_on("vanishing", moves)
}

/// The cells whose marks go next, from 1.
fn fading(game: &Game) -> Vec<usize> {
    (1..)
        .zip(game.grid().get_cells().iter())
        .filter(|(_, cell)| cell.fading)
        .map(|(at, _)| at)
        .collect()
}

#[test]
fn the_rules_show_the_first_time_and_on_request() {
    let game = Game::new();
    game.choose("board-vanishing").start_between("Ada", "Ben").has_dialog(DialogKind::Rules);
    game.key(Key::Return).play("1").press("show-rules").has_dialog(DialogKind::Rules);
    game.press("cancel").has_board("X.. ... ...");
    let game = game.restart();
    game.press("start").press("confirm").lacks("dialog").has_board(EMPTY);
}

#[test]
fn the_oldest_mark_goes_and_its_cell_cannot_be_played_first() {
    let game = vanishing(SIX_MARKS);
    assert_eq!(fading(&game), [1, 5]);
    assert_ne!(game.text("cell-1-1"), vanishing("1").text("cell-1-1"));
    assert!(game.play("1").says_occupied());
    assert_eq!(fading(game.play("6").has_board(".XO OOX X..")), [2, 5]);
    game.press("undo").has_board("XXO OO. X..").press("redo").has_board(".XO OOX X..");
}

#[test]
fn the_mark_that_goes_is_no_part_of_a_line() {
    vanishing("1 4 2 5 9 7 3").has_turn("Ben").has_board(".XX OO. O.X");
}

#[test]
fn the_last_ten_of_sixty_moves_are_counted_down_to_a_tie() {
    let game = vanishing("");
    // No three of either player's four cells are in a line.
    for (played, cell) in "13264758".chars().cycle().take(60).enumerate() {
        let left = 60 - played as i32;
        assert_eq!(game.playing().get_round().moves_left, if left > 10 { 0 } else { left });
        game.key(cell);
    }
    game.has_outcome(Outcome::MoveLimitTie).has_ties(1);
    assert_eq!(review_of(game.settle()).playing().get_moves().row_count(), 60);
}

#[test]
fn a_round_against_the_computer_is_hinted_saved_and_resumed() {
    let game = Game::new();
    game.choose("board-vanishing").choose("level-perfect").press("start").key(Key::Escape);
    for _ in 0..4 {
        game.key("h").settle().key(Key::Return).settle();
    }
    let (board, next_to_go) = (game.board(), fading(&game));
    let game = game.restart();
    assert_eq!(fading(game.press("continue").has_board(&board)), next_to_go);
    while game.playing().get_round().outcome == Outcome::None {
        game.key("h").settle().key(Key::Return).settle();
    }
    game.has_winner(PLAYER_1);
}
