//! The study board, the best moves of a long game, and Just right.

use slint::Model;
use ui::{Mark, Screen};

use super::*;
use crate::kit::game::label;
use crate::kit::scenes::scene_named;

/// The numbered marks on the board, in order.
fn line(game: &Game) -> Vec<(usize, Mark)> {
    let cells = game.grid().get_cells();
    let mut numbered = Vec::from_iter(cells.iter().enumerate().filter(|(_, it)| it.order > 0));
    numbered.sort_by_key(|(_, cell)| cell.order);
    numbered.into_iter().map(|(index, cell)| (index, cell.follows)).collect()
}

fn reviewing_a_missed_fork() -> Game {
    let game = Game::between_friends("1 2 5 9 6 4 3 7 8");
    game.settle().press("review").settle().has_board("XO. ... ...");
    game
}

#[test]
fn a_free_cell_plays_on_and_one_press_returns_to_the_real_round() {
    let game = reviewing_a_missed_fork();
    game.play("9 5").has_board("XO. .O. ..X");
    game.press("previous-move").has_board("XO. ... ..X").press("next-move").settle();
    game.press("play-from-here").play("8").settle();
    assert_eq!(game.grid().get_state().moves, 6);
    game.press("done").has_board("XO. .O. ..X").press("real-round").has_board("XO. ... ...");
    assert_eq!(game.app().get_screen(), Screen::Review);
}

#[test]
fn the_keys_alone_reach_the_study_board_and_step_back_on_it() {
    let game = reviewing_a_missed_fork();
    game.tab_to("board").key(Key::Space).settle().key("9").has_board("XO. ... ..X");
    game.key(Key::Backspace).has_board("XO. ... ...").key(Key::PageDown).has_board("XO. ... ..X");
    assert_eq!(game.key(Key::Escape).app().get_screen(), Screen::Review);
}

#[test]
fn a_sure_win_is_numbered_to_its_end() {
    let game = reviewing_a_missed_fork();
    let win = line(game.press("show-win").settle());
    assert_eq!(Vec::from_iter(win.iter().map(|it| it.1)), [[Mark::X, Mark::O]; 3].concat()[..5]);
    win.iter().for_each(|_| _ = game.press("next-move"));
    assert_eq!(game.study().get_study().outcome, Outcome::Win);
}

#[test]
fn a_long_game_lists_three_moves_and_numbers_the_line_of_each() {
    for scene in ["five-best-moves", "five-study", "ultimate-study"] {
        let game = scene_named(scene).open("en");
        let (best, columns) = (game.study().get_best_moves(), game.grid().get_game().columns);
        assert_eq!(best.row_count(), 3);
        for (number, row) in Vec::from_iter((1..).zip(best.iter())).into_iter().rev() {
            let id = format!("best-move-{number}");
            assert_eq!(line(game.press(&id))[0].0 as i32, row.row * columns + row.column);
            assert_eq!(label(&game.control(&id)), row.cell.as_str());
        }
        assert!(game.grid().get_cells().iter().all(|cell| cell.worth == ui::Worth::Unknown));
    }
}

#[test]
fn pasted_moves_open_on_learns_board_and_bad_ones_leave_it_alone() {
    let game = Game::new();
    game.press("learn").press("study-board").settle().paste("1. b2 a1").has_board("O.. .X. ...");
    assert_eq!(game.paste("b2 b2").dialog().get_news(), ui::News::BadMove);
    game.key(Key::Escape).has_board("O.. .X. ...").press("choose-game").press("board-4x4");
    assert_eq!((game.grid().get_game().rows, game.grid().get_state().moves), (4, 0));
}

#[test]
fn puzzles_are_chosen_by_game() {
    let game = Game::new();
    game.press("learn").press("puzzles").settle().press("choose-game").press("board-vanishing");
    assert_eq!(game.settle().grid().get_game().id, "vanishing");
    game.press("choose-game").press("any-game");
    assert_eq!(game.learn().get_puzzle_game().id, "");
}

#[test]
fn just_right_shows_its_step_and_records_shows_its_climb() {
    let game = scene_named("records-climb").open("en");
    let climb = game.records().get_climbs().row_data(0).unwrap();
    // A loss at step 10, and wins at 6 and at 9.
    assert_eq!((climb.step, climb.path.as_str()), (12, "M 0.0 10 L 33.3 14 L 66.7 11 L 100.0 8"));
    game.press("climb-3x3").dialog().invoke_confirm();
    let computer = game.playing().get_players().row_data(1).unwrap();
    assert_eq!((computer.level, computer.step.number), (ui::Level::JustRight, 12));
}
