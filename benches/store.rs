//! Whether loading and saving grow faster than `state.toml` does: `cargo bench --bench store`.

use std::fs;
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use tic_tac_toe::computer::Level;
use tic_tac_toe::game::Shape;
use tic_tac_toe::internal::session::{Name, Opponent, Pairing, Progress, Seat, Tally, Who};
use tic_tac_toe::internal::store::Store;

const NAMES: [u32; 4] = [100, 200, 500, 1_000];
const RUNS: u32 = 51;

fn main() -> io::Result<()> {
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

/// Everyone has played every level.
fn with_records_of(names: u32) -> Progress {
    let mut progress = Progress::default();
    for number in 0..names {
        let who = Who::new(Name::new(&format!("Player {number:04}")), Seat::First);
        for opponent in Level::ALL.map(Opponent::Computer) {
            let pairing = Pairing { opponent, shape: Shape::CLASSIC, assisted: false };
            progress.records.add(who.clone(), pairing, Tally { wins: 12, ties: 34, losses: 5 });
        }
    }
    progress
}

/// The milliseconds to load, to save as far as the disk, and to return from the call to save.
fn measure(folder: &Path, mut progress: Progress) -> [f64; 3] {
    let open = || Store::open(Some(folder), &[], || {});
    open().0.save(&progress);

    let mut times = [const { Vec::new() }; 3];
    for _ in 0..RUNS {
        let [loads, saves, calls] = &mut times;
        let start = Instant::now();
        let (mut store, loaded, _) = open();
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
