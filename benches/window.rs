//! How long a move takes to reach the screen, and whether memory grows over many rounds.

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};
use std::{fs, thread};

use slint::Model;
use slint::platform::software_renderer::RepaintBufferType;
use support::canvas::Canvas;
use support::game::{Game, row_and_column};
use tic_tac_toe::internal::ui::Mode;

const CLASSIC_WIN: &str = "1 2 5 3 7 4 9";
const LARGE_WIN: &str = "c3 d3 c4 d4 b4 a5 d2 b2 e4 e5 b5 f1 c5 a1 c2";

fn main() {
    println!("| Window | Board | Median move | Slowest move | Slowest frame of its animation |");
    println!("|---|---|---|---|---|");
    for size in [(800, 480), (1920, 1080)] {
        for (name, board, moves) in [("3x3", 0, CLASSIC_WIN), ("6x6", 4, LARGE_WIN)] {
            // Each thread gets a backend of its own.
            let figures = thread::spawn(move || frame_times(size, board, moves)).join().unwrap();
            let [median, slowest, animating] = figures.map(|time| time.as_secs_f64() * 1e3);
            println!(
                "| {}x{} | {name} | {median:.1} ms | {slowest:.1} ms | {animating:.1} ms |",
                size.0, size.1
            );
        }
    }
    memory_over_rounds();
}

fn start((width, height): (u32, u32), board: usize) -> (Canvas, Game) {
    let mut canvas = Canvas::install(RepaintBufferType::ReusedBuffer);
    let game = Game::new();
    game.ui().invoke_choose_mode(Mode::TwoPlayers);
    game.ui().invoke_choose_shape(game.ui().get_shapes().row_data(board).unwrap());
    game.ui().invoke_start();
    game.resize(width, height);
    canvas.draw();
    (canvas, game)
}

/// For each move: the time from its callback to its drawn frame, and the slowest frame after it.
fn play_round(canvas: &mut Canvas, game: &Game, moves: &str, frames: u64) -> Vec<[Duration; 2]> {
    let mut timed = |change: &dyn Fn()| {
        let start = Instant::now();
        change();
        canvas.draw();
        start.elapsed()
    };
    let mut times = Vec::new();
    for (row, column) in moves.split_whitespace().map(row_and_column) {
        let first = timed(&|| {
            game.ui().invoke_cell_clicked(row, column);
            game.wait(0);
        });
        let later = (0..frames).map(|_| timed(&|| _ = game.wait(480 / frames))).max();
        times.push([first, later.unwrap_or_default()]);
    }
    assert!(game.view.session().shows_result());
    timed(&|| game.ui().invoke_play_again());
    times
}

/// Each move counts with its median over several rounds, which leaves out the machine's hiccups.
fn frame_times(size: (u32, u32), board: usize, moves: &str) -> [Duration; 3] {
    let (mut canvas, game) = start(size, board);
    let rounds: Vec<_> = (0..9).map(|_| play_round(&mut canvas, &game, moves, 30)).collect();
    let of_each_move = |kind: usize| -> Vec<_> {
        (0..rounds[0].len())
            .map(|index| median(rounds.iter().map(|round| round[index][kind])))
            .collect()
    };
    let slowest = |kind| of_each_move(kind).into_iter().max().unwrap_or_default();
    [median(of_each_move(0)), slowest(0), slowest(1)]
}

fn median(times: impl IntoIterator<Item = Duration>) -> Duration {
    let mut times: Vec<_> = times.into_iter().collect();
    times.sort();
    times[times.len() / 2]
}

fn memory_over_rounds() {
    let resident = || {
        let status = fs::read_to_string("/proc/self/status").ok()?;
        Some(status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.trim().to_owned())
    };
    let (mut canvas, game) = start((800, 480), 0);
    println!();
    for round in 1..=1000 {
        play_round(&mut canvas, &game, CLASSIC_WIN, 2);
        if round == 10 || round % 250 == 0 {
            println!(
                "Resident after round {round}: {}",
                resident().as_deref().unwrap_or("not known on this system")
            );
        }
    }
}
