//! The network again, in floating point, with the slope of its loss by backpropagation.

use std::array::from_fn;
use std::iter::zip;

use bytemuck::cast;
use wide::f32x16;

use super::rounds::Sample;
use crate::Mark;
use crate::five::Five;
use crate::five::field::Field;
use crate::five::network::{POOLING, STRONGEST_OPINION, WIDTH, distance, rows, view};
use crate::five::search::choices;
use crate::five::sights::{Sight, Sights};
use crate::five::spots::{Spot, Spots};

/// How much a wrong move counts against a wrong estimate.
const CHOICE_WEIGHT: f32 = 0.08;
const POOL: f32 = 1.0 / (1 << POOLING) as f32;
const ZERO: f32x16 = f32x16::ZERO;

/// X's half of a row, and O's.
pub type Row = [f32x16; 2];

pub fn chance(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

#[inline(always)]
pub fn add(sum: &mut Row, [one, other]: Row) {
    *sum = [sum[0] + one, sum[1] + other];
}

#[inline(always)]
fn times([one, other]: Row, factor: f32) -> Row {
    [one * factor, other * factor]
}

#[inline(always)]
fn dot([a, b]: Row, [c, d]: Row) -> f32 {
    (a * c + b * d).reduce_add()
}

fn as_seen_by([one, other]: Row, mark: Mark) -> Row {
    if mark == Mark::X { [one, other] } else { [other, one] }
}

/// The `slope`, for the units that are above zero.
#[inline(always)]
fn gated(slope: f32x16, units: f32x16) -> f32x16 {
    slope & units.simd_gt(ZERO)
}

/// The sums of the squared errors of the estimates and of the log losses of the moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    pub estimates: f64,
    pub moves: f64,
}

/// A pass over one batch of samples.
struct Pass<'a> {
    weights: &'a [Row],
    slopes: Vec<Row>,
    sights: Vec<Row>,
    sight_slopes: Vec<Row>,
    /// The features of each free cell of the position in hand.
    features: [Row; 256],
}

/// The slope of the loss over a `batch`, for each of the `weights`.
pub fn slopes(
    weights: &[Row],
    batch: &[&Sample],
    sights: &Sights,
    losses: &mut Losses,
) -> Vec<Row> {
    let views = Sights::table(|sight| Mark::BOTH.map(|mark| view(sights.rays(sight, mark))));
    let of_sight = |&[of_x, of_o]: &[usize; 2]| {
        let mut row = weights[of_x];
        add(&mut row, as_seen_by(weights[of_o], Mark::O));
        row
    };
    let mut pass = Pass {
        weights,
        slopes: vec![[ZERO; 2]; weights.len()],
        sights: views.iter().map(of_sight).collect(),
        sight_slopes: vec![[ZERO; 2]; Sight::COUNT],
        features: [[ZERO; 2]; 256],
    };
    let empty = Field::of(&Five::default());
    let (mut start, mut start_slope) = (times(pass.pool(&empty), -1.0), [ZERO; 2]);
    add(&mut start, [weights[rows::FIRST_OPINION][0]; 2]);
    for sample in batch {
        add(&mut start_slope, pass.learn(sample, start, losses));
    }
    pass.slopes[rows::FIRST_OPINION][0] = start_slope[0] + start_slope[1];
    pass.pool(&empty);
    empty.free().for_each(|spot| pass.blame(&empty, spot, times(start_slope, -POOL)));
    for ([of_x, of_o], slope) in zip(views, pass.sight_slopes) {
        add(&mut pass.slopes[of_x], slope);
        add(&mut pass.slopes[of_o], as_seen_by(slope, Mark::O));
    }
    pass.slopes
}

