//! Plays each level against the one below it on every dashboard board, and prints the table in
//! `docs/computer.md`. It fails if a level does not come out ahead.

use std::error::Error;
use std::process::ExitCode;

use tic_tac_toe::computer::{Cancel, Level, Solver, choose};
use tic_tac_toe::game::{Board, Mark, Outcome, Rules, Shape};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const BOARDS: [&str; 5] = ["3x3x3", "3x5x3", "4x4x4", "5x5x4", "6x6x4"];

/// Each is played twice, with the sides swapped.
const SEEDS: u64 = 200;

/// A match, as the stronger level saw it.
#[derive(Default)]
struct Score {
    won: u32,
    tied: u32,
    lost: u32,
}

fn main() -> Result<ExitCode> {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return Ok(ExitCode::SUCCESS);
    }
    let mut solver = Solver::new();
    let mut status = ExitCode::SUCCESS;
    println!("| Won-tied-lost | {} |", BOARDS.join(" | "));
    println!("|---|{}", "---|".repeat(BOARDS.len()));
    for (weaker, stronger) in Level::ALL.into_iter().zip(Level::ALL.into_iter().skip(1)) {
        print!("| {stronger:?} against {weaker:?} |");
        for shape in BOARDS {
            let Score { won, tied, lost } =
                play_match(&mut solver, shape.parse()?, stronger, weaker)?;
            print!(" {won}-{tied}-{lost} |");
            if won <= lost {
                status = ExitCode::FAILURE;
            }
        }
        println!();
    }
    Ok(status)
}

fn play_match(solver: &mut Solver, shape: Shape, stronger: Level, weaker: Level) -> Result<Score> {
    let mut score = Score::default();
    for (seed, side) in (0..SEEDS).flat_map(|seed| Mark::BOTH.map(|side| (seed, side))) {
        let level = |board: &Board| if board.to_move() == side { stronger } else { weaker };
        let mut board = Board::new(Rules::new(shape));
        while let Some(cell) = choose(solver, &board, level(&board), seed, &Cancel::default())? {
            board.play(cell)?;
        }
        match board.outcome().and_then(Outcome::winner) {
            Some(winner) if winner == side => score.won += 1,
            Some(_) => score.lost += 1,
            None => score.tied += 1,
        }
    }
    Ok(score)
}
