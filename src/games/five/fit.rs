//! Fits the weights to seeded rounds of the search against itself, and writes `weights.rs`:
//!
//! ```sh
//! cargo test --release --lib five::fit -- --ignored --nocapture && cargo fmt
//! ```
//!
//! Fitting starts from self-play with the current weights.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::field::{Field, PARTS_OF_A_POINT, Tables};
use super::race::wins_by_fours;
use super::runs::{Run, Threat};
use super::search::{DOOMED, at_a_glance, best_and_score, choices};
use super::spots::Spot;
use super::weights::FITTED;
use super::worth::{PAIRS, Weights, pairs_of};
use crate::games::{Cancel, Cell};

const ROUNDS: usize = 2_500;
const BUDGET: u32 = 4_000;
const PASSES: usize = 8;
/// The lead, in points, that makes a win e times as likely as a loss.
const POINTS_PER_LOGIT: f32 = 256.0;
/// The share of a position's training target that comes from later positions. The rest comes from
/// the position's own score.
const HINDSIGHT: f32 = 0.75;
/// The number of pairs of runs in which neither run has two marks. These cover an empty board, so
/// they carry no information and are left out of the features.
const PLAIN_PAIRS: usize = (Run::Two as usize) * (Run::Two as usize + 1) / 2;
const THREATS: [Threat; 6] = {
    use Threat::{BareFour, Four, FourAndThree, OpenThree, TwoThrees, Unstoppable};
    [OpenThree, TwoThrees, BareFour, Four, FourAndThree, Unstoppable]
};

/// The indices of the weights that apply. An index is repeated each time that its weight applies.
type Features = Vec<u8>;

#[derive(Default)]
struct Samples {
    /// Each position's features, and its target: the expected result for the player to move, 0 to
    /// 1.
    positions: Vec<(Features, f32)>,
    /// For each position, the features of every candidate move. The chosen move comes first.
    choices: Vec<Vec<Features>>,
}

/// Weights trained by AdaGrad. Each is paired with the sum of its squared gradients.
struct Model(Vec<(f32, f32)>);

impl Model {
    fn sum(&self, features: &Features) -> f32 {
        features.iter().map(|&index| self.0[usize::from(index)].0).sum()
    }

    fn learn(&mut self, slopes: &[f32], rate: f32) {
        for ((weight, moved), slope) in self.0.iter_mut().zip(slopes) {
            *moved += slope * slope;
            *weight += rate * slope / moved.sqrt();
        }
    }

    fn rows<const N: usize>(&self, first: usize, scale: f32) -> [[i16; N]; 2] {
        let weight = |index: usize| (self.0[first + index].0 * scale).round() as i16;
        [0, N].map(|row| std::array::from_fn(|index| weight(row + index)))
    }
}

