//! Five in a row, by mouse, by finger and by key, and the graph in the review of a long round.

use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, Model};
use tic_tac_toe::view::ui::{Host, NoticeKind, Slip};

use crate::kit::game::{Game, middle};
use crate::kit::scenes::{scene_named, steps};

const TAP_AGAIN: &str = "Tap again to play there.";

fn by_finger(width: u32, height: u32) -> Game {
    let game = Game::new();
    steps::five(&game, 0).resize(width, height).ui().global::<Host>().set_points_by_finger(true);
    game
}

fn moves(game: &Game) -> Vec<String> {
    game.view.session().series().round.played().iter().map(ToString::to_string).collect()
}

fn slide(game: &Game, from: LogicalPosition, to: LogicalPosition, midway: impl FnOnce()) {
    let button = PointerEventButton::Left;
    game.settle().send(WindowEvent::PointerPressed { position: from, button });
    game.send(WindowEvent::PointerMoved { position: to });
    midway();
    game.send(WindowEvent::PointerReleased { position: to, button });
}

#[test]
fn a_mouse_plays_at_once_and_so_does_a_finger_where_cells_are_large() {
    let game = Game::new();
    steps::five(&game, 0).resize(480, 272).tap("cell-1-1").tap("cell-15-15");
    assert_eq!(moves(&game), ["a1", "o15"]);
    assert_eq!(moves(by_finger(1920, 1080).tap("cell-8-9")), ["i8"]);
}

#[test]
fn a_finger_aims_and_a_second_tap_on_that_cell_plays() {
    let game = by_finger(480, 272);
    game.tap("cell-3-3").tap("cell-9-9").shows("aim").says("detail", TAP_AGAIN);
    assert!(moves(&game).is_empty());
    assert_eq!(moves(game.tap("cell-9-9")), ["i9"]);
    game.lacks("aim").lacks("play-here").says("detail", "Five in a row wins.");
}

#[test]
fn a_tap_on_any_neighbour_moves_the_aim_and_plays_nothing() {
    for (width, height) in [(375, 553), (480, 272), (480, 720)] {
        let game = by_finger(width, height);
        for neighbour in ["7-7", "7-8", "7-9", "8-7", "8-9", "9-7", "9-8", "9-9"] {
            let neighbour = format!("cell-{neighbour}");
            game.tap("cell-8-8").tap(&neighbour);
            assert!(moves(&game).is_empty(), "{neighbour} at {width}x{height}");
            assert_eq!(middle(&game.control("aim")), middle(&game.control(&neighbour)));
        }
        assert_eq!(moves(game.tap("cell-9-9")), ["i9"]);
    }
}

#[test]
fn a_button_plays_the_aim_once_in_a_round_by_link_and_in_an_exercise_too() {
    let game = by_finger(375, 553);
    game.lacks("play-here").tap("cell-8-8").press("play-here").tap_again();
    assert_eq!(moves(&game), ["h8"]);
    game.tap("cell-8-8").lacks("play-here");

    let game = Game::new();
    steps::aim(steps::by_link(game.call("board-five"), "")).press("play-here").tap_again();
    assert_eq!(moves(game.shows("share")), ["f10"]);

    let game = scene_named("five-try-again").open("en");
    game.press("play-here").settle().says("headline", "Not that one. Try another!").lacks("aim");
}

#[test]
fn the_screen_says_to_tap_again_while_a_hint_or_a_notice_shows() {
    let game = by_finger(375, 553);
    let hint = game.press("hint").settle().text("detail");
    game.tap("cell-3-3").says("headline", TAP_AGAIN).mentions("detail", &hint);

    let game = by_finger(375, 553);
    game.app().set_notice(steps::notice(NoticeKind::BadValue));
    game.wait(0).shows("notice").tap("cell-3-3").says("detail", TAP_AGAIN);

    let game = scene_named("five-try-again").open("en");
    game.says("headline", TAP_AGAIN);
    assert_ne!(game.text("detail"), game.text("headline"));
}

#[test]
fn a_finger_slides_its_aim_under_a_lens_that_it_never_covers() {
    let game = by_finger(480, 272);
    let at = |id| middle(&game.control(id));
    for (from, to) in
        [("cell-8-8", "cell-1-15"), ("cell-1-15", "cell-15-1"), ("cell-4-4", "cell-2-1")]
    {
        slide(&game, at(from), at(to), || {
            let (lens, finger) = (at("lens"), at(to));
            assert!((lens.x - finger.x).abs().max((lens.y - finger.y).abs()) > 70.0);
        });
        assert!(moves(game.lacks("lens")).is_empty());
    }
    assert_eq!(moves(game.tap("cell-2-1")), ["a2"]);
}

