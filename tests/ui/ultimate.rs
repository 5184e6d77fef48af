use i_slint_backend_testing::AccessibleRole;
use slint::Model;
use ui::{Mark, Refusal};

use super::*;
use crate::keeping::frame;
use crate::kit::scenes::steps::{ULTIMATE_ROUND, review_of};

fn after(moves: usize) -> Game {
    let moves: Vec<_> = ULTIMATE_ROUND.split(' ').take(moves).collect();
    Game::between_friends_on("ultimate", &moves.join(" "))
}

/// The small boards that may be played in, from 1.
fn in_play(game: &Game) -> Vec<i32> {
    let boards = game.grid().get_cells().iter().map(|cell| cell.small_board).collect::<Vec<_>>();
    let is_in_play = |&number: &i32| {
        boards.iter().any(|board| board.number == number && board.in_play_for != Mark::None)
    };
    (1..=9).filter(is_in_play).collect()
}

fn last_move(game: &Game) -> (i32, i32) {
    game.playing().get_moves().iter().last().map(|last| (last.row, last.column)).unwrap()
}

#[test]
fn a_move_picks_the_next_board_and_a_move_elsewhere_says_why_not() {
    let game = after(0);
    assert_eq!(in_play(&game).len(), 9);
    let reminder = game.play("f4").text("detail");
    assert_eq!(in_play(&game), [3]);
    for elsewhere in ["a1", "f4"] {
        assert_eq!(game.play(elsewhere).has_turn("Ben").grid().get_refusal(), Refusal::WrongBoard);
        assert_ne!(game.text("detail"), reminder);
    }
}

#[test]
fn a_closed_board_gives_a_free_choice_and_undo_opens_it_again() {
    let game = after(17);
    assert_eq!(in_play(&game), [1, 2, 3, 4, 6, 7, 9]);
    assert_eq!(game.play("d6").grid().get_refusal(), Refusal::ClosedBoard);
    assert_eq!(in_play(game.press("undo")), [8]);
}

#[test]
fn each_cell_in_play_tells_where_it_would_send_the_opponent() {
    let game = after(1);
    let sendings = game.grid().get_cells().iter().map(|cell| cell.sends_to).collect::<Vec<_>>();
    assert_eq!(
        sendings.into_iter().filter(|&board| board > 0).collect::<Vec<_>>(),
        [1, 2, 3, 4, 5, 6, 7, 8, 9]
    );
    assert_ne!(game.cell("d1").accessible_description(), game.cell("e1").accessible_description());
}

#[test]
fn digits_pick_the_board_when_there_is_a_choice_and_then_the_cell() {
    let game = after(0);
    assert_eq!(marks(game.key("9").key(Key::Backspace).key("5")), 0);
    assert_eq!(last_move(game.key("3")), (3, 5));
    assert_eq!(last_move(game.key("7")), (2, 6));
}

#[test]
fn a_whole_round_can_be_tapped_on_every_panel_with_no_cell_too_small() {
    for (width, height) in [(480, 720), (480, 272), (272, 480), (320, 240)] {
        let game = after(0);
        game.resize(width, height);
        for cell in ULTIMATE_ROUND.split(' ') {
            game.play(cell).settle();
        }
        game.has_winner("Ada").has_score("Ada", 1);
    }
    let game = after(1);
    game.resize(480, 272).settle();
    assert!(game.cell("e2").size().width >= 40.0);
    assert_eq!(game.cell("a9").accessible_role(), Some(AccessibleRole::Text));
}

#[test]
fn a_hint_and_a_review_say_what_is_proved_and_what_is_only_likely() {
    assert!(after(4).press("hint").settle().playing().get_round().hint.likely);
    let game = after(18);
    assert!(!game.press("hint").settle().has_hint(Reason::Wins).playing().get_round().hint.likely);
    assert!(review_of(game.key(Key::Return).settle()).review().get_review().is_estimate);
    let moves: Vec<_> = game.playing().get_moves().iter().collect();
    assert!(moves[0].likely && !moves[18].likely);
}

#[test]
fn the_computer_replies_and_the_round_is_resumed() {
    let game = Game::new();
    game.choose("board-ultimate").press("start").has_dialog(DialogKind::Rules).key(Key::Return);
    let board = game.play("e5").settle().board();
    let game = game.restart();
    assert_eq!(marks(game.press("continue").has_board(&board).has_turn(PLAYER_1)), 2);
}

#[test]
fn a_hint_draws_nothing_on_the_cells_of_the_board_that_it_leads_to() {
    let game = after(4);
    let without = frame(game.settle());
    let with = frame(game.press("hint").settle());
    let (cells, state) = (game.grid().get_cells(), game.grid().get_state());
    let destination = cells.row_data(state.hint_cell as usize).unwrap().sends_to;
    assert!((1..=9).contains(&destination) && destination != state.required_board);
    let cells = cells.iter().enumerate().filter(|(_, cell)| cell.small_board.number == destination);
    for (index, _) in cells {
        let cell = game.control(&format!("cell-{}-{}", index / 9 + 1, index % 9 + 1));
        let (corner, size) = (cell.absolute_position(), cell.size());
        // The ring may graze the cells at the corners of its board.
        let (left, right) = (corner.x as usize + 4, (corner.x + size.width) as usize - 4);
        for y in corner.y as usize + 4..(corner.y + size.height) as usize - 4 {
            let pixels = 4 * (480 * y + left)..4 * (480 * y + right);
            assert!(with[pixels.clone()] == without[pixels], "cell {index} is drawn on");
        }
    }
}

#[test]
fn once_a_board_is_picked_the_words_ask_for_a_cell() {
    const PICKED: &str = "Now pick a cell, or another board.";
    let game = after(0);
    game.says("detail", "Pick any open board.").key("3").says("detail", PICKED);
    game.key(Key::Backspace).says("detail", "Pick any open board.");
    game.resize(375, 553).settle().tap("small-board-7").says("detail", PICKED);

    const FINISHED: &str = "That board is finished. Pick an open one.";
    let game = after(17);
    game.resize(375, 553).settle().tap("small-board-5").says("detail", FINISHED);
    game.tap("small-board-1").settle().says("detail", PICKED);
    game.tap("small-board-5").says("detail", FINISHED);
}
