//! Plays each level against the one below it, and against a careless player, in every game on
//! offer. It prints the tables in `docs/computer.md`, and fails unless each level is a step up.

use std::cmp::Reverse;
use std::error::Error;
use std::process::ExitCode;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use tic_tac_toe::games::{Cancel, Cell, Ending, Game, Level, Mark, Position, Standing, Thinker};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Each seed is played twice, with the sides swapped.
const SEEDS: u64 = 200;

/// Master plays fewer rounds, because it takes seconds per round where the rest take milliseconds.
const MASTER_SEEDS: u64 = 10;

#[derive(Clone, Copy, PartialEq)]
enum Player {
    Computer(Level),
    /// Takes a win or a small board, misses three blocks in ten, and otherwise plays at random,
    /// or on a large board makes a line longer.
    Careless,
}

/// A match, as its first player saw it.
#[derive(Default)]
struct Score {
    won: u32,
    tied: u32,
    lost: u32,
}

impl Score {
    /// A tie counts as half a win.
    fn percent(&self) -> f64 {
        50.0 * f64::from(2 * self.won + self.tied) / f64::from(self.won + self.tied + self.lost)
    }
}

fn main() -> Result<ExitCode> {
    // `cargo test --all-targets` also runs this program, unoptimised and without `--bench`.
    if !std::env::args().any(|arg| arg == "--bench") {
        return Ok(ExitCode::SUCCESS);
    }
    let mut thinker = Thinker::default();
    let are_steps = against_the_level_below(&mut thinker)? & against_carelessness(&mut thinker)?;
    Ok(if are_steps { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn heading(corner: &str) {
    let names: Vec<String> = games().map(|game| game.to_string()).collect();
    println!("\n| {corner} | {} |\n|---|{}", names.join(" | "), "---|".repeat(names.len()));
}

fn games() -> impl Iterator<Item = Game> {
    Game::KINDS.into_iter().flat_map(Game::choices)
}

fn against_the_level_below(thinker: &mut Thinker) -> Result<bool> {
    heading("Won-tied-lost");
    let mut always_ahead = true;
    for (weaker, stronger) in Level::ALL.iter().copied().zip(Level::ALL.iter().copied().skip(1)) {
        print!("| {stronger:?} against {weaker:?} |");
        for game in games() {
            let players = [stronger, weaker].map(Player::Computer);
            let Score { won, tied, lost } = play_match(thinker, game, players)?;
            print!(" {won}-{tied}-{lost} |");
            always_ahead &= won > lost;
        }
        println!();
    }
    Ok(always_ahead)
}

fn against_carelessness(thinker: &mut Thinker) -> Result<bool> {
    heading("The careless player's score");
    let (mut always_falls, mut scores) = (true, vec![f64::INFINITY; games().count()]);
    for &level in Level::ALL {
        print!("| Against {level:?} |");
        for (game, last) in games().zip(&mut scores) {
            let players = [Player::Careless, Player::Computer(level)];
            let score = play_match(thinker, game, players)?.percent();
            print!(" {score:.1}% |");
            always_falls &= score < std::mem::replace(last, score) || score == 0.0;
        }
        println!();
    }
    Ok(always_falls)
}

fn play_match(thinker: &mut Thinker, game: Game, players: [Player; 2]) -> Result<Score> {
    let has_master = !game.is_solved() && players.contains(&Player::Computer(Level::Perfect));
    let seeds = if has_master { MASTER_SEEDS } else { SEEDS };
    let mut score = Score::default();
    for (seed, side) in (0..seeds).flat_map(|seed| Mark::BOTH.map(|side| (seed, side))) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut position = Position::new(game, true);
        while let Some(cell) = match players[usize::from(position.to_move() != side)] {
            Player::Computer(level) => {
                thinker.choose(&position, level, seed, &Cancel::default())?
            }
            Player::Careless => careless_move(position, &mut rng),
        } {
            position.play(cell)?;
        }
        match position.ending().and_then(Ending::winner) {
            Some(winner) if winner == side => score.won += 1,
            Some(_) => score.lost += 1,
            None => score.tied += 1,
        }
    }
    Ok(score)
}

fn careless_move(position: Position, rng: &mut Xoshiro256PlusPlus) -> Option<Cell> {
    let mut cells: Vec<Cell> = position.legal_moves().collect();
    cells.shuffle(rng);
    if position.game().line() > 4 {
        cells.sort_by_cached_key(|&cell| Reverse(longest_line(position, cell)));
    }
    let is_safe = |&&cell: &&Cell| {
        position.after(cell).is_ok_and(|next| !next.legal_moves().any(|reply| gains(next, reply)))
    };
    let gain = cells.iter().find(|&&cell| gains(position, cell));
    let block = || rng.random_ratio(7, 10).then(|| cells.iter().find(is_safe)).flatten();
    gain.or_else(block).or(cells.first()).copied()
}

/// How many marks in a row the player to move has beside `cell`, along the best line through it.
fn longest_line(position: Position, cell: Cell) -> usize {
    let run = |down: i8, across: i8| {
        let is_own = |&step: &i8| {
            let row = cell.row().wrapping_add_signed(down * step);
            let column = cell.column().wrapping_add_signed(across * step);
            position.mark_at(Cell::new(row, column)) == Some(position.to_move())
        };
        (1..5).take_while(is_own).count()
    };
    let lines = [(0, 1), (1, 0), (1, 1), (1, -1)];
    lines
        .map(|(down, across)| run(down, across) + run(-down, -across))
        .into_iter()
        .fold(0, usize::max)
}

/// Whether a move in `cell` wins the round or a small board.
fn gains(position: Position, cell: Cell) -> bool {
    let mover = position.to_move();
    let won = |at: Position| {
        let standings = at.details().small_boards.into_iter().flat_map(|boards| boards.standings());
        standings.filter(|&(_, it)| it == Standing::Won(mover)).count()
    };
    let is_better =
        |next: Position| next.ending() == Some(Ending::Win(mover)) || won(next) > won(position);
    position.after(cell).is_ok_and(is_better)
}
