//! Kills or limits a child process that does nothing but save. The child is this test binary, run
//! again.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::{env, thread};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

const TEST: &str = "store::tests::kills::a_kill_while_saving_loses_at_most_the_last_change";
/// Set for the process that is to be killed or limited.
const VICTIMS_FOLDER: &str = "TIC_TAC_TOE_TEST_SAVE_IN";

fn victims_folder() -> Option<Folder> {
    Some(Folder {
        path: env::var_os(VICTIMS_FOLDER)?.into(),
        _parent: TempDir::new_in(env::var_os(VICTIMS_FOLDER)?).ok()?,
    })
}

fn lessons(records: &Records) -> usize {
    records.profile(&who("Ada")).learner.lessons.len()
}

/// Saves lessons in a loop and prints each count, until stderr is closed. Every third save is a
/// rewrite.
fn save_for_ever(folder: &Folder) {
    loop {
        let mut run = folder.start();
        let number = lessons(&run.records) + 1;
        run.records.finish_lesson(&who("Ada"), &number.to_string());
        run.store.save(run.records.take_unsaved());
        if number.is_multiple_of(3) {
            run.store.purge();
        }
        drop(run);
        // One write, so that a kill can't leave half a number.
        io::stderr().write_all(format!("{number}\n").as_bytes()).unwrap();
    }
}

/// Kills the child `delay` after its first save, and returns the last save that it reported.
fn kill_while_saving(folder: &Folder, delay: Duration) -> usize {
    let mut victim = Command::new(env::current_exe().unwrap())
        .args(["--exact", TEST])
        .env(VICTIMS_FOLDER, &folder.path)
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut reports = BufReader::new(victim.stderr.take().unwrap()).lines();
    let first = reports.next();
    thread::sleep(delay);
    victim.kill().unwrap();
    victim.wait().unwrap();
    reports.last().or(first).expect("it should have saved").unwrap().parse().unwrap()
}

#[test]
fn a_kill_while_saving_loses_at_most_the_last_change() {
    if let Some(folder) = victims_folder() {
        return save_for_ever(&folder);
    }
    let folder = Folder::with(SETTINGS, "");
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(200);
    for kill in 0..200 {
        let saved = kill_while_saving(&folder, Duration::from_micros(dice.random_range(0..10_000)));
        let (found, notices) = folder.load();
        // A write that the kill cut in two leaves half a line, which the game reports.
        assert!(notices.iter().all(|it| matches!(it, Notice::UnreadLines { .. })), "kill {kill}");
        assert!((saved..=saved + 1).contains(&lessons(&found)), "kill {kill}");
    }
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_up_in_the_middle_of_a_line_costs_nothing_already_saved() {
    if let Some(folder) = victims_folder() {
        let too_large = Some(io::Error::from_raw_os_error(libc::EFBIG).into());
        folder.window().ada_wins(5).until(|it| it.fault() == too_large);
        return;
    }
    let folder = Folder::with_wins(1);
    // The shell's blocks have 512 bytes. Blank lines fill all but 12 of the last, so that no line
    // fits, however the writer groups the changes.
    let mut before = folder.text(SAVE);
    before += &"\n".repeat((512 + 500 - before.len() % 512) % 512);
    std::fs::write(folder.path.join(SAVE), &before).unwrap();
    let limit = format!("trap '' XFSZ; ulimit -f {}", before.len() / 512 + 1);
    let limited = Command::new("sh")
        .args(["-c", &format!(r#"{limit}; exec "$0" a_disk_that_fills_up"#)])
        .arg(env::current_exe().unwrap())
        .env(VICTIMS_FOLDER, &folder.path)
        .output()
        .unwrap();
    let report = String::from_utf8(limited.stdout).unwrap();
    assert!(report.contains(" 1 passed"), "{report}");
    assert_eq!(folder.text(SAVE), before);
}