impl Pass<'_> {
    /// Works out the features of each free cell, and returns what they add to the opinion.
    fn pool(&mut self, field: &Field) -> Row {
        let mut pool = [ZERO; 2];
        for spot in field.free() {
            let mut sum = [ZERO; 2];
            field.sights[spot.index()].iter().for_each(|it| add(&mut sum, self.sights[it.index()]));
            self.features[spot.index()] = [sum[0].fast_max(ZERO), sum[1].fast_max(ZERO)];
            add(&mut pool, self.features[spot.index()]);
        }
        times(pool, POOL)
    }

    /// Passes the `slope` of a cell's features on to its sights.
    #[inline(always)]
    fn blame(&mut self, field: &Field, spot: Spot, slope: Row) {
        let features = self.features[spot.index()];
        let slope = [gated(slope[0], features[0]), gated(slope[1], features[1])];
        for sight in field.sights[spot.index()] {
            add(&mut self.sight_slopes[sight.index()], slope);
        }
    }

    /// Adds one sample's slopes, and returns the slope of its opinion.
    fn learn(
        &mut self,
        Sample { field, result, best }: &Sample,
        start: Row,
        losses: &mut Losses,
    ) -> Row {
        let mut opinion = self.pool(field);
        add(&mut opinion, start);
        let strongest = f32x16::splat(STRONGEST_OPINION.into());
        let inputs = as_seen_by(opinion, field.mover()).map(|it| it.max(ZERO).min(strongest));
        let mut slope = [ZERO; 2];
        if let Some(result) = result {
            let judges = self.layer(rows::JUDGES, inputs).max(ZERO);
            let [output, _] = self.weights[rows::ESTIMATE];
            let error = chance((judges * output).reduce_add()) - result;
            losses.estimates += f64::from(error * error);
            self.slopes[rows::ESTIMATE][0] += judges * error;
            slope = self.blame_layer(rows::JUDGES, inputs, gated(output * error, judges));
        }
        if let Some(best) = *best {
            let taste = as_seen_by(rows::TASTES.map(|it| self.layer(it, inputs)), field.mover());
            let of_taste = as_seen_by(self.learn_move(field, taste, best, losses), field.mover());
            for (layer, of_outputs) in zip(rows::TASTES, of_taste) {
                add(&mut slope, self.blame_layer(layer, inputs, of_outputs));
            }
        }
        let slope =
            from_fn(|half| gated(gated(slope[half], inputs[half]), strongest - inputs[half]));
        let mut slope = as_seen_by(slope, field.mover());
        // The game's opinion overflows at 32, so push it back well before that.
        let limit = f32x16::splat(20.0);
        add(&mut slope, opinion.map(|it| (it - it.max(-limit).min(limit)) * 0.01));
        field.free().for_each(|spot| self.blame(field, spot, times(slope, POOL)));
        slope
    }

    /// Adds the slopes of a softmax over the moves, and returns the slope of the `taste`.
    fn learn_move(&mut self, field: &Field, taste: Row, best: Spot, losses: &mut Losses) -> Row {
        let places = |spot| {
            let offsets = field.offsets(spot);
            [distance(offsets[0]), WIDTH + distance(offsets[1])]
        };
        let distances: &[f32] = bytemuck::cast_slice(&self.weights[rows::DISTANCES..]);
        let odds = |spot: Spot| {
            let [last, before] = places(spot);
            let logit =
                dot(self.features[spot.index()], taste) + distances[last] + distances[before];
            (spot, logit.clamp(-60.0, 60.0).exp())
        };
        let moves = Vec::from_iter(choices(field).0.or(Spots::from_iter([best])).map(odds));
        let (total, mut of_taste) = (moves.iter().map(|it| it.1).sum::<f32>(), [ZERO; 2]);
        for (spot, odds) in moves {
            if spot == best {
                losses.moves -= f64::from((odds / total).ln());
            }
            let error = CHOICE_WEIGHT * (odds / total - f32::from(spot == best));
            add(&mut of_taste, times(self.features[spot.index()], error));
            self.blame(field, spot, times(taste, error));
            let slopes: &mut [f32] = bytemuck::cast_slice_mut(&mut self.slopes[rows::DISTANCES..]);
            places(spot).into_iter().for_each(|place| slopes[place] += error);
        }
        of_taste
    }

    fn layer(&self, first: usize, inputs: Row) -> f32x16 {
        let mut sums = [ZERO; 2];
        for (row, two) in zip(&self.weights[first..], in_twos(inputs)) {
            add(&mut sums, [row[0] * two, row[1] * two]);
        }
        f32x16::from_array(cast::<_, [[f32; 2]; WIDTH / 2]>(sums).map(|[one, other]| one + other))
    }

    /// Adds the slopes of a layer's weights, and returns those of its `inputs`.
    fn blame_layer(&mut self, first: usize, inputs: Row, of_outputs: f32x16) -> Row {
        let [low, high]: Row = cast(of_outputs.to_array().map(|slope| [slope; 2]));
        for (row, two) in zip(&mut self.slopes[first..], in_twos(inputs)) {
            add(row, [low * two, high * two]);
        }
        cast::<[[f32; 2]; WIDTH / 2], _>(from_fn(|index| {
            let [one, other] = self.weights[first + index];
            let twos: [[f32; 2]; 8] = cast(one * low + other * high);
            twos.iter().fold([0.0; 2], |sum, two| [sum[0] + two[0], sum[1] + two[1]])
        }))
    }
}

/// What each row of a layer is multiplied by.
fn in_twos(inputs: Row) -> impl Iterator<Item = f32x16> {
    let twos: [[f32; 2]; WIDTH / 2] = cast(inputs);
    twos.into_iter().chain([[1.0, 0.0]]).map(|two| cast([two; 8]))
}
