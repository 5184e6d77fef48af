//! Fits the weights to seeded rounds of the search against itself, and writes `weights.rs`:
//!
//! ```sh
//! cargo test --release --lib five::fit -- --ignored --nocapture
//! ```
//!
//! Fitting starts from self-play with the current weights.

use std::array::from_fn;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::Five;
use super::field::Field;
use super::network::{FULL, Network, ONE, UNITS};
use super::race::wins_by_fours;
use super::runs::{Run, Threat};
use super::search::{DOOMED, at_a_glance, best_and_score, choices};
use super::spots::Spot;
use super::worth::{Appeal, DISTANCES, GRADES, PAIRS, distance, pairs_of};
use crate::games::Cell;
use crate::games::points::Points;

type Dice = Xoshiro256PlusPlus;

const ROUNDS: usize = 30_000;
const BUDGET: u32 = 4_000;
/// The learning rate of each pass over the samples.
const RATES: [f32; 7] = [0.03, 0.05, 0.05, 0.05, 0.05, 0.02, 0.007];
/// The lead, in points, that makes a win e times as likely as a loss.
const POINTS_PER_LOGIT: f32 = 256.0;
/// The share of a position's training target that comes from later positions. The rest comes from
/// the position's own score.
const HINDSIGHT: f32 = 0.7;
/// The number of pairs of runs in which neither run has two marks. These cover an empty board, so
/// they carry no information and are left out of the network's inputs.
const PLAIN_PAIRS: usize = (Run::Two as usize) * (Run::Two as usize + 1) / 2;
/// What each crossing of a pair adds to its input. This keeps all inputs near 1.
const PER_PAIR: f32 = 0.1;

// Where each table begins among the network's inputs, and among the features of a move.
const THREATS_AT: usize = 2 * PAIRS;
const BIAS_AT: usize = THREATS_AT + 2 * Threat::COUNT;
const GRADES_AT: usize = 2 * PAIRS;
const DISTANCES_AT: usize = GRADES_AT + GRADES * GRADES;

/// One move of a round, and what the search made of the position before it.
struct Turn {
    played: Spot,
    /// `None` for a random move of the opening.
    best: Option<(Spot, Points)>,
}

/// The inputs that are not zero, and the expected result for the player to move, from 0 to 1.
type Standing = (Vec<(u8, f32)>, f32);
/// The features of every candidate move in a position. The best move comes first.
type Choice = Vec<[u16; 15]>;

/// A weight that is trained by AdaGrad.
#[derive(Clone, Copy)]
struct Weight {
    value: f32,
    squared_slopes: f32,
}

impl Weight {
    fn new(value: f32) -> Self {
        Self { value, squared_slopes: 0.1 }
    }

    fn learn(&mut self, slope: f32, rate: f32) {
        self.squared_slopes += slope * slope;
        self.value += rate * slope / self.squared_slopes.sqrt();
    }

    fn scaled(self, scale: f32) -> i16 {
        (self.value * scale).round() as i16
    }
}

