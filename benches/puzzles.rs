//! How long the next puzzle takes to make: `cargo bench --bench puzzles`.

use std::time::{Duration, Instant};

use tic_tac_toe::coach::{Difficulty, Fingerprint, Puzzle};
use tic_tac_toe::games::{Cancel, Thinker};

const PUZZLES: usize = 300;
/// How many recent puzzles a player's save remembers.
const REMEMBERED: usize = 50;

fn main() {
    println!("{PUZZLES} puzzles to a rung. Each rung starts with a computer that knows nothing.");
    println!("steps  goal      median ms  99 in 100  slowest");
    for steps in (0..=Difficulty::HARDEST.steps()).step_by(2) {
        let difficulty = Difficulty::new(steps);
        let times = measure(difficulty);
        let [median, most, slowest] = [PUZZLES / 2, PUZZLES * 99 / 100, PUZZLES - 1]
            .map(|rank| times[rank].as_secs_f64() * 1e3);
        let goal = difficulty.goal().to_string();
        println!("{steps:5}  {goal:8} {median:10.1} {most:10.1} {slowest:8.1}");
    }
}

/// The time that each puzzle of a run takes, quickest first.
fn measure(difficulty: Difficulty) -> Vec<Duration> {
    let (mut thinker, cancel) = (Thinker::default(), Cancel::default());
    let (mut times, mut seen) = (Vec::new(), Vec::new());
    for seed in 0..PUZZLES {
        let recent = &seen[seed.saturating_sub(REMEMBERED)..];
        let start = Instant::now();
        let puzzle = Puzzle::make(&mut thinker, None, difficulty, seed as u64, recent, &cancel);
        times.push(start.elapsed());
        seen.push(Fingerprint::of(puzzle.expect("nothing cancels it").round.position()));
    }
    times.sort();
    times
}
