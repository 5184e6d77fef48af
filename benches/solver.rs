//! The solver's speed and memory, as the tables in `docs/computer.md`. Every search starts with a
//! new thinker, so none gains from an earlier one.

use std::error::Error;
use std::time::{Duration, Instant};
use std::{fs, thread};

use tic_tac_toe::games::{Cancel, Game, Level, Mark, Position, Round, Thinker};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const OPPONENTS: [Level; 3] = [Level::Random, Level::Hard, Level::Perfect];
const SEEDS: u64 = 20;
/// Positions of 7x7x5 that are slow to solve.
const HARD: [&str; 7] = [
    "c4 a1 f6 c7",
    "b3 e4 e1 d3 a6",
    "g5 d1 c2 b6 e2 a1 g2 e7",
    "d4 f1 f3 g5 g3",
    "g3 a3 e4 e7",
    "a2 g4 f4 e1 a4 f7",
    "f5",
];

fn main() -> Result<()> {
    // `cargo test --all-targets` also runs this program, unoptimised and without `--bench`.
    if std::env::args().any(|arg| arg == "--bench") {
        memory()?;
        proofs()?;
        hard_cases()?;
        replies()?;
        cancelling()?;
    }
    Ok(())
}

fn empty(shape: &str) -> Result<Position> {
    Ok(Position::new(shape.parse()?, true))
}

/// What one search took. Ordered by time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    time: Duration,
    nodes: u64,
}

fn measure<T>(search: impl FnOnce(&mut Thinker, &Cancel) -> T) -> (T, Cost) {
    let (mut thinker, cancel, start) = (Thinker::default(), Cancel::default(), Instant::now());
    let answer = search(&mut thinker, &cancel);
    (answer, Cost { time: start.elapsed(), nodes: cancel.nodes() })
}

fn memory() -> Result<()> {
    let Some(before) = allocated_kib() else { return Ok(()) };
    println!("| Every first move valued | Memory added |\n|---|---|");
    let mut thinker = Thinker::default();
    for shape in ["3x3x3", "6x6x4", "7x7x5"] {
        thinker.move_verdicts(&empty(shape)?, &Cancel::default())?;
        println!("| {shape} | {} KiB |", allocated_kib().unwrap_or(before).saturating_sub(before));
    }
    Ok(())
}

/// The size of the process's data segment, or `None` on a system other than Linux.
fn allocated_kib() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    status.split_once("VmData:")?.1.split_whitespace().next()?.parse().ok()
}

fn proofs() -> Result<()> {
    println!("\n| Empty board | Value | Nodes | Time | Every move: nodes | Time |");
    println!("|---|---|---|---|---|---|");
    for shape in Game::default().choices().chain(["7x7x5".parse()?]) {
        let board = Position::new(shape, true);
        let (value, alone) = measure(|thinker, cancel| thinker.verdict(&board, cancel));
        let (_, all) = measure(|thinker, cancel| thinker.move_verdicts(&board, cancel));
        let [alone, all] = [alone, all].map(|cost| format!("{} | {}", cost.nodes, ms(cost.time)));
        println!("| {shape} | {} | {alone} | {all} |", value?.leaning());
    }
    Ok(())
}

fn hard_cases() -> Result<()> {
    println!("\n| 7x7x5 after | Perfect's move: nodes | Time | Every move: nodes | Time |");
    println!("|---|---|---|---|---|");
    for moves in HARD {
        let board = Round::read("7x7x5".parse()?, moves)?.position();
        let (_, one) = measure(|thinker, cancel| thinker.choose(&board, Level::Perfect, 1, cancel));
        let (_, all) = measure(|thinker, cancel| thinker.move_verdicts(&board, cancel));
        let [one, all] = [one, all].map(|cost| format!("{} | {}", cost.nodes, ms(cost.time)));
        println!("| {moves} | {one} | {all} |");
    }
    Ok(())
}

fn replies() -> Result<()> {
    println!("\n| Board | Replies | Median | 99 in 100 | Slowest | Its nodes |");
    println!("|---|---|---|---|---|---|");
    for shape in Game::default().choices() {
        let mut costs = reply_costs(Position::new(shape, true))?;
        costs.sort();
        let at = |percent: usize| costs[(costs.len() * percent).div_ceil(100) - 1];
        let times = [50, 99, 100].map(|percent| ms(at(percent).time)).join(" | ");
        println!("| {shape} | {} | {times} | {} |", costs.len(), at(100).nodes);
    }
    Ok(())
}

/// Perfect's reply to every opening, and all its moves in seeded rounds on either side.
fn reply_costs(empty: Position) -> Result<Vec<Cost>> {
    let think = |board: Position, level, seed| {
        measure(|thinker, cancel| thinker.choose(&board, level, seed, cancel))
    };
    let mut costs = Vec::new();
    for opening in empty.legal_moves() {
        costs.push(think(empty.after(opening)?, Level::Perfect, 0).1);
    }
    for (seed, opponent) in (0..SEEDS).flat_map(|seed| OPPONENTS.map(|level| (seed, level))) {
        for side in Mark::BOTH {
            let mut board = empty;
            loop {
                let own_turn = board.to_move() == side;
                let (cell, cost) =
                    think(board, if own_turn { Level::Perfect } else { opponent }, seed);
                let Some(cell) = cell? else { break };
                costs.extend(own_turn.then_some(cost));
                board.play(cell)?;
            }
        }
    }
    Ok(costs)
}

fn cancelling() -> Result<()> {
    let board = empty("7x7x4")?;
    let mut slowest = Duration::ZERO;
    for wait in (1..=20).map(Duration::from_millis) {
        let cancel = Cancel::default();
        let asked = thread::scope(|scope| {
            scope.spawn(|| Thinker::default().move_verdicts(&board, &cancel));
            thread::sleep(wait);
            cancel.cancel();
            Instant::now()
        });
        slowest = slowest.max(asked.elapsed());
    }
    println!("\nThe slowest of 20 cancelled searches stopped in {}.", ms(slowest));
    Ok(())
}

fn ms(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}
