//! Fits the network to seeded rounds of the search against itself, and writes `weights.bin`:
//!
//! ```sh
//! RUSTFLAGS=-Ctarget-cpu=native cargo test --release -p tic-tac-toe-games five::fit -- --ignored --nocapture
//! ```
//!
//! The rounds are played with the current weights, so each run builds on the last.

mod descent;
mod model;
mod rounds;

use rayon::prelude::*;

type Dice = rand::rngs::Xoshiro256PlusPlus;

const ROUNDS: u64 = 35_000;
const BUDGET: u32 = 6_000;
const PASSES: usize = 8;

#[test]
#[ignore = "it takes half an hour, and rewrites weights.bin"]
fn fit_the_weights() {
    let rounds = (0..ROUNDS).into_par_iter().map(|seed| rounds::play(seed, BUDGET));
    let (weights, losses) = descent::fit(&mut rounds.collect::<Vec<_>>(), PASSES);
    println!("{losses:#.0?}");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/five/weights.bin");
    std::fs::write(path, weights).unwrap();
}

#[test]
fn fitting_lowers_both_losses_and_makes_a_file_of_the_size_that_the_game_reads() {
    let (weights, losses) = descent::fit(&mut [0, 1].map(|seed| rounds::play(seed, 100)), 40);
    let (first, last) = (losses[0], losses[losses.len() - 1]);
    assert!(last.estimates < first.estimates && last.moves < first.moves, "{first:?} {last:?}");
    assert_eq!(weights.len(), include_bytes!("../weights.bin").len());
}
