//! The right English sentence appears at the right moment. Under a brand, these tests pass by a
//! sentence that it has reworded; `--nocapture` lists those.

use super::*;
use crate::kit::scenes::notice;
use crate::kit::scenes::steps::win_a_round;

fn reviewing(moves: &str) -> Game {
    let game = Game::between_friends(moves);
    game.settle().press("review").settle();
    game
}

#[test]
fn the_dashboard() {
    let game = Game::new();
    game.says("title", "Tic-Tac-Toe");
    game.says("name-1", "Name of player {1}").says("name-2", "Name of the computer");
    game.says("start", "Start Game").press("choose-level");
    game.says("level-random", "Random").says("level-easy", "Easy").says("level-medium", "Medium");
    game.says("level-hard", "Hard").says("level-perfect", "Perfect").press("back");
    for (size, goal) in [("3x5", "Three"), ("4x4", "Four"), ("5x5", "Four"), ("6x6", "Four")] {
        game.choose(&format!("board-{size}"));
        game.says(
            "invitation",
            &format!("[Enter your names, or just start.] [{goal} in a row wins.]"),
        );
    }
    game.choose("board-ultimate").press("choose-level").says("level-perfect", "Master");
    Game::between_friends(X_WINS).settle().press("menu").says("continue", "{Ada (1–0) Ben}");
}

#[test]
fn turns() {
    let game = Game::between_friends("");
    game.says("headline", "{Ada}'s turn").says("cell-1-3", "Row {1}, column {3}, [empty]");
    game.play("3").says("headline", "{Ben}'s turn").says("cell-1-3", "Row {1}, column {3}, {X}");
    game.play("3").says("detail", "That cell is occupied");
    game.play("5").says("cell-2-2", "Row {2}, column {2}, {O}");
    game.says("detail", "Three in a row wins.");

    let game = Game::new();
    game.press("start").says("headline", "Your turn");
    game.play("1").says("headline", "Computer is thinking…");
    game.says("score-2", "Score for Computer: {0}");
}

#[test]
fn results() {
    let game = Game::between_friends(X_WINS);
    game.says("headline", "{Ada} wins!").says("detail", "Play again?");
    game.says("score-1", "Score for {Ada}: {1}").says("ties", "Ties: {0}");
    for (moves, kind) in [
        ("1 2 3 5 4 6 8 7 9", "The board is full."),
        ("1 2 3 7 8 9", "No one can make a line now."),
    ] {
        Game::between_friends(moves)
            .says("headline", "It's a tie (cat's game)")
            .says("detail", &format!("[{kind}] [Play again?]"));
    }
}

#[test]
fn namesakes() {
    let game = Game::new();
    game.start_between("Sam", "sam").play("1").says("headline", "[{sam} ({O})]'s turn");
    game.play("4 2 5 3").says("headline", "[{Sam} ({X})] wins!");
}

#[test]
fn announcements_come_in_order() {
    let game = Game::between_friends("1 4 2 5");
    game.says("announcer", "[{Ben} played {O} in row {2}, column {2}.] [{Ada}'s turn]");
    game.play("5").says("announcer", "That cell is occupied");
    game.press("hint").settle();
    game.says("announcer", "[Try row {1}, column {3}.] [Go here to finish your line and win!]");
    game.play("3").says(
        "announcer",
        "[{Ada} played {X} in row {1}, column {3}.] [{Ada} wins!]\n[Play again?]",
    );
    game.settle().press("undo").says("announcer", "[Taken back.] [{Ada}'s turn]");
    game.press("undo").press("redo");
    game.says(
        "announcer",
        "[Played again: [{Ben} played {O} in row {2}, column {2}.]] [{Ada}'s turn]",
    );
}

#[test]
fn someone_with_no_name_who_beats_the_computer_is_you() {
    let game = Game::new();
    game.choose("level-random").press("start");
    while game.playing().get_reward().stars < 2 {
        win_a_round(&game);
    }
    game.settle().says("headline", "You win!");
    game.says("offer", "Next level").says("offer", "Easy");
}

#[test]
fn hints_count_down_the_moves_of_a_sure_win() {
    let game = Game::between_friends_on("vanishing", "2");
    game.play("1").press("hint").settle();
    let moves = game.playing().get_round().hint.wins_in;
    assert!(moves > 1);
    game.says("detail", &format!("Go here, and you can win in {{{moves}}} moves."));
}

#[test]
fn hints() {
    for (moves, reason) in [
        ("1 4 2 5", "Go here to finish your line and win!"),
        ("1 2 5 9", "Make a fork: two lines at once. {O} can block only one."),
        ("1 2 5", "Block here! But watch out: {X} can still win."),
    ] {
        Game::between_friends(moves).press("hint").settle().says("detail", reason);
    }
    let game = Game::between_friends("1 4 2 5");
    game.press("hint").settle().says("cell-1-3", "[Row {1}, column {3}, [empty]], hint");
    game.play("1").says("headline", "That cell is occupied");
}

