//! Whether loading and saving grow faster than `state.toml` does: `cargo bench --bench store`.

use std::fs;
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use tic_tac_toe::games::{Game, Level};
use tic_tac_toe::session::{Matchup, Name, Opponent, Progress, Seat, Tally, Who};
use tic_tac_toe::store::{Files, Keeping, Offered, Store};

const NAMES: [u32; 4] = [100, 200, 500, 1_000];
const RUNS: u32 = 51;

fn main() -> io::Result<()> {
    memory()?;
    println!("Medians of {RUNS} runs. `call` is the part of a save that the UI thread waits for.");
    println!("names      KiB  load ms  µs/KiB  save ms  µs/KiB  call ms");
    for names in NAMES {
        let folder = tempfile::tempdir()?;
        let [load, save, call] = measure(folder.path(), with_records_of(names));
        let kib = fs::metadata(folder.path().join("state.toml"))?.len() as f64 / 1024.0;
        let (load_rate, save_rate) = (load * 1e3 / kib, save * 1e3 / kib);
        println!(
            "{names:5} {kib:8.0} {load:8.1} {load_rate:7.1} {save:8.1} {save_rate:7.1} {call:8.2}"
        );
    }
    Ok(())
}

/// It goes first, and makes its file as text, because the peak is that of the whole process.
fn memory() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    open(folder.path()).0.save(&with_records_of(1));
    let path = folder.path().join("state.toml");
    let text = fs::read_to_string(&path)?;
    let (head, record) = text.split_at(text.find("[[records]]").expect("a record"));
    let named = |number| record.replace("0000", &format!("{number:04}")).replace("# end\n", "");
    let records: String = (0..6_200).map(named).collect();
    fs::write(&path, format!("{head}{records}# end\n"))?;

    let (mut store, mut progress) = open(folder.path());
    assert_eq!(progress.records.iter().count(), 6_200);
    for _ in 0..5 {
        progress.series.banked.ties += 1;
        store.save(&progress);
    }
    drop(store);
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown");
    let kib = fs::metadata(&path)?.len() / 1024;
    println!("Peak memory, to load {kib} KiB and save it five times: {}\n", peak.trim());
    Ok(())
}

/// Everyone has played every level.
fn with_records_of(names: u32) -> Progress {
    let mut progress = Progress::default();
    for number in 0..names {
        let who = Who::new(Name::new(&format!("Player {number:04}")), Seat::First);
        for opponent in Level::ALL.map(Opponent::Computer) {
            let matchup = Matchup { opponent, game: Game::default(), assisted: false };
            progress.records.add(who.clone(), matchup, Tally { wins: 12, ties: 34, losses: 5 });
        }
    }
    progress
}

fn open(folder: &Path) -> (Store, Progress) {
    let files = Files::find(Some(folder));
    let (store, progress, _) =
        Store::open(&files, Keeping::Everything, &Offered::default(), || {}).expect("a thread");
    (store, progress)
}

/// The milliseconds to load, to save as far as the disk, and to return from the call to save.
fn measure(folder: &Path, mut progress: Progress) -> [f64; 3] {
    open(folder).0.save(&progress);

    let mut times = [const { Vec::new() }; 3];
    for _ in 0..RUNS {
        let [loads, saves, calls] = &mut times;
        let start = Instant::now();
        let (mut store, loaded) = open(folder);
        loads.push(start.elapsed());
        assert!(loaded == progress, "the last save was lost");

        progress.series.banked.ties += 1;
        let start = Instant::now();
        store.save(&progress);
        calls.push(start.elapsed());
        drop(store);
        saves.push(start.elapsed());
    }
    times.map(median_in_milliseconds)
}

fn median_in_milliseconds(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e3
}
