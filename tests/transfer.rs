//! The `export` and `import` subcommands, run as a user runs them.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

/// The commands run in a folder of their own, with no display.
struct Shell(TempDir);

impl Shell {
    /// `home` is a data folder in which Ada has beaten Ben once, with an earlier release.
    fn new() -> Self {
        let shell = Self(TempDir::new().unwrap());
        fs::create_dir(shell.0.path().join("home")).unwrap();
        for name in ["old.toml", "home/state.toml"] {
            fs::copy("tests/cases/saves/this-computer.state.toml", shell.0.path().join(name))
                .unwrap();
        }
        shell
    }

    /// What it prints, or with status 2 what it complains of.
    fn run(&self, line: &str) -> Result<String, String> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tic-tac-toe"));
        command.args(line.split(' ')).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        let output = command.current_dir(&self.0).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap().trim_end().to_owned();
        match output.status.code() {
            Some(0) => Ok(text(output.stdout)),
            Some(2) => Err(text(output.stderr)),
            other => panic!("{line}: {other:?}"),
        }
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }
}

#[test]
fn an_export_moves_the_save_and_the_settings_and_counts_once() {
    let (shell, all) = (Shell::new(), "2 players, 1 round, 1 waiting match.");
    shell.write("home/settings.toml", "theme = 'dark'\n");
    assert_eq!(shell.run("export out.jsonl --data-dir home"), Ok(format!("Exported {all}")));
    assert_eq!(shell.run("import out.jsonl --data-dir away"), Ok(format!("Added {all}")));
    for file in ["out.jsonl", "old.toml", "home/records.jsonl"] {
        let said = shell.run(&format!("import {file} --data-dir away"));
        assert_eq!(said.as_deref(), Ok("Added no players and no rounds."));
    }
    shell.run("export back.jsonl --data-dir away").unwrap();
    assert_eq!(shell.text("back.jsonl"), shell.text("out.jsonl"));
    assert_eq!(shell.text("away/settings.toml"), "theme = 'dark'\n");
}

#[test]
fn a_removed_player_comes_back_only_with_a_flag() {
    let shell = Shell::new();
    shell.run("export out.jsonl --data-dir home").unwrap();
    let save = shell.text("home/records.jsonl");
    let id = &save.lines().find(|line| line.contains("Ben")).unwrap()[..24];
    shell.write("removal.jsonl", &format!("{id},\"at\":1,\"era\":1,\"removal\":{{}}}}"));
    assert!(
        shell.run("import removal.jsonl --data-dir home").unwrap().contains("Removed 1 player")
    );

    assert!(shell.run("import out.jsonl --data-dir home").unwrap().contains("--bring-back"));
    assert!(!shell.text("home/records.jsonl").contains("Ben"));
    let said = shell.run("import out.jsonl --bring-back --data-dir home");
    assert_eq!(said.as_deref(), Ok("Added 1 player, 1 waiting match."));
}

#[test]
fn a_mistake_is_named_and_changes_nothing() {
    let shell = Shell::new();
    shell.run("export out.jsonl --data-dir home").unwrap();
    let before = shell.text("home/records.jsonl");
    shell.write("notes.txt", "hello");
    for (line, cause) in [
        ("import missing.jsonl", "can't import missing.jsonl: "),
        ("import notes.txt", "no save of this game"),
        ("export home/records.jsonl", "that is the save itself"),
        ("export nowhere/out.jsonl", "can't export to nowhere/out.jsonl: "),
        ("export notes.txt", "is no export"),
        ("import", "<FILE>"),
    ] {
        let complaint = shell.run(&format!("{line} --data-dir home")).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
    assert!(shell.run("export out.jsonl --data-dir hmoe").unwrap_err().contains("no data folder"));
    assert_eq!(
        (shell.text("home/records.jsonl"), shell.text("notes.txt")),
        (before, "hello".into())
    );
}
