//! Prints the tables of strength in `docs/computer.md`, and fails if one misses its target. Name
//! `levels`, `steps` or `just-right` to print only that table, and a game to play only that game.

use std::cmp::Reverse;
use std::error::Error;
use std::process::ExitCode;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use tic_tac_toe::games::{
    Cancel, Cell, Ending, Game, Level, Mark, Position, Standing, Step, Thinker, Value,
};
use tic_tac_toe::records::Climb;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// How many rounds a match has. Each seed is played twice, with the sides swapped.
const LEVEL_ROUNDS: u64 = 400;
const STEP_ROUNDS: u64 = 200;

/// Master plays fewer rounds as a level, because it takes seconds where the rest take milliseconds.
const MASTER_ROUNDS: u64 = 20;

/// How many simulated players of each step meet Just right, and for how many rounds.
const CLIMBERS: u64 = 20;
const CLIMB_ROUNDS: u64 = 30;
const SETTLING_ROUNDS: u64 = 10;

#[derive(Clone, Copy, PartialEq)]
enum Player {
    Computer(Step),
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
    fn add(&mut self, result: Value) {
        *match result {
            Value::Win => &mut self.won,
            Value::Draw => &mut self.tied,
            Value::Loss => &mut self.lost,
        } += 1;
    }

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
    let thinker = &mut Thinker::default();
    let is_wanted =
        |table| ["levels", "steps", "just-right"].iter().all(|it| *it == table || !is_named(it));
    let mut is_met = true;
    if is_wanted("levels") {
        is_met &= against_the_level_below(thinker)? & against_carelessness(thinker)?;
    }
    if is_wanted("steps") {
        is_met &= against_the_step_below(thinker)?;
    }
    if is_wanted("just-right") {
        is_met &= against_just_right(thinker)?;
    }
    Ok(if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn is_named(word: &str) -> bool {
    std::env::args().any(|arg| arg == word)
}

fn heading(corner: &str, games: &[Game]) {
    let names: Vec<String> = games.iter().map(Game::to_string).collect();
    println!("\n| {corner} | {} |\n|---|{}", names.join(" | "), "---|".repeat(names.len()));
}

fn games() -> Vec<Game> {
    let all = Game::KINDS.into_iter().flat_map(Game::choices);
    let named = Vec::from_iter(all.clone().filter(|game| is_named(game.id())));
    if named.is_empty() { all.collect() } else { named }
}

fn long_games() -> Vec<Game> {
    games().into_iter().filter(|game| !game.is_solved()).collect()
}

fn level_rounds(game: Game, level: Level) -> u64 {
    if level == Level::Perfect && !game.is_solved() { MASTER_ROUNDS } else { LEVEL_ROUNDS }
}

fn against_the_level_below(thinker: &mut Thinker) -> Result<bool> {
    heading("Won-tied-lost", &games());
    let mut always_ahead = true;
    for (weaker, stronger) in Level::ALL.iter().copied().zip(Level::ALL.iter().copied().skip(1)) {
        print!("| {stronger:?} against {weaker:?} |");
        for game in games() {
            let players = [stronger, weaker].map(|level| Player::Computer(level.into()));
            let Score { won, tied, lost } =
                play_match(thinker, game, players, level_rounds(game, stronger))?;
            print!(" {won}-{tied}-{lost} |");
            always_ahead &= won > lost;
        }
        println!();
    }
    Ok(always_ahead)
}

fn against_carelessness(thinker: &mut Thinker) -> Result<bool> {
    heading("The careless player's score", &games());
    let (mut always_falls, mut scores) = (true, vec![f64::INFINITY; games().len()]);
    for &level in Level::ALL {
        print!("| Against {level:?} |");
        for (game, last) in games().into_iter().zip(&mut scores) {
            let players = [Player::Careless, Player::Computer(level.into())];
            let score = play_match(thinker, game, players, level_rounds(game, level))?.percent();
            print!(" {score:.1}% |");
            always_falls &= score < std::mem::replace(last, score) || score == 0.0;
        }
        println!();
    }
    Ok(always_falls)
}

fn against_the_step_below(thinker: &mut Thinker) -> Result<bool> {
    heading("Step", &long_games());
    let mut are_even = true;
    for step in Step::all().skip(1) {
        print!("| {} |", step.number());
        for game in long_games() {
            let players = [step, step.moved(-1)].map(Player::Computer);
            let score = play_match(thinker, game, players, STEP_ROUNDS)?.percent();
            print!(" {score:.1}% |");
            are_even &= (55.0..=85.0).contains(&score);
        }
        println!();
    }
    Ok(are_even)
}

/// Players of a fixed step meet Just right. The table has how far it is from them after ten rounds,
/// on average, and what they score from then on.
fn against_just_right(thinker: &mut Thinker) -> Result<bool> {
    heading("The player's step", &long_games());
    let mut does_fit = true;
    for own in Step::all().skip(1).step_by(3).take(5) {
        print!("| {} |", own.number());
        for game in long_games() {
            let (mut score, mut distance) = (Score::default(), 0.0);
            for climber in 0..CLIMBERS {
                let mut climb = Climb::default();
                for round in 0..CLIMB_ROUNDS {
                    let step = climb.next_step();
                    let players = [own, step].map(Player::Computer);
                    let result =
                        play_round(thinker, game, players, climber * CLIMB_ROUNDS + round)?;
                    climb.0.push((step, result));
                    if round == SETTLING_ROUNDS {
                        distance +=
                            f64::from(own.number().abs_diff(step.number())) / CLIMBERS as f64;
                    }
                    if round >= SETTLING_ROUNDS {
                        score.add(result);
                    }
                }
            }
            print!(" {distance:.1} steps, {:.0}% |", score.percent());
            does_fit &= distance <= 2.0 && (40.0..=60.0).contains(&score.percent());
        }
        println!();
    }
    Ok(does_fit)
}

fn play_match(
    thinker: &mut Thinker,
    game: Game,
    players: [Player; 2],
    rounds: u64,
) -> Result<Score> {
    let mut score = Score::default();
    for number in 0..rounds {
        score.add(play_round(thinker, game, players, number)?);
    }
    Ok(score)
}

/// The result for the first of `players`, who is X if the round's `number` is even.
fn play_round(
    thinker: &mut Thinker,
    game: Game,
    players: [Player; 2],
    number: u64,
) -> Result<Value> {
    let (seed, side) = (number / 2, Mark::BOTH[number as usize % 2]);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut position = Position::new(game, true);
    while let Some(cell) = match players[usize::from(position.to_move() != side)] {
        Player::Computer(step) => thinker.choose(&position, step, seed, &Cancel::default())?,
        Player::Careless => careless_move(position, &mut rng),
    } {
        position.play(cell)?;
    }
    Ok(match position.ending().and_then(Ending::winner) {
        Some(winner) if winner == side => Value::Win,
        Some(_) => Value::Loss,
        None => Value::Draw,
    })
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
