use super::*;

const FORK: &str = "A fork: two threats at once, and only one can be blocked.";

const FLAWLESS: &str = "5 1 9 3 2 8 4 6 7";

#[test]
fn undo_and_redo_work_by_button_and_by_key() {
    let game = Game::between_friends("1 2 3");
    game.press("Undo").chord(&[Key::Control], "z").has_board("X.. ... ...");
    game.chord(&[Key::Control], "y")
        .chord(&[Key::Control, Key::Shift], "Z")
        .has_board("XOX ... ...");
    game.press("Undo").press("Redo").has_board("XOX ... ...");
    game.press("Undo").play("9").tap("Redo").has_board("XO. ... ..X");
}

#[test]
fn undo_against_the_computer_returns_to_the_humans_turn() {
    let game = Game::new();
    game.press("Start Game").play("5").press("Undo").settle().has_board(EMPTY);
    let board = game.play("5").settle().board();
    game.press("Undo")
        .settle()
        .has_board(EMPTY)
        .shows("Your turn, Player 1")
        .press("Redo")
        .has_board(&board);
}

#[test]
fn undoing_a_win_takes_its_point_and_redoing_returns_it() {
    let game = Game::between_friends(X_WINS);
    game.settle().press("Undo").shows("Score for Ada: 0").lacks("Ada wins!");
    game.press("Redo").shows("Score for Ada: 1").shows("Play again?");
    game.settle().chord(&[Key::Control], "z").shows("Score for Ada: 0");
    game.chord(&[Key::Control], "y").shows("Score for Ada: 1");
}

#[test]
fn a_hint_marks_a_cell_and_gives_its_reason_until_the_next_move() {
    let game = Game::between_friends("1 4 2 5");
    game.press("Hint")
        .settle()
        .shows("Row 1, column 3, empty, hint")
        .shows("This finishes your line and wins now.");
    game.play("1").shows("That cell is occupied").shows("This finishes your line and wins now.");
    game.play("9").has_board("XX. OO. ..X");
}

#[test]
fn a_fork_is_named_explained_and_drawn_on_any_screen() {
    let game = Game::between_friends("1 2 5 9");
    game.key("h").settle().shows(FORK).resize(320, 240).shows(FORK);
    assert_eq!(slint::Model::row_count(&game.ui().get_lines()), 2);
}

#[test]
fn a_hint_says_when_the_round_is_lost() {
    Game::between_friends("1 2 5")
        .key("H")
        .settle()
        .shows("Lost against best play, but this blocks a win for now.");
}

fn reviewing(moves: &str) -> Game {
    let game = Game::between_friends(moves);
    game.settle().press("Review").settle();
    game
}

fn worth(game: &Game, cell: &str) -> String {
    game.cell(cell).accessible_description().unwrap().into()
}

#[test]
fn a_review_opens_on_the_first_mistake_and_values_every_free_cell() {
    let game = reviewing("1 2 5 9 4 6 7");
    game.shows("Move 2: Ben gave away a tie").has_board("XO. .?. ...");
    assert_eq!(["1", "2", "3", "5"].map(|cell| worth(&game, cell)), ["", "loses", "loses", "ties"]);
}

#[test]
fn a_review_steps_by_button_arrow_and_strip() {
    let game = reviewing(X_WINS);
    game.press("Previous move")
        .has_board("X.. ... ...")
        .key(Key::LeftArrow)
        .has_board("X.. ... ...");
    game.press("Next move")
        .key(Key::RightArrow)
        .settle()
        .has_board("XX. O.. ...")
        .shows("X stands to win from here.");
    game.press("Move 5: Ada").settle().has_board("XXX OO. ...").shows("Ada wins!");
}

#[test]
fn a_review_says_when_nothing_was_given_away() {
    reviewing(FLAWLESS).shows("No win or tie was given away");
}

#[test]
fn a_review_says_when_a_side_was_lost_from_the_start() {
    let game = Game::new();
    game.press("Two players").press("3×5").press("Start Game").play("c2 a1 d2 e3 b2");
    game.settle().press("Review").settle().shows("O was lost from the start against best play.");
}

#[test]
fn try_again_judges_guesses_shows_the_answer_and_leaves_the_score() {
    let game = reviewing("1 4 2 5 9 6");
    game.press("Move 5: Ada gave away a win")
        .settle()
        .shows("The dotted line would have won at once.");
    game.press("Try again").press("Show answer").has_board("XX? OO. ..X");
    game.key(Key::Return).shows("Find a better move").has_board("XX. OO. ...");
    assert_eq!(worth(&game, "3"), "");
    game.play("7").shows("That is no better").key("6").shows("Better, but not the best");
    game.keys([Key::UpArrow, Key::Return]).shows("You found it!").has_board("XXX OO. ...");
    game.shows("Done").key(Key::Return).has_board("XX? OO. ..X");
    game.key(Key::Escape)
        .shows("Ben wins!")
        .shows("Play again?")
        .shows("Score for Ada: 0")
        .shows("Score for Ben: 1");
}
