//! The `analyse` and `move` subcommands, run as a user runs them.

use std::io;
use std::process::Command;

use serde_json::{Value, json};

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
fn vanishing_has_the_same_json_and_frees_the_oldest_cell() {
    let position = r#"{"board":"3x3x3","to_move":"x","value":"win""#;
    let moves = r#""c1":"loss","c2":"loss","c3":"win""#;
    let json = answer("analyse --variant vanishing --json a1 c1 b1 a2 b3 b2 a3 a1");
    assert_eq!(json, format!("{position},\"moves\":{{{moves}}}}}\n"));
    assert_eq!(answer("move --variant Vanishing 1 3 2 4 8 5 7 1"), "c3\n");
}

/// A recorded round of Ultimate that X wins, without its last `unplayed` moves.
fn ultimate(unplayed: usize) -> String {
    let row = include_str!("cases/ultimate.tsv").lines().find(|row| row.ends_with('x')).unwrap();
    let moves = words(row.split('\t').next().unwrap());
    format!("--variant ultimate {}", moves[..moves.len() - unplayed].join(" "))
}

#[test]
fn ultimate_has_estimates_but_no_value_until_there_is_a_proof() {
    let report: Value = answer("analyse --variant ultimate --json e5 e4").parse().unwrap();
    let keys = |value: &Value| value.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(keys(&report), words("estimate estimates proved to_move"));
    assert_eq!((&report["to_move"], &report["proved"]), (&json!("x"), &json!({})));
    assert_eq!(keys(&report["estimates"]), words("d1 d2 d3 e1 e2 e3 f1 f2 f3"));
    let mut estimates = report["estimates"].as_object().unwrap().values();
    assert!(estimates.all(|estimate| (0.3..0.7).contains(&estimate.as_f64().unwrap())));
}

#[test]
fn ultimate_gives_its_proofs_and_its_result() {
    assert_eq!(
        answer(&format!("analyse --json {}", ultimate(1))).trim_end(),
        r#"{"to_move":"x","value":"win","estimates":{"a1":1.0},"proved":{"a1":"win"}}"#
    );
    assert_eq!(
        answer(&format!("analyse --json --value {}", ultimate(0))).trim_end(),
        r#"{"to_move":null,"value":"loss","result":"x"}"#
    );
    assert_eq!(answer(&format!("move --level Master {}", ultimate(1))), "a1\n");
}

#[test]
fn ultimate_is_drawn_with_its_small_boards() {
    let drawing = answer("analyse --variant ultimate --value d5 b5 f5 h5 e5 a1");
    let lines: Vec<&str> = drawing.lines().collect();
    assert_eq!(lines[4], "   -----------------+------------------+-----------------");
    assert_eq!(lines[6], "5   .     O     .   |  X     X     X   |  .     O     .");
    assert_eq!(lines[13], "Boards won by X: middle.");
    assert!(lines[14].starts_with("X to move in the top left board: not proved"), "{drawing}");
}

#[test]
fn classic_is_the_default_variant() {
    assert_eq!(
        answer("analyse --variant classic --board 4x4 b2"),
        answer("analyse --board 4x4 b2")
    );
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
}

#[test]
fn either_flag_takes_every_spelling_of_a_game() {
    for (clean, typed) in
        [("4x4x4", "4X4X4"), ("4x4x4", "4×4"), ("4x4x4", "4 x 4"), ("ultimate", "Ultimate")]
    {
        let expected = answer(&format!("move --level easy --seed 1 --variant {clean} d4"));
        for flag in ["--board", "--variant"] {
            let (_, stdout, _) = run(&["move", "--level=easy", "--seed=1", flag, typed, "d4"]);
            assert_eq!(stdout, expected, "{flag} {typed}");
        }
    }
}

#[test]
fn move_prints_one_cell_and_is_perfect_by_default() {
    assert_eq!(answer("move a1"), "b2\n");
    assert_eq!(answer("move --level Easy 1 2 3 5 7"), "b3\n");
}

