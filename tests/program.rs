//! The real binary, with no display.

use std::process::Command;

use tempfile::TempDir;

/// The status, stdout and stderr of a run in an empty environment, apart from `variables`.
fn run(arguments: &[&str], variables: &[(&str, &str)]) -> (Option<i32>, String, String) {
    let home = TempDir::new().unwrap();
    let mut program = Command::new(env!("CARGO_BIN_EXE_tic-tac-toe"));
    let output = program
        .args(arguments)
        .env_clear()
        .env("HOME", home.path())
        .envs(variables.iter().copied())
        .output()
        .unwrap();
    // No run here gets as far as playing, so none has anything to save.
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn help_and_version_need_no_display() {
    let (status, help, errors) = run(&["--help"], &[]);
    assert!(status == Some(0) && help.contains("--seed <N>") && errors.is_empty());
    let version = format!("tic-tac-toe {}\n", env!("FULL_VERSION"));
    assert_eq!(run(&["--version"], &[]), (Some(0), version, String::new()));
}

#[test]
fn a_bad_flag_gets_status_2_and_a_line_that_names_it() {
    for (arguments, named) in [
        (&["--colour"][..], "--colour"),
        (&["play"], "play"),
        (&["--seed"], "--seed"),
        (&["--seed", "-1"], "--seed can't be \"-1\""),
        (&["--lang", "xx"], "de, en, es"),
        (&["--scale", "0"], "--scale can't be \"0\""),
        (&["--rotate", "45"], "--rotate can't be \"45\""),
        (&["--idle-seconds", "soon"], "--idle-seconds can't be \"soon\""),
        (&["--data-dir", ""], "--data-dir"),
    ] {
        let (status, output, errors) = run(arguments, &[]);
        assert_eq!(
            (status, output.as_str(), errors.lines().count()),
            (Some(2), "", 1),
            "{arguments:?}"
        );
        assert!(errors.contains(named), "{errors}");
    }
}

#[cfg(all(target_os = "linux", feature = "desktop"))]
#[test]
fn no_display_gets_status_1_and_one_plain_line() {
    let nowhere = "/nonexistent/wayland-0";
    for (variables, line) in [
        (
            &[][..],
            "tic-tac-toe: no display: neither DISPLAY nor WAYLAND_DISPLAY is set\n".to_owned(),
        ),
        (
            &[("WAYLAND_DISPLAY", nowhere)],
            format!("tic-tac-toe: no display: can't connect to {nowhere:?}\n"),
        ),
    ] {
        assert_eq!(run(&[], variables), (Some(1), String::new(), line));
    }
}

#[cfg(all(target_os = "linux", feature = "desktop"))]
#[test]
fn a_missing_x_library_is_named() {
    let broken = TempDir::new().unwrap();
    std::fs::write(broken.path().join("libxcb.so.1"), "").unwrap();
    let variables =
        [("DISPLAY", "/nonexistent/x:0"), ("LD_LIBRARY_PATH", broken.path().to_str().unwrap())];
    let (status, _, errors) = run(&[], &variables);
    // A machine with no X at all lacks the library that would have loaded it.
    let lines = ["libxcb.so.1", "libX11.so.6", "libX11.so"]
        .map(|name| format!("tic-tac-toe: the system library {name} is missing: install it\n"));
    assert!(status == Some(1) && lines.contains(&errors), "{errors}");
}

#[test]
fn the_commands_touch_no_file() {
    assert_eq!(run(&["move", "a1"], &[]), (Some(0), "b2\n".into(), String::new()));
    assert_eq!(run(&["analyse"], &[]).0, Some(0));
}