#[test]
fn the_new_games() {
    let game = Game::between_friends_on("vanishing", "1 5 2 3 7 4");
    game.says("detail", "The dotted {X} goes with this move.");
    game.says("cell-1-1", "[Row {1}, column {1}, {X}], vanishes next");

    let game = Game::between_friends_on("ultimate", "");
    game.says("detail", "Pick any open board.")
        .play("f4")
        .says("detail", "Play in the [top right board].");
    game.play("a1").says("detail", "[Not there.] [Play in the [top right board].]");
}

#[test]
fn reviews() {
    let game = reviewing("1 2 5 9 4 6 7");
    game.says("headline", "Move {2}: {Ben} slipped");
    game.says("detail", "Move {2} lets {X} make a fork: two ways to win.");
    game.press("all-moves").says("cell-1-3", "{X} has a sure way to win.");
    game.says("cell-2-2", "If no one slips, it's a tie.");

    let game = reviewing("5 2 1 3 4 7 9");
    game.press("move-4").settle().says("headline", "Move {4}: {Ben} could have blocked");
    game.says("detail", "Move {4} lets {X} go here and win.")
        .says("move-5", "Move {5}: {Ada} could have won");

    let game = reviewing(X_WINS);
    game.press("move-3").settle().says("detail", "{X} has a sure way to win.");
    game.says("move-5", "Move {5}: {Ada}").press("move-5").settle();
    game.says("headline", "Well played, {Ada}!").says("detail", "Move {5} won the round.");

    reviewing("5 1 9 3 2 8 4 6 7").says("headline", "No one slipped");

    let game = Game::between_friends_on("3x5", "c2 a1 d2 e3 b2");
    game.settle().press("review").settle().tap("move-1").settle();
    game.says("detail", "In this game {X} has a sure way to win from the start.");
}

#[test]
fn trying_again() {
    let game = reviewing("1 4 2 5 9 6");
    game.tap("move-5").settle();
    game.says("detail", "{X} could have finished a line at the light bulb.");
    game.press("try-again").says("headline", "Win with one move");
    game.play("7").settle().says("headline", "Not that one. Try another!");
    game.says("detail", "Then {O} goes here and wins.");
    game.play("6").says("headline", "Better, but not the best");
    game.play("3").says("headline", "You found it!").says("done", "Done");
}

#[test]
fn dialogs() {
    let game = Game::between_friends(X_WINS);
    game.press("reset").says("confirm", "Board and scores").says("alternative", "Board only");
    game.says("cancel", "Cancel").press("cancel").settle();
    game.press("exit").says("confirm", "Quit").press("cancel").press("play-again").play("5");
    game.press("menu").press("start").says("dialog-title", "Start a new match?");
    game.says("confirm", "Discard and start").press("cancel");
    game.press("about").says("version", concat!("Version {", env!("FULL_VERSION"), "}"));
    game.says("shortcut", "H: hint. M: sound. B: read the board aloud").says("cancel", "Close");
}

#[test]
fn records() {
    let game = Game::between_friends(X_WINS);
    game.press("menu").press("records");
    game.says("record-tally", "[Against {Ben}]: [{1} win], [{0} ties], [{0} losses]");
    game.says("past-round-1", "Won against {Ben}").press("back").press("settings");
    game.press("clear-records").says("confirm", "Clear records").press("confirm");
    game.press("back").press("records");
    game.says("no-records", "Finish a round and it will show up here.");
}

#[test]
fn notices() {
    let game = Game::new();
    let with = |kind| {
        game.app().set_notice(notice(kind));
        game.wait(0)
    };
    with(NoticeKind::UnreadLines).says(
        "notice",
        "Line {12} of the save can't be read. All the rest is here. \
         The line is kept, and Export has it too.",
    );
    with(NoticeKind::BadValue).says(
        "notice",
        "{settings.toml}, line {12}: bad value for {theme}. \
         Choices: {system, dark, light, high-contrast}",
    );
    with(NoticeKind::CannotSave)
        .says("notice", "Not saving to {settings.toml}: {No space left on device (os error 28)}");
    with(NoticeKind::Locked)
        .says("notice", "Not saving to {settings.toml}: another copy of the game has locked it.");
}

#[test]
fn the_web_page_has_a_translation_for_each_of_its_messages() {
    let quoted_after = |text: &str, start: &str| -> std::collections::BTreeSet<String> {
        text.split(start).skip(1).filter_map(|rest| Some(rest.split_once('"')?.0.into())).collect()
    };
    let scripts = std::fs::read_dir("packaging/web/page").unwrap();
    let scripts: String =
        scripts.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let words = std::fs::read_to_string("ui/words/page.slint").unwrap();
    assert_eq!(quoted_after(&scripts, "loader.say(\""), quoted_after(&words, "\"web page\" => \""));
}
