//! Lessons, puzzles and a player's own misses.

use slint::Model;
use ui::{LessonEntry, LessonStep, Nudge, Screen, Stage};

use super::*;
use crate::kit::rails::lessons;
use crate::kit::scenes::steps::{finish_lesson, lose_to_the_computer, solve, solve_lesson};

fn learning() -> Game {
    let game = Game::new();
    game.fill("name-1", "Ada").press("learn");
    game
}

fn lessons_done(game: &Game) -> usize {
    game.learn().get_rows().iter().filter(|lesson| lesson.is_done).count()
}

#[test]
fn the_solver_agrees_with_every_lesson() {
    assert_eq!(lessons::check(), [""; 0]);
}

#[test]
fn a_faulty_lesson_is_named_with_its_step_and_its_fault() {
    let lesson = |moves: &str, goal: &str| {
        let (game, moves, goal) = ("3x3".into(), moves.into(), goal.into());
        let steps = [LessonStep { game, moves, goal, ..Default::default() }].into();
        LessonEntry { id: "mine".into(), steps, ..Default::default() }
    };
    let good = || lesson("a1 a2 b1 b2", "win-in-1");
    for (lessons, fault) in [
        (vec![lesson("a1 a1", "block")], "step 1: move 2: a1 is already occupied"),
        (vec![lesson("a1", "win-in-1")], "step 1: no move meets the goal"),
        (vec![good(), good()], "another lesson has the same id"),
    ] {
        assert_eq!(
            lessons::mistakes(lessons, usize::MAX),
            [format!("ui/lessons.slint, lesson \"mine\": {fault}")]
        );
    }
}

#[test]
fn every_lesson_can_be_finished_in_turn() {
    let game = learning();
    for done in 1..=game.learn().get_lessons().row_count() {
        assert_eq!(lessons_done(finish_lesson(&game)), done);
    }
    assert_eq!(game.learn().get_next_lesson(), -1);
}

#[test]
fn the_end_of_a_lesson_is_celebrated() {
    let game = learning();
    let after_a_step = solve(game.press("next-lesson")).text("headline");
    assert_ne!(solve_lesson(game.press("back")).text("headline"), after_a_step);
    assert_eq!(game.grid().get_state().moment, ui::Moment::Win);
}

#[test]
fn help_comes_in_steps_and_enter_plays_the_answer_and_goes_on() {
    let game = learning();
    let in_area = || game.grid().get_cells().iter().filter(|cell| cell.in_hinted_area).count();
    game.press("next-lesson").settle().press("help");
    assert!(game.exercise().get_exercise().nudge != Nudge::None && in_area() == 0);
    assert!(game.key("h").board().find('?').is_none() && in_area() > 0);
    assert!(game.key("h").board().contains('?'));
    assert_eq!(game.key(Key::Return).settle().exercise().get_exercise().stage, Stage::Solved);
    assert_eq!(game.key(Key::Return).settle().exercise().get_exercise().step, 1);
}

#[test]
fn progress_is_saved_by_name_and_cleared_with_the_records() {
    let game = learning();
    finish_lesson(&game);
    let game = game.restart();
    assert_eq!(lessons_done(game.press("learn")), 1);
    assert_eq!(lessons_done(game.press("back").fill("name-1", "Ben").press("learn")), 0);
    assert_eq!(lessons_done(game.press("back").fill("name-1", "Ada").press("learn")), 1);
    game.press("back").press("settings").press("clear-records").press("confirm").press("back");
    assert_eq!(lessons_done(game.press("learn")), 0);
}

#[test]
fn a_kiosk_forgets_it_with_the_visitor() {
    let game = Game::with(|options| options.kiosk = true);
    assert_eq!(lessons_done(finish_lesson(game.press("learn"))), 1);
    assert_eq!(lessons_done(game.wait(120_000).wait(PAUSE).press("learn")), 0);
}

#[test]
fn puzzles_are_counted_and_go_on_without_touching_the_match() {
    let game = Game::between_friends("1 5");
    game.press("menu").press("learn").press("puzzles");
    for solved in 1..=3 {
        let before = game.settle().board();
        while game.settle().exercise().get_exercise().stage != Stage::Solved {
            let free = game.board().match_indices('.').map(|(at, _)| at as i32).collect::<Vec<_>>();
            let columns = game.grid().get_game().columns;
            let is_right = |at: i32| {
                game.grid().invoke_cell_clicked(at / columns, at % columns);
                game.exercise().get_exercise().stage != Stage::Wrong
            };
            assert!(free.into_iter().any(is_right));
        }
        assert_eq!(game.exercise().get_exercise().solved, solved);
        assert_ne!(game.press("next").settle().board(), before);
    }
    game.press("back").press("back").press("continue").has_board("X.. .O. ...");
}

#[test]
fn a_miss_against_the_computer_comes_back_in_learn() {
    let game = Game::new();
    assert_eq!(game.press("learn").learn().get_misses(), 0);
    lose_to_the_computer(game.press("back")).press("menu").press("learn");
    assert!(game.learn().get_misses() > 0);
    assert!(marks(game.press("misses").settle()) > 0);
    while game.app().get_screen() == Screen::Exercise {
        solve(&game).press("next");
    }
    game.shows("back");
}