#[test]
fn a_finger_that_lands_while_the_computer_thinks_plays_nothing() {
    let game = Game::new();
    steps::start(game.call("board-five")).ui().global::<Host>().set_points_by_finger(true);
    let (position, button) = (middle(&game.control("cell-1-1")), PointerEventButton::Left);
    game.settle().grid().invoke_cell_clicked(7, 7);
    game.send(WindowEvent::PointerPressed { position, button }).settle();
    game.send(WindowEvent::PointerReleased { position, button });
    assert_eq!(moves(&game).len(), 2);
}

#[test]
fn an_open_three_that_is_ignored_is_a_slip_even_for_a_player_who_was_behind() {
    let game = Game::new();
    steps::review_of(steps::friends(game.call("board-five"), "h8 h7 g7 g8 i9 a1 f6 e5 j10"));
    assert_eq!(game.review().get_review().step, 5);
    game.press("try-again").settle().tap("cell-1-2").settle().mentions("headline", "Not that one");
    game.tap("cell-6-6").settle().mentions("headline", "right");
}

#[test]
fn an_aim_is_forgotten_after_an_undo_or_a_trip_to_the_menu() {
    let game = by_finger(480, 720);
    game.tap("cell-8-8").tap("cell-8-8").tap("cell-3-3").shows("aim").press("undo").lacks("aim");
    game.tap("cell-3-3").press("menu").press("continue").settle();
    game.lacks("aim").says("detail", "Five in a row wins.");
}

#[test]
fn the_keys_start_from_the_centre() {
    let game = Game::new();
    steps::five(&game, 0).settle().key(Key::Return).key(Key::RightArrow).key(Key::Space);
    assert_eq!(moves(&game), ["h8", "i8"]);
}

#[test]
fn a_round_survives_a_restart_and_its_picture_shows_the_winning_line() {
    let game = Game::new();
    steps::five(&game, usize::MAX).settle();
    let game = game.restart();
    let picture = game.call("records").records().get_rounds().row_data(0).unwrap().picture;
    assert_eq!((picture.game.kind.as_str(), picture.cells.row_count()), ("five", 49));
    assert_eq!(picture.cells.iter().filter(|cell| cell.winning).count(), 5);
}

#[test]
fn a_long_review_opens_where_the_round_turned_and_its_graph_goes_to_a_move() {
    for scene in ["ultimate-review", "five-review"] {
        let game = scene_named(scene).open("en");
        let (step, rows) = (game.review().get_review().step, game.playing().get_moves());
        let winner = rows.iter().last().unwrap().favourite;
        let is_winners: Vec<bool> = rows.iter().map(|row| row.favourite == winner).collect();
        assert_eq!(is_winners.iter().rposition(|is| !is), Some(step as usize - 1));

        let graph = game.control("timeline");
        let (corner, y) = (graph.absolute_position(), middle(&graph).y);
        game.tap_at(LogicalPosition::new(corner.x + 2.0, y));
        assert_eq!(game.review().get_review().step, 0);
        game.tap_at(LogicalPosition::new(corner.x + graph.size().width - 2.0, y));
        assert_eq!(game.review().get_review().step as usize, rows.row_count() - 1);
    }
}

#[test]
fn a_review_that_speaks_of_two_lines_draws_both() {
    let game = Game::new();
    // Each player can make two open threes at once. X misses the chance at j8, and O takes it.
    let round = "h8 c3 i8 d3 j9 e4 j10 e5 o1 e3 o15 f3 a15 g3";
    steps::review_of(steps::friends(game.call("board-five"), round));
    let moves: Vec<_> = game.settle().playing().get_moves().iter().collect();
    let mut forks = 0;
    for (step, _) in (0..).zip(moves).filter(|(_, played)| played.slip != Slip::None) {
        game.review().invoke_go_to(step);
        if game.settle().text("detail").contains("two lines") {
            let lines: Vec<_> = game.grid().get_lines().iter().collect();
            assert!(lines.len() >= 2 && lines[0] != lines[1], "move {}: {lines:?}", step + 1);
            forks += 1;
        }
    }
    assert!(forks > 0);
}

#[test]
fn a_warning_is_not_called_probably_best() {
    for (round, warning) in [
        ("h8 a1 i8 o1 j8", "Watch out! {X} could make a four that can't be blocked."),
        ("h8 g8 i8 a1 j8 o1 k8", "Watch out! {X} could win here."),
    ] {
        let game = Game::new();
        steps::friends(game.call("board-five"), round);
        game.press("hint").settle().says("detail", warning);
    }
}
