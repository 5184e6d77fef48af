//! Measures how long a move or a notch of the mouse wheel takes to reach the screen, and whether
//! memory grows over many rounds.

#[path = "../examples/design/kit/mod.rs"]
pub mod kit;

use std::time::{Duration, Instant};
use std::{fs, iter, thread};

use kit::canvas::Canvas;
use kit::game::{Game, row_and_column};
use kit::scenes::steps::{self, FIVE_ROUND};
use slint::platform::software_renderer::RepaintBufferType;
use slint::{MapModel, Model, ModelRc};
use tic_tac_toe::view::ui::Mode;

const CLASSIC_WIN: &str = "1 2 5 3 7 4 9";
const LARGE_WIN: &str = "c3 d3 c4 d4 b4 a5 d2 b2 e4 e5 b5 f1 c5 a1 c2";
/// Long enough for the animation of a move, and for a celebration.
const MOVE_MS: u64 = 480;
const WIN_MS: u64 = 2_400;

fn main() {
    wheel_notches();
    if std::env::args().any(|argument| argument == "wheel") {
        return;
    }
    println!("| Window | Game | Median move | Slowest move | Slowest frame after | Of a win |");
    println!("|---|---|---|---|---|---|");
    for size @ (width, height) in [(800, 480), (1920, 1080)] {
        for (board, moves) in [
            ("3x3", CLASSIC_WIN),
            ("6x6", LARGE_WIN),
            ("ultimate", ultimate_win()),
            ("five", FIVE_ROUND),
        ] {
            // Use a new thread, because a Slint backend can be installed only once per thread.
            let figures = thread::spawn(move || frame_times(size, board, moves)).join().unwrap();
            let figures = figures.map(|time| format!("{:.1} ms", time.as_secs_f64() * 1e3));
            println!("| {width}x{height} | {board} | {} |", figures.join(" | "));
        }
    }
    memory_over_rounds();
}

fn wheel_notches() {
    println!("| List | Rows | Median notch of the wheel | Slowest |");
    println!("|---|---|---|---|");
    let lists: [(_, OpenList, _); 2] =
        [("Continue", waiting_matches, 500), ("Records", past_rounds, 30_000)];
    for (list, open, most) in lists {
        for rows in [10, most] {
            let times = thread::spawn(move || notch_times(open, rows)).join().unwrap();
            let figures = [median(times.clone()), times.into_iter().max().unwrap()];
            let figures = figures.map(|time| format!("{:.1} ms", time.as_secs_f64() * 1e3));
            println!("| {list} | {rows} | {} |", figures.join(" | "));
        }
    }
    println!();
}

/// Opens a list of that many rows.
type OpenList = fn(&Game, usize);

fn waiting_matches(game: &Game, rows: usize) {
    assert_eq!(steps::waiting(game, rows).dashboard().get_all_waiting().row_count(), rows);
}

/// The rows are copies of one round, since so many would take too long to play.
fn past_rounds(game: &Game, rows: usize) {
    let records = steps::family(game).call("records").records();
    let round = records.get_rounds().row_data(0).unwrap();
    records.set_rounds(ModelRc::new(MapModel::new(rows, move |_| round.clone())));
}

/// The time from each wheel notch to its frame. It scrolls five notches down and five back up,
/// which even the ten-row list has room for.
fn notch_times(open: OpenList, rows: usize) -> Vec<Duration> {
    let mut canvas: Canvas = Canvas::install(RepaintBufferType::ReusedBuffer);
    let game = Game::new();
    open(&game, rows);
    game.settle();
    canvas.draw();
    let notch = |count: i32| {
        let start = Instant::now();
        game.turn_wheel(if count % 10 < 5 { 1 } else { -1 });
        assert!(canvas.draw() > 0, "the list did not scroll");
        start.elapsed()
    };
    (0..50).map(notch).collect()
}

fn ultimate_win() -> &'static str {
    let mut rounds = include_str!("../tests/cases/ultimate.tsv").lines();
    rounds.find(|round| round.ends_with('x')).and_then(|round| round.split('\t').next()).unwrap()
}

/// Starts a round by invoking callbacks, since a release build has no element names to find the
/// buttons by.
fn start((width, height): (u32, u32), board: &str) -> (Canvas, Game) {
    let mut canvas = Canvas::install(RepaintBufferType::ReusedBuffer);
    let game = Game::new();
    game.dashboard().invoke_choose_game(board.into());
    game.dashboard().invoke_choose_mode(Mode::TwoPlayers);
    game.dashboard().invoke_start();
    // Dismiss the rules dialog, which some games show at the start.
    game.dialog().invoke_confirm();
    game.resize(width, height).wait(MOVE_MS);
    canvas.draw();
    (canvas, game)
}

/// The frame times of each move: first the frame that includes the click's callback, then a frame
/// every `step` milliseconds.
fn play_round(canvas: &mut Canvas, game: &Game, moves: &str, step: u64) -> Vec<Vec<Duration>> {
    let mut timed = |change: &dyn Fn()| {
        let start = Instant::now();
        change();
        canvas.draw();
        start.elapsed()
    };
    let mut times = Vec::new();
    for (row, column) in moves.split_whitespace().map(row_and_column) {
        let first = timed(&|| {
            game.grid().invoke_cell_clicked(row, column);
            game.wait(0);
        });
        let lasts = if game.view.session().shows_result() { WIN_MS } else { MOVE_MS };
        let later = (0..lasts / step).map(|_| timed(&|| _ = game.wait(step)));
        times.push(iter::once(first).chain(later).collect());
    }
    assert!(game.view.session().shows_result());
    timed(&|| game.playing().invoke_play_again());
    times
}

/// Each frame's time is its median over several rounds, which removes noise from the machine.
fn frame_times(size: (u32, u32), board: &str, moves: &str) -> [Duration; 4] {
    let (mut canvas, game) = start(size, board);
    let rounds: Vec<_> = (0..9).map(|_| play_round(&mut canvas, &game, moves, 16)).collect();
    let typical = |(turn, frames): (usize, &Vec<Duration>)| -> Vec<Duration> {
        (0..frames.len()).map(|at| median(rounds.iter().map(|round| round[turn][at]))).collect()
    };
    let mut turns: Vec<_> = rounds[0].iter().enumerate().map(typical).collect();
    let win = turns.pop().unwrap();
    let firsts = || turns.iter().map(|frames| frames[0]);
    let later = turns.iter().flat_map(|frames| &frames[1..]).copied();
    [Some(median(firsts())), firsts().max(), later.max(), win.into_iter().max()].map(Option::unwrap)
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
    let (mut canvas, game) = start((800, 480), "3x3");
    println!();
    for round in 1..=1000 {
        play_round(&mut canvas, &game, CLASSIC_WIN, MOVE_MS / 2);
        if round == 10 || round % 250 == 0 {
            println!(
                "Resident after round {round}: {}",
                resident().as_deref().unwrap_or("not known on this system")
            );
        }
    }
}