fn chance(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn pairs_at(field: &Field, spot: Spot) -> impl Iterator<Item = usize> {
    let halves = [(0, field.mover()), (PAIRS, field.mover().other())].into_iter();
    halves.flat_map(move |(half, mark)| pairs_of(field.runs(spot, mark)).map(|it| half + it))
}

fn inputs(field: &Field) -> Vec<(u8, f32)> {
    let mut inputs = [0.0; BIAS_AT + 1];
    for spot in field.free() {
        let pairs = pairs_at(field, spot).filter(|pair| pair % PAIRS >= PLAIN_PAIRS);
        pairs.for_each(|pair| inputs[pair] += PER_PAIR);
        for (half, mark) in [(0, field.mover()), (Threat::COUNT, field.mover().other())] {
            let threat = field.threat(spot, mark);
            inputs[THREATS_AT + half + threat as usize] = f32::from(threat != Threat::None);
        }
    }
    inputs[BIAS_AT] = 1.0;
    (0..).zip(inputs).filter(|&(_, input)| input != 0.0).collect()
}

fn features(field: &Field, spot: Spot) -> [u16; 15] {
    let grade = |mark| usize::from(field.worth(spot, mark).grade);
    let grades = GRADES_AT + grade(field.mover()) * GRADES + grade(field.mover().other());
    let from = |age: usize| {
        DISTANCES_AT + age * DISTANCES + distance(spot.0.wrapping_sub(field.recent[age].0))
    };
    let mut all = pairs_at(field, spot).chain([grades, from(0), from(1)]);
    from_fn(|_| all.next().unwrap() as u16)
}

fn play_a_round(dice: &mut Dice) -> Vec<Turn> {
    let (mut field, mut round) = (Field::of(&Five::default()), Vec::new());
    let (top, left) = (dice.random_range(1..8), dice.random_range(1..8));
    for _ in 0..dice.random_range(2..8) {
        let (down, across) = (dice.random_range(0..7), dice.random_range(0..7));
        let played = Spot::of(Cell::new(top + down, left + across));
        if field.free().contains(played) {
            field.play(played);
            round.push(Turn { played, best: None });
        }
    }
    while at_a_glance(&field).is_none() && field.played() < 90 {
        let (mut played, score) = best_and_score(&field, BUDGET);
        let best = Some((played, score));
        // The search meets many poor moves, so the samples need some too. The player who is well
        // ahead makes more of them, which keeps the round close.
        if dice.random_ratio(if (300..-DOOMED).contains(&score) { 25 } else { 6 }, 100) {
            let mut moves = Vec::from_iter(choices(&field).0);
            moves.sort_by_key(|&spot| -field.appeal(spot));
            played = moves[dice.random_range(0..moves.len().min(10))];
        }
        field.play(played);
        round.push(Turn { played, best });
    }
    round
}

fn take_samples(round: &[Turn], standings: &mut Vec<Standing>, picks: &mut Vec<Choice>) {
    let (mut field, mut seen) = (Field::of(&Five::default()), Vec::new());
    for &Turn { played, best } in round {
        if let Some((best, score)) = best {
            let is_calm = field.cells_for(Threat::Five, field.mover().other()).is_empty();
            if is_calm && score > DOOMED {
                let moves = [best].into_iter().chain(choices(&field).0.filter(|&it| it != best));
                picks.push(moves.map(|spot| features(&field, spot)).collect());
            }
            let inputs = (is_calm && !wins_by_fours(&field, 4)).then(|| inputs(&field));
            seen.push((inputs, chance(f32::from(score) / POINTS_PER_LOGIT), played == best));
        }
        field.play(played);
    }
    let mut later = at_a_glance(&field).map_or(0.5, |(_, score)| f32::from(score > 0));
    for (inputs, own, was_best) in seen.into_iter().rev() {
        later = if was_best { HINDSIGHT * (1.0 - later) + (1.0 - HINDSIGHT) * own } else { own };
        standings.extend(inputs.map(|inputs| (inputs, later)));
    }
}

/// Trains the network by backpropagation. Also returns the mean squared error of each pass.
fn fit_network(samples: &mut [Standing], dice: &mut Dice) -> (Network, Vec<f32>) {
    let full = FULL as f32 / ONE as f32;
    let mut hidden: [[Weight; UNITS]; BIAS_AT + 1] = from_fn(|input| {
        from_fn(|_| Weight::new(if input == BIAS_AT { 0.3 } else { dice.random_range(-0.2..0.2) }))
    });
    let mut output: [Weight; UNITS] = from_fn(|unit| Weight::new([0.3, -0.3][unit % 2]));
    let pass = |rate| {
        samples.shuffle(dice);
        let mut errors = 0.0;
        for (inputs, target) in &*samples {
            let mut sums = [0.0; UNITS];
            for &(index, input) in inputs {
                let row = &hidden[usize::from(index)];
                sums = from_fn(|unit| sums[unit] + row[unit].value * input);
            }
            let active = sums.map(|sum| sum.clamp(0.0, full));
            let error = target - chance((0..UNITS).map(|it| active[it] * output[it].value).sum());
            // A little of the slope reaches a saturated unit, which could otherwise never recover.
            let gate = |unit: usize| if active[unit] == sums[unit] { 1.0 } else { 0.005 };
            let slopes: [f32; UNITS] = from_fn(|it| gate(it) * error * output[it].value);
            (0..UNITS).for_each(|unit| output[unit].learn(error * active[unit], rate));
            for &(index, input) in inputs {
                let row = &mut hidden[usize::from(index)];
                (0..UNITS).for_each(|unit| row[unit].learn(slopes[unit] * input, rate));
            }
            errors += error * error;
        }
        errors / samples.len() as f32
    };
    let errors = RATES.map(pass).into();
    // An input that no sample has still holds its random first weights, which must not count.
    let row = |input: usize, scale: f32| {
        let is_used = samples.iter().any(|(inputs, _)| inputs.iter().any(|it| it.0 == input as u8));
        hidden[input].map(|weight| weight.scaled(f32::from(is_used) * scale * ONE as f32))
    };
    let network = Network {
        pairs: from_fn(|half| from_fn(|pair| row(half * PAIRS + pair, PER_PAIR))),
        threats: from_fn(|half| from_fn(|it| row(THREATS_AT + half * Threat::COUNT + it, 1.0))),
        bias: row(BIAS_AT, 1.0),
        output: output.map(|weight| weight.scaled(POINTS_PER_LOGIT)),
    };
    (network, errors)
}

/// Trains the move order by softmax regression.
fn fit_appeal(samples: &mut [Choice], dice: &mut Dice) -> Appeal {
    let mut weights = [Weight::new(0.0); DISTANCES_AT + 2 * DISTANCES];
    for rate in [0.1, 0.02] {
        samples.shuffle(dice);
        for moves in &*samples {
            let sum = |features: &[u16; _]| {
                features.iter().map(|&it| weights[usize::from(it)].value).sum::<f32>()
            };
            let odds = Vec::from_iter(moves.iter().map(|features| sum(features).exp()));
            let (total, mut slopes) = (odds.iter().sum::<f32>(), weights.map(|_| 0.0));
            for (rank, (features, odds)) in moves.iter().zip(&odds).enumerate() {
                let error = f32::from(rank == 0) - odds / total;
                features.iter().for_each(|&index| slopes[usize::from(index)] += error);
            }
            weights.iter_mut().zip(slopes).for_each(|(weight, slope)| weight.learn(slope, rate));
        }
    }
    let weight = |index: usize| weights[index].scaled(POINTS_PER_LOGIT);
    Appeal {
        pairs: from_fn(|half| from_fn(|pair| weight(half * PAIRS + pair))),
        grades: from_fn(|own| from_fn(|other| weight(GRADES_AT + own * GRADES + other))),
        distances: from_fn(|age| from_fn(|it| weight(DISTANCES_AT + age * DISTANCES + it))),
    }
}

/// The source of `weights.rs`, fitted to `rounds`.
fn fitted(rounds: impl Iterator<Item = Vec<Turn>>) -> String {
    let (mut standings, mut picks) = (Vec::new(), Vec::new());
    rounds.for_each(|round| take_samples(&round, &mut standings, &mut picks));
    let dice = &mut Dice::seed_from_u64(2);
    let (network, errors) = fit_network(&mut standings, dice);
    println!("{} positions, with errors of {errors:.4?}", standings.len());
    assert!(errors.last() < errors.first(), "it learned nothing");
    let appeal = fit_appeal(&mut picks, dice);
    let tables = format!(
        "#[rustfmt::skip]\npub static NETWORK: Network = {network:?};\n\n\
         #[rustfmt::skip]\npub static APPEAL: Appeal = {appeal:?};\n"
    );
    let a_row_to_a_line = tables.replace("], ", "],\n    ");
    format!(
        "//! Written by `fit.rs`.\n\nuse super::network::Network;\nuse super::worth::Appeal;\n\n\
         {a_row_to_a_line}"
    )
}

#[test]
#[ignore = "it takes half an hour, and rewrites weights.rs"]
fn fit_the_weights() {
    let mut dice = Dice::seed_from_u64(1);
    let source = fitted((0..ROUNDS).map(|_| play_a_round(&mut dice)));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/five/weights.rs");
    std::fs::write(path, source).unwrap();
}
