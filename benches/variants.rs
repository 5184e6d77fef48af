//! Measures the computer's speed and memory in the games other than Classic, and prints the table
//! in `docs/computer.md`. It fails if a figure is over its limit.

use std::error::Error;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{fs, thread};

use tic_tac_toe::games::{Cancel, Level, Position, Round, Thinker};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const MASTER_ROUNDS: u64 = 3;

fn main() -> Result<ExitCode> {
    // `cargo test --all-targets` also runs this program, unoptimised and without `--bench`.
    if !std::env::args().any(|arg| arg == "--bench") {
        return Ok(ExitCode::SUCCESS);
    }
    let (mut thinker, cancel) = (Thinker::default(), Cancel::default());
    let vanishing = Position::new("vanishing".parse()?, false);
    let before = status_kib("VmRSS:");
    let added_kib = || status_kib("VmHWM:") - before;

    let (verdict, solving) = timed(|| thinker.verdict(&vanishing, &cancel));
    verdict?;
    let table_kib = added_kib();
    let [slowest, reviewing] = master_rounds(&mut thinker, "ultimate")?;
    let [slowest_of_five, reviewing_five] = master_rounds(&mut thinker, "five")?;
    let master_kib = added_kib();

    println!("| What | Measured | Limit |\n|---|---|---|");
    let mut status = ExitCode::SUCCESS;
    for (what, measured, limit, unit) in [
        ("Solving Vanishing", solving, 100.0, "ms"),
        ("Memory added, at its peak", table_kib, 2_048.0, "KiB"),
        ("Master's slowest move in Ultimate", slowest, 400.0, "ms"),
        ("In Five in a row", slowest_of_five, 400.0, "ms"),
        ("Memory added by all three games, at its peak", master_kib, 8_192.0, "KiB"),
        ("The slowest of 20 cancelled moves to stop", cancelling()?, 20.0, "ms"),
        ("The verdicts on a whole round of Ultimate", reviewing, 2_000.0, "ms"),
        ("Of Five in a row", reviewing_five, 2_000.0, "ms"),
    ] {
        println!("| {what} | {measured:.1} {unit} | {limit} {unit} |");
        if measured > limit {
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}

/// What `work` returns, and the milliseconds that it takes.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64() * 1e3)
}

/// A figure that Linux gives for the process, or zero elsewhere.
fn status_kib(name: &str) -> f64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let figure = || status.split_once(name)?.1.split_whitespace().next()?.parse().ok();
    figure().unwrap_or_default()
}

/// Plays Master against itself. Returns the time of its slowest move, and the time to judge every
/// position of the last round.
fn master_rounds(thinker: &mut Thinker, game: &str) -> Result<[f64; 2]> {
    let (mut round, mut slowest) = (Round::default(), 0.0);
    for seed in 0..MASTER_ROUNDS {
        round = Round::new(game.parse()?, false);
        loop {
            let position = round.position();
            let (cell, time) =
                timed(|| thinker.choose(&position, Level::Perfect, seed, &Cancel::default()));
            let Some(cell) = cell? else { break };
            round.play(cell)?;
            slowest = time.max(slowest);
        }
    }
    let positions: Vec<Position> = round.positions().collect();
    let (standings, reviewing) = timed(|| thinker.standings(&positions, &Cancel::default()));
    Ok(standings.map(|_| [slowest, reviewing])?)
}

fn cancelling() -> Result<f64> {
    let start = Position::new("ultimate".parse()?, false);
    let stop_after = |wait| {
        let cancel = Cancel::default();
        thread::scope(|scope| {
            let search =
                scope.spawn(|| Thinker::default().choose(&start, Level::Perfect, 0, &cancel));
            thread::sleep(Duration::from_millis(wait));
            cancel.cancel();
            timed(|| search.join()).1
        })
    };
    Ok((1..=20).map(stop_after).fold(0.0, f64::max))
}
