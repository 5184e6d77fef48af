//! The `analyse` and `move` subcommands, run as a user runs them.

use std::io;
use std::process::Command;

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tic-tac-toe"));
    command.args(args).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// The status, stdout and stderr.
fn run(args: &[&str]) -> (Option<i32>, String, String) {
    let output = command(args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[track_caller]
fn answer(line: &str) -> String {
    let (status, stdout, stderr) = run(&words(line));
    assert_eq!((status, stderr.as_str()), (Some(0), ""), "{line}");
    stdout
}

#[test]
fn analyse_draws_the_board_with_the_value_of_each_free_cell() {
    let drawing = [
        "    a     b     c",
        "1  draw  loss  draw",
        "2  loss   X    loss",
        "3  draw  loss  draw",
        "",
        "O to move: a draw with best play.\n",
    ];
    assert_eq!(answer("analyse b2"), drawing.join("\n"));
}

#[test]
fn the_drawing_ends_with_the_verdict() {
    for (line, verdict) in [
        ("analyse --value --board 6x6", "X to move: X wins with best play."),
        ("analyse 1 2 5", "O to move: O loses against best play."),
        ("analyse 1 2 3 7 8 9", "X to move: a draw, as no line is possible any more."),
        ("analyse 1 4 2 5 3", "The round is over: X has won."),
        ("analyse 1 2 3 7 8 9 4 5 6", "The round is over: it is a tie."),
    ] {
        assert_eq!(answer(line).lines().last(), Some(verdict));
    }
}

#[test]
fn json_lists_every_free_cell_in_reading_order() {
    let position = r#"{"board":"3x3x3","to_move":"o","value":"draw""#;
    let moves = r#""a1":"draw","b1":"loss","c1":"draw","a2":"loss","c2":"loss","a3":"draw","b3":"loss","c3":"draw""#;
    assert_eq!(answer("analyse --json b2"), format!("{position},\"moves\":{{{moves}}}}}\n"));
    assert_eq!(answer("analyse --json --value b2"), format!("{position}}}\n"));
}

#[test]
fn json_gives_the_result_of_a_finished_round() {
    for (moves, ending) in [
        ("1 4 2 5 3", r#""value":"loss","result":"x","moves":{}}"#),
        ("1 4 2 5 9 6 --value", r#""value":"loss","result":"o"}"#),
        ("1 2 3 5 4 6 8 7 9", r#""value":"draw","result":"tie","moves":{}}"#),
    ] {
        let json = answer(&format!("analyse --json {moves}"));
        assert_eq!(json.trim_end(), format!(r#"{{"board":"3x3x3","to_move":null,{ending}"#));
    }
}

#[test]
fn input_is_taken_as_people_type_it() {
    let expected = run(&["analyse", "b2", "a1", "c3"]);
    for args in [
        &["analyze", "B2", "A1", "C3"][..],
        &["analyse", "b2,a1,c3"],
        &["analyse", "b2,", "a1,", "c3"],
        &["analyse", " b2 a1, c3 "],
        &["analyse", "5", "1", "9", "--board=3x3"],
    ] {
        assert_eq!(run(args), expected, "{args:?}");
    }
    for board in ["4X4X4", "4×4×4", "4x4"] {
        assert_eq!(answer(&format!("analyse --board {board}")), answer("analyse --board 4x4x4"));
    }
}

#[test]
fn move_prints_one_cell_and_is_perfect_by_default() {
    assert_eq!(answer("move a1"), "b2\n");
    assert_eq!(answer("move --level Easy 1 2 3 5 7"), "b3\n");
}

#[test]
fn a_seed_repeats_a_move_and_other_seeds_vary_it() {
    let moves =
        || (0..4).map(|seed| answer(&format!("move --board 7x7x7 --level random --seed {seed}")));
    assert!(moves().eq(moves()));
    assert!(!moves().eq(moves().rev()));
}

#[test]
fn a_mistake_gets_status_2_and_one_line_that_names_it() {
    for (line, complaint) in [
        ("analyse b2 B2", "move 2: b2 is already occupied"),
        ("analyse d1", "move 1: d1 is not on the board"),
        ("analyse 1 4 2 5 3 6", "move 6: c2 comes after the round is over"),
        ("analyse 0", "move 1: \"0\" is not a cell"),
        ("analyse --board 4x4 5", "move 1: \"5\" is not a cell"),
        ("analyse --board 9x9x5", "\"9x9x5\" is not a board: a board has 3 to 7 rows"),
        ("analyse --board 3x3x4", "\"3x3x4\" is not a board: a line"),
        ("analyse --board", "missing argument for option '--board'"),
        ("analyse --level easy", "invalid option '--level'"),
        ("move --level expert", "\"expert\" is not a level"),
        ("move --seed -1", "\"-1\" is not a seed"),
        ("move 1 4 2 5 3", "the round is over: X has won"),
    ] {
        let (status, stdout, stderr) = run(&words(line));
        assert_eq!((status, stdout.as_str(), stderr.lines().count()), (Some(2), "", 1), "{line}");
        assert!(stderr.starts_with(&format!("tic-tac-toe: {complaint}")), "{stderr}");
    }
}

#[test]
fn each_command_has_its_own_help() {
    for name in ["analyse", "move"] {
        assert!(answer(&format!("{name} --help")).contains(&format!("Usage: tic-tac-toe {name}")));
    }
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let output = command(&["analyse"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
