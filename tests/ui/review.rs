use slint::Model;
use ui::{CellRow, Mark, MoveRow, Slip, Stage, Upshot, Worth};

use super::*;
use crate::kit::scenes::steps::{review_of, win_stars};

const FLAWLESS: &str = "5 1 9 3 2 8 4 6 7";

fn reviewing(moves: &str) -> Game {
    let game = Game::between_friends(moves);
    game.settle().press("review").settle();
    game
}

/// A cell of 3x3, counted from 1.
fn cell(game: &Game, number: usize) -> CellRow {
    game.grid().get_cells().row_data(number - 1).unwrap()
}

/// What a cell of 3x3 is worth. A screen reader is told whenever that is known.
fn worth(game: &Game, number: usize) -> Worth {
    let worth = cell(game, number).worth;
    let told = game.cell(&number.to_string()).accessible_description().unwrap_or_default();
    assert_eq!(told.is_empty(), worth == Worth::Unknown);
    worth
}

/// The review is at that move, counted from 1.
#[track_caller]
fn at_move(game: &Game, number: usize) -> MoveRow {
    assert_eq!(game.review().get_review().step as usize + 1, number);
    game.playing().get_moves().row_data(number - 1).unwrap()
}

fn attempt(game: &Game) -> (Stage, bool) {
    let exercise = game.exercise().get_exercise();
    (exercise.stage, exercise.is_better)
}

#[test]
fn it_opens_on_the_first_slip_and_numbers_the_moves_that_punish_it() {
    let game = reviewing("1 2 5 9 4 6 7");
    let slip = at_move(game.has_board("XO. ... ..."), 2);
    assert_eq!((slip.seat, slip.gave_away, slip.flagged), (1, Worth::Tie, true));
    assert_eq!(game.review().get_review().punishment.upshot, Upshot::Fork);
    let mut follows: Vec<_> = (1..=9).map(|at| cell(&game, at)).filter(|at| at.order > 0).collect();
    follows.sort_by_key(|cell| cell.order);
    assert_eq!(
        follows.iter().map(|cell| cell.follows).collect::<Vec<_>>(),
        [Mark::X, Mark::O, Mark::X]
    );
    assert_eq!(game.grid().get_lines().row_count(), 2);
}

#[test]
fn every_cells_value_is_one_press_away_on_the_position_before_the_move() {
    let game = reviewing("1 2 5 9 4 6 7");
    assert!((1..=9).all(|number| worth(&game, number) == Worth::Unknown));
    game.press("all-moves").has_board("X.. ... ...");
    assert_eq!(
        [1, 2, 3, 5].map(|number| (worth(&game, number), cell(&game, number).favours)),
        [
            (Worth::Unknown, Mark::None),
            (Worth::Loss, Mark::X),
            (Worth::Loss, Mark::X),
            (Worth::Tie, Mark::None)
        ]
    );
}

#[test]
fn a_missed_block_and_a_missed_win_are_flagged_though_theory_does_not_mind() {
    let game = reviewing("5 2 1 3 4 7 9");
    assert_eq!(at_move(&game, 2).gave_away, Worth::Tie);
    assert_eq!(at_move(game.press("move-4").settle(), 4).slip, Slip::MissedBlock);
    assert_eq!(at_move(game.press("next-move").settle(), 5).slip, Slip::MissedWin);
    game.has_board("XOO XX. ..?");

    let game = Game::between_friends_on("3x5", "c2 a1 d2 e3 b2");
    assert!(!review_of(game.settle()).review().get_review().flawless);
}

#[test]
fn a_win_with_no_slip_is_praised_and_the_computers_slips_are_not_flagged() {
    let game = Game::new();
    let review = review_of(win_stars(&game)).review().get_review();
    assert!(review.is_praised && review.flawless);
    assert!(game.playing().get_moves().iter().all(|row| !row.flagged));
    game.mentions("headline", "Ada");
}

#[test]
fn it_steps_by_button_arrow_and_strip() {
    let game = reviewing(X_WINS);
    game.press("move-4").press("move-2").press("previous-move").has_board("X.. ... ...");
    game.key(Key::LeftArrow).has_board("X.. ... ...");
    game.press("next-move").key(Key::RightArrow).settle().has_board("XX. O.. ...");
    assert_eq!(at_move(&game, 3).favourite, Mark::X);
    game.press("move-5").settle().has_board("XXX OO. ...");
    assert_eq!(at_move(&game, 5).favourite, Mark::X);
}

#[test]
fn it_says_when_nothing_was_given_away() {
    assert!(reviewing(FLAWLESS).review().get_review().flawless);
}

#[test]
fn it_says_when_a_side_was_lost_from_the_start() {
    let game = Game::between_friends_on("3x5", "c2 a1 d2 e3 b2");
    assert_eq!(review_of(game.settle()).review().get_review().favourite_at_start, Mark::X);
}

#[test]
fn try_again_judges_guesses_shows_the_answer_and_leaves_the_score() {
    let game = reviewing("1 4 2 5 9 6");
    assert_eq!(at_move(game.tap("move-5").settle(), 5).gave_away, Worth::Win);
    assert_eq!(game.review().get_review().missed.reason, Reason::Wins);
    game.press("try-again").press("show-answer").has_board("XX? OO. ..X");
    assert_eq!(attempt(game.key(Key::Return).has_board("XX. OO. ...")), (Stage::Asking, false));
    assert_eq!(worth(&game, 3), Worth::Unknown);
    assert_eq!(attempt(game.play("7").settle()), (Stage::Wrong, false));
    assert_eq!([7, 6].map(|number| cell(&game, number).follows), [Mark::X, Mark::O]);
    assert_eq!(attempt(game.key("6").settle()), (Stage::Wrong, true));
    assert_eq!(attempt(game.keys([Key::UpArrow, Key::Return])), (Stage::Solved, false));
    game.has_board("XXX OO. ...").key(Key::Return).has_board("XX? OO. ..X");
    game.key(Key::Escape).has_winner("Ben").shows("result").has_score("Ada", 0).has_score("Ben", 1);
}

#[test]
fn show_answer_puts_the_better_move_in_place_of_the_punishment() {
    let game = reviewing("1 2 5 9 4 6 7");
    game.press("try-again").press("show-answer").has_board("XO. .?. ...");
}

#[test]
fn after_the_right_move_the_round_can_be_played_on_and_nothing_counts() {
    let game = reviewing("1 2 5 9 4 6 7");
    let progress = game.view.session().progress().clone();
    game.press("try-again").play("5").settle().press("play-on").settle();
    while game.exercise().get_exercise().stage != Stage::Over {
        game.key((game.board().find('.').unwrap() + 1).to_string()).settle();
    }
    assert_ne!(game.exercise().get_exercise().winner, Mark::O);
    game.press("done").press("back").has_score("Ada", 1);
    assert_eq!(*game.view.session().progress(), progress);
}
