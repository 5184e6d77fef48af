//! Gradient descent by Adam, with weight decay and a rate that falls to zero.

use std::iter::zip;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use wide::f32x16;

use super::Dice;
use super::model::{Losses, Row, add, slopes};
use super::rounds::{Turn, samples};
use crate::five::network::{FRACTION, rows, view};
use crate::five::rays::Ray;
use crate::five::runs::Run;
use crate::five::sights::Sights;

const BATCH: usize = 256;
/// The samples of this many rounds are held, and shuffled, at a time.
const ROUNDS_IN_HAND: usize = 512;
const RATE: f32 = 0.02;
const DECAY: f32 = 0.02;
const ONE: f32 = (1 << FRACTION) as f32;

/// The network's rows, and then a row for each run, which is added to every view that has that run.
/// A rare view thus learns from the common ones.
struct Descent {
    rows: Vec<Row>,
    /// Each view's row, and the row of its run.
    shared: Vec<(usize, usize)>,
    /// Running means of each weight's slope, and of its square.
    moments: Vec<[f32x16; 2]>,
    steps: i32,
}

impl Descent {
    fn new(dice: &mut Dice) -> Self {
        let mut first = |row: usize| -> Row {
            let range = match row {
                rows::FIRST_OPINION => 0.5..1.0,
                ..rows::FIRST_OPINION => -0.02..0.02,
                _ => -0.1..0.1,
            };
            [(); 2]
                .map(|()| f32x16::from_array([(); 16].map(|()| dice.random_range(range.clone()))))
        };
        let rows = Vec::from_iter((0..=rows::COUNT + Run::Five as usize).map(&mut first));
        let (runs, mut shared) = (Run::table(), Vec::new());
        for one in Ray::all() {
            let run = |other: Ray| rows::COUNT + runs[one.index()][other.index()] as usize;
            shared.extend(Ray::all().filter(|&it| it <= one).map(|it| (view([one, it]), run(it))));
        }
        Self { moments: vec![[f32x16::ZERO; 2]; 2 * rows.len()], rows, shared, steps: 0 }
    }

    /// The network's rows, rounded as the game has them.
    fn weights(&self) -> Vec<Row> {
        let mut weights = self.rows[..rows::COUNT].to_vec();
        self.shared.iter().for_each(|&(view, run)| add(&mut weights[view], self.rows[run]));
        weights.iter().map(|row| row.map(|half| (half * ONE).round() / ONE)).collect()
    }

    fn step(&mut self, mut slopes: Vec<Row>, rate: f32) {
        slopes.resize(self.rows.len(), Row::default());
        for &(view, run) in &self.shared {
            let slope = slopes[view];
            add(&mut slopes[run], slope);
        }
        self.steps += 1;
        let warmth = (1.0 - 0.995_f32.powi(self.steps)).powi(2);
        let pairs = zip(self.rows.as_flattened_mut(), slopes.as_flattened());
        for ((weight, &slope), [mean, square]) in zip(pairs, &mut self.moments) {
            *mean = *mean * 0.9 + slope * 0.1;
            *square = *square * 0.995 + slope * slope * 0.005;
            *weight -= (*mean / (*square + 1e-6).sqrt() + *weight * DECAY) * (rate * warmth);
        }
    }
}

/// The bytes of `weights.bin`, and the losses of each of the `passes` over the `rounds`.
pub fn fit(rounds: &mut [Vec<Turn>], passes: usize) -> (Vec<u8>, Vec<Losses>) {
    let dice = &mut Dice::seed_from_u64(2);
    let (mut descent, sights) = (Descent::new(dice), Sights::new());
    let (mut done, total) = (0, passes * rounds.len());
    let pass = |_| {
        rounds.shuffle(dice);
        let mut losses = Losses::default();
        for in_hand in rounds.chunks(ROUNDS_IN_HAND) {
            let samples = Vec::from_iter(in_hand.iter().flat_map(|round| samples(round)));
            let mut samples = Vec::from_iter(&samples);
            samples.shuffle(dice);
            let rate = RATE * (1.0 - done as f32 / total as f32);
            for batch in samples.chunks(BATCH) {
                descent.step(slopes(&descent.weights(), batch, &sights, &mut losses), rate);
            }
            done += in_hand.len();
        }
        losses
    };
    let losses = (0..passes).map(pass).collect();
    let weights = descent.weights().into_iter().flatten().flat_map(f32x16::to_array);
    (weights.flat_map(|weight| ((weight * ONE) as i16).to_le_bytes()).collect(), losses)
}
