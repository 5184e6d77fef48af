//! Kills or limits a process that does nothing but save. That process is the test, run again.

use super::*;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const TEST: &str = "store::tests::kills::a_kill_while_saving_leaves_the_old_state_or_the_new_one";
/// Set for the process that is to be killed or limited.
const VICTIMS_FOLDER: &str = "TIC_TAC_TOE_TEST_SAVE_IN";

/// Every fifth save clears the records, which takes other steps.
fn nth_save(number: u32) -> Progress {
    if number.is_multiple_of(5) { without_records(progress(number)) } else { progress(number) }
}

/// Reports the number of each save that it finishes, until nobody is listening.
fn save_for_ever(folder: &Path) {
    loop {
        let (mut store, loaded, _) =
            Store::open(&Files::find(Some(folder)), Keeping::Everything, &offered(), || {})
                .unwrap();
        let number = loaded.series.banked.ties + 1;
        store.save(&nth_save(number));
        drop(store);
        // One write, so that a kill can't leave half a number.
        io::stderr().write_all(format!("{number}\n").as_bytes()).unwrap();
    }
}

/// Kills it `delay` after its first save, and returns the last save that it reported.
fn kill_while_saving(folder: &Path, delay: Duration) -> u32 {
    let mut victim = Command::new(env::current_exe().unwrap())
        .args(["--exact", TEST])
        .env(VICTIMS_FOLDER, folder)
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

#[cfg(unix)]
#[test]
fn a_limit_on_the_size_of_files_is_an_outage_that_costs_nothing_already_saved() {
    if let Some(path) = env::var_os(VICTIMS_FOLDER) {
        let folder = Folder { path: path.into(), ..Folder::missing() };
        let too_large = io::Error::from_raw_os_error(libc::EFBIG).into();
        return assert_eq!(folder.save(&moves_on(3)), [not_saving(STATE, too_large)]);
    }
    let folder = Folder::missing();
    folder.save(&moves_on(1));
    folder.save(&moves_on(2));
    let contents = || (folder.names(), folder.text(STATE), folder.text(LAST_GOOD));
    let before = contents();
    let limited = Command::new("sh")
        .args(["-c", r#"trap '' XFSZ; ulimit -f 1; exec "$0" a_limit_on_the_size_of_files"#])
        .arg(env::current_exe().unwrap())
        .env(VICTIMS_FOLDER, &folder.path)
        .output()
        .unwrap();
    let report = String::from_utf8(limited.stdout).unwrap();
    assert!(report.contains(" 1 passed"), "{report}");
    assert_eq!(contents(), before);
}

#[test]
fn a_kill_while_saving_leaves_the_old_state_or_the_new_one() {
    if let Some(folder) = env::var_os(VICTIMS_FOLDER) {
        return save_for_ever(Path::new(&folder));
    }
    let folder = Folder::missing();
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(200);
    for kill in 0..200 {
        let delay = Duration::from_micros(dice.random_range(0..10_000));
        let old = kill_while_saving(&folder.path, delay);
        let (found, notices) = folder.load();
        assert_eq!(notices, [], "kill {kill}: nothing is damaged, and the lock died too");
        assert!(found == nth_save(old) || found == nth_save(old + 1), "kill {kill}: {found:?}");
    }
}