#[test]
fn a_level_plays_as_its_step_does() {
    for (level, step) in [("random", 1), ("easy", 5), ("medium", 10), ("hard", 15)] {
        for position in ["--variant five h8 h9 i9", "--variant ultimate e5", "--board 6x6 c3"] {
            let reply = |choice| answer(&format!("move --seed 3 {choice} {position}"));
            assert_eq!(reply(format!("--level {level}")), reply(format!("--step {step}")));
        }
    }
    assert_eq!(answer("move --step 20 a1"), "b2\n");
    assert_eq!(run(&words("move --step 3 --level hard")).0, run(&words("move --step 0")).0);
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
        ("analyse b2a1b2", "move 3: b2 is already occupied"),
        ("analyse 1. b2 a1 2. c3oops", "move 4: \"oops\" is not a cell"),
        ("analyse 3x3", "move 1: \"3x3\" is not a cell"),
        ("analyse b2é1a1", "move 1: \"b2é1a1\" is not a cell"),
        ("analyse d1", "move 1: d1 is not on the board"),
        ("analyse 1 4 2 5 3 6", "move 6: c2 comes after the round is over"),
        ("analyse 0", "move 1: \"0\" is not a cell"),
        ("analyse --board 4x4 5", "move 1: \"5\" is not a cell"),
        ("analyse --board 9x9x5", "\"9x9x5\" is not a board: a board has 3 to 7 rows"),
        ("analyse --board 3x3x4", "\"3x3x4\" is not a board: a line"),
        ("analyse --board", "missing argument for option '--board'"),
        ("analyse --level easy", "invalid option '--level'"),
        ("analyse --variant chess", "\"chess\" is not a variant"),
        ("analyse --board chess", "\"chess\" is not a board: choose classic"),
        ("analyse --variant 4x4 --board 5x5", "--variant and --board name different games"),
        ("move --board 3x3 --variant vanishing", "--variant and --board name different games"),
        ("move --variant vanishing 1 2 3 4 6 8 1", "move 7: a1 is already occupied"),
        ("analyse --variant ultimate --board 3x3", "--variant and --board name different games"),
        ("analyse --variant ultimate f4 a1", "move 2: a1 is not in the top right board"),
        ("move --variant ultimate d5 b5 f5 h5 e5 d4", "move 6: d4 is in a board that has been won"),
        ("move --variant ultimate j1", "move 1: j1 is not on the board"),
        ("move --variant ultimate 5", "move 1: \"5\" is not a cell"),
        ("move --level expert", "\"expert\" is not a level"),
        ("move --step 21", "\"21\" is not a step: give a whole number from 1 to 20"),
        ("move --step -1", "\"-1\" is not a step"),
        ("move --seed -1", "\"-1\" is not a seed"),
        ("move --time-limit 0", "\"0\" is not a time limit"),
        ("analyse --time-limit 5s", "\"5s\" is not a time limit"),
        ("analyse --time-limit inf", "\"inf\" is not a time limit"),
        ("move 1 4 2 5 3", "the round is over: X has won"),
    ] {
        let (status, stdout, stderr) = run(&words(line));
        assert_eq!((status, stdout.as_str(), stderr.lines().count()), (Some(2), "", 1), "{line}");
        assert!(stderr.starts_with(&format!("tic-tac-toe: {complaint}")), "{stderr}");
    }
}

#[test]
fn a_time_limit_that_is_kept_changes_nothing() {
    for line in ["analyse --json b2", "analyse --variant vanishing 1", "move --board 4x4 --seed 1"]
    {
        assert_eq!(answer(&format!("{line} --time-limit 1e9")), answer(line));
    }
}

/// The answer to a search of millions of positions, which gets a microsecond.
#[track_caller]
fn cut_short(line: &str) -> String {
    let (status, stdout, stderr) = run(&words(&format!("{line} --time-limit 0.000001")));
    let complaint = "tic-tac-toe: the time ran out, so this is only what was found so far\n";
    assert_eq!((status, stderr.as_str()), (Some(3), complaint), "{line}");
    stdout
}

#[test]
fn an_analysis_that_runs_out_of_time_marks_the_rest_unknown() {
    assert!(cut_short("analyse --board 7x7x5 f5").contains(" ? "));
    let report: Value = cut_short("analyse --json --board 7x7x5 f5").parse().unwrap();
    let moves = report["moves"].as_object().unwrap();
    assert_eq!((moves.len(), &moves["g7"]), (48, &json!("unknown")));
    assert_eq!(report["timed_out"], json!(true));

    let report: Value = cut_short("analyse --json --variant ultimate").parse().unwrap();
    assert_eq!(report["estimates"].get("i9"), Some(&Value::Null));
}

#[test]
fn a_move_that_runs_out_of_time_is_still_legal() {
    for position in ["--board 7x7x5 c4 a1 f6 c7", "--variant ultimate e5"] {
        let cell = cut_short(&format!("move {position} --seed 1"));
        answer(&format!("move --level random {position} {}", cell.trim_end()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_answer_that_cannot_be_written_gets_status_2() {
    use std::fs::File;
    for line in ["analyse", "move", "--help", "--version"] {
        for stdout in [File::create("/dev/full"), File::open("/dev/null")] {
            let output = command(&[line]).stdout(stdout.unwrap()).output().unwrap();
            assert_eq!(output.status.code(), Some(2), "{line}");
            assert!(output.stderr.starts_with(b"tic-tac-toe: can't write the answer"));
        }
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

#[test]
fn a_link_stands_for_its_game_and_moves_and_a_bad_one_opens_no_window() {
    let link = "ttt1-3x3x3-ma1a2b1b2c1-x416461-ohard-r-cb6f7d6c7";
    assert_eq!(
        answer(&format!("analyse https://example.org/#{link}.")),
        answer("analyse a1 a2 b1 b2 c1")
    );
    for (args, cause) in [
        (&["analyse", &link[..30]][..], "cut short"),
        (&["analyse", "--variant", "ultimate", link], "a round of 3x3x3"),
        (&["open", &link[..30]], "cut short"),
        (&["open", "hello"], "not a link"),
        (&["open", &link.repeat(1400)], "limit of 64 KB"),
    ] {
        let (status, _, stderr) = run(args);
        assert!(status == Some(2) && stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn moves_may_be_run_together_or_numbered() {
    for command in ["analyse --value --variant five", "move --level easy --seed 1 --variant five"] {
        let plain = run(&words(&format!("{command} h8 h9 i10")));
        assert_eq!(plain.0, Some(0));
        for moves in
            ["h8h9i10", "H8H9 I10", "1. h8 h9 2. i10", "1.h8h9 2.i10", "1) h8, 1... h9 2) i10"]
        {
            assert_eq!(run(&words(&format!("{command} {moves}"))), plain, "{moves}");
        }
    }
    assert_eq!(run(&["analyse", "1. 5 1\n2. 9"]), run(&words("analyse b2 a1 c3")));
}