fn chance(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn of_cell(field: &Field, spot: Spot) -> Features {
    let rows = [(0, field.mover()), (PAIRS, field.mover().other())];
    let pairs = rows.map(|(row, mark)| pairs_of(field.runs(spot, mark)).map(|it| (row + it) as u8));
    pairs.concat()
}

fn of_position(field: &Field) -> Features {
    let cells = field.free().flat_map(|spot| of_cell(field, spot));
    let mut features: Features = cells.filter(|&it| it as usize % PAIRS >= PLAIN_PAIRS).collect();
    features.push(2 * PAIRS as u8);
    for (row, mark) in [(0, field.mover()), (Threat::COUNT, field.mover().other())] {
        let made = THREATS.into_iter().filter(|&threat| !field.cells_for(threat, mark).is_empty());
        features.extend(made.map(|threat| (2 * PAIRS + row + threat as usize) as u8));
    }
    features
}

fn play_a_round(mut field: Field, dice: &mut Xoshiro256PlusPlus, samples: &mut Samples) {
    let (top, left) = (dice.random_range(1..8), dice.random_range(1..8));
    for _ in 0..dice.random_range(2..8) {
        let (down, across) = (dice.random_range(0..7), dice.random_range(0..7));
        let spot = Spot::of(Cell::new(top + down, left + across));
        if field.free().contains(spot) {
            field.play(spot);
        }
    }
    let mut round = Vec::new();
    while at_a_glance(&field).is_none() && field.played() < 100 {
        let (best, score) = best_and_score(&field, BUDGET, dice.random(), &Cancel::default());
        let is_calm = field.cells_for(Threat::Five, field.mover().other()).is_empty();
        if is_calm && score > DOOMED {
            let moves = [best].into_iter().chain(choices(&field).0.filter(|&spot| spot != best));
            samples.choices.push(moves.map(|spot| of_cell(&field, spot)).collect());
        }
        let features = (is_calm && !wins_by_fours(&field, 4)).then(|| of_position(&field));
        round.push((features, chance(f32::from(score) / POINTS_PER_LOGIT)));
        field.play(best);
    }
    let mut later = at_a_glance(&field).map_or(0.5, |(_, score)| f32::from(score > 0));
    for (features, own) in round.into_iter().rev() {
        later = HINDSIGHT * (1.0 - later) + (1.0 - HINDSIGHT) * own;
        samples.positions.extend(features.map(|features| (features, later)));
    }
}

/// One pass of logistic regression. Returns the mean squared error.
fn fit_standing(model: &mut Model, positions: &[(Features, f32)]) -> f32 {
    let mut errors = 0.0;
    for (features, target) in positions {
        let error = target - chance(model.sum(features));
        let mut slopes = vec![0.0; model.0.len()];
        features.iter().for_each(|&index| slopes[usize::from(index)] += error);
        model.learn(&slopes, 0.02);
        errors += error * error;
    }
    errors / positions.len() as f32
}

/// One pass of softmax regression. Returns the mean chance that it gave the chosen move.
fn fit_appeal(model: &mut Model, choices: &[Vec<Features>]) -> f32 {
    let mut right = 0.0;
    for moves in choices {
        let odds: Vec<f32> = moves.iter().map(|features| model.sum(features).exp()).collect();
        let (total, mut slopes) = (odds.iter().sum::<f32>(), vec![0.0; model.0.len()]);
        for (rank, (features, odds)) in moves.iter().zip(&odds).enumerate() {
            let error = f32::from(rank == 0) - odds / total;
            features.iter().for_each(|&index| slopes[usize::from(index)] += error);
        }
        model.learn(&slopes, 0.1);
        right += odds[0] / total;
    }
    right / choices.len() as f32
}

#[test]
#[ignore = "it takes minutes, and rewrites weights.rs"]
fn fit_the_weights() {
    let (mut dice, mut samples) = (Xoshiro256PlusPlus::seed_from_u64(1), Samples::default());
    let empty = Field::empty(Box::leak(Box::new(Tables::new(FITTED))));
    (0..ROUNDS).for_each(|_| play_a_round(empty.clone(), &mut dice, &mut samples));

    let [mut standing, mut appeal] =
        [2 * (PAIRS + Threat::COUNT), 2 * PAIRS].map(|count| Model(vec![(0.0, 1.0); count]));
    let mut errors = Vec::new();
    for _ in 0..PASSES {
        samples.positions.shuffle(&mut dice);
        samples.choices.shuffle(&mut dice);
        let error = fit_standing(&mut standing, &samples.positions);
        println!("error {error:.4}, choice {:.3}", fit_appeal(&mut appeal, &samples.choices));
        errors.push(error);
    }
    assert!(errors[PASSES - 1] < errors[0], "it learned nothing");

    let scale = POINTS_PER_LOGIT * PARTS_OF_A_POINT as f32;
    let weights = Weights {
        standing: standing.rows(0, scale),
        threats: standing.rows(2 * PAIRS, scale),
        appeal: appeal.rows(0, POINTS_PER_LOGIT),
    };
    let source = format!(
        "//! Written by `fit.rs`.\n\nuse super::worth::Weights;\n\n\
         pub const FITTED: Weights = {weights:?};\n"
    );
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/five/weights.rs");
    std::fs::write(path, source).unwrap();
}
