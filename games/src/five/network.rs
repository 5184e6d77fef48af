//! The neural network that estimates a position and orders its moves.
//!
//! ```text
//! an empty cell's four sights → its features ─ summed over the cells → the opinion
//! the opinion → the judges → the estimate
//! the opinion → the taste, which weighs a cell's features → the cell's appeal
//! ```
//!
//! A move changes only the cells in line with it, so the opinion is updated, not summed again. The
//! arithmetic is in integers, so that every machine gets the same answers.

use bytemuck::cast;
use wide::{i16x8, i32x4, i32x8};

use super::rays::Ray;
use super::sights::{Sight, Sights};
use super::spots::Spot;
use crate::Mark;
use crate::points::Points;

/// Rows of little-endian `i16`, written by `fit`.
const WEIGHTS: &[u8] = include_bytes!("weights.bin");

pub const WIDTH: usize = 32;
/// A weight or a unit's output has this many bits after the binary point.
pub const FRACTION: u8 = 7;
/// The opinion is the sum of the features, divided by two to this power.
pub const POOLING: u8 = 3;
/// The layers take the opinion as lying from 0 to this.
pub const STRONGEST_OPINION: i16 = 8;
/// The lead that makes a win e times as likely as a loss. Appeal has the same scale.
pub const POINTS_PER_LOGIT: i32 = 256;

/// The cap on an estimate, which keeps estimates well clear of the scores of wins.
const MOST: i32 = 6_000;

/// Where each table begins among the rows of weights. Before them is a row for each [`view`].
pub mod rows {
    use super::{Ray, WIDTH, pair};

    /// A layer has 16 outputs. It has a row for each two inputs, in which their weights alternate,
    /// and then a row in which the biases are the weights of the inputs 1 and 0.
    pub const IN_A_LAYER: usize = WIDTH / 2 + 1;

    pub const FIRST_OPINION: usize = pair(0, Ray::COUNT);
    pub const JUDGES: usize = FIRST_OPINION + 1;
    pub const ESTIMATE: usize = JUDGES + IN_A_LAYER;
    /// A layer for the features of the player to move, and one for the opponent's.
    pub const TASTES: [usize; 2] = [ESTIMATE + 1, ESTIMATE + 1 + IN_A_LAYER];
    /// Appeal by the [`distance`](super::distance) from the last move, and from the move before.
    pub const DISTANCES: usize = TASTES[1] + IN_A_LAYER;
    pub const COUNT: usize = DISTANCES + 2;
}

/// Numbers the unordered pairs of numbers, so that all pairs below `n` come before `pair(0, n)`.
const fn pair(one: usize, other: usize) -> usize {
    let (less, more) = if one < other { (one, other) } else { (other, one) };
    more * (more + 1) / 2 + less
}

/// The row of weights for what one player sees along a line.
pub const fn view([behind, ahead]: [Ray; 2]) -> usize {
    pair(behind.index(), ahead.index())
}

/// A place in a row, for two spots that are `offset` apart. The offset wraps, so a spot at the far
/// edge can seem near, which costs only a little time.
pub fn distance(offset: u8) -> usize {
    let cell = Spot(offset.wrapping_add(0x88)).cell();
    let apart = |place: u8| usize::from(place.abs_diff(8).min(6));
    pair(apart(cell.row()), apart(cell.column()))
}

/// A number for each unit: X's half, and then O's. Sums wrap.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Row([i16x8; 4]);

impl Row {
    #[inline(always)]
    fn zip<T>(self, Self([e, f, g, h]): Self, with: impl Fn(i16x8, i16x8) -> T) -> [T; 4] {
        let [a, b, c, d] = self.0;
        [with(a, e), with(b, f), with(c, g), with(d, h)]
    }

    #[inline(always)]
    fn map(self, with: impl Fn(i16x8) -> i16x8) -> Self {
        Self(self.zip(self, |it, _| with(it)))
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self(self.zip(other, |one, other| one + other))
    }

    #[inline(always)]
    pub fn minus(self, other: Self) -> Self {
        Self(self.zip(other, |one, other| one - other))
    }

    #[inline(always)]
    pub fn rectified(self) -> Self {
        self.map(|it| it.max(i16x8::ZERO))
    }

    /// The row with `mark`'s half first. Doing this twice undoes it.
    #[inline(always)]
    fn as_seen_by(self, mark: Mark) -> Self {
        let [a, b, c, d] = self.0;
        Self(if mark == Mark::X { [a, b, c, d] } else { [c, d, a, b] })
    }

    /// The dot product, in points.
    #[inline(always)]
    fn weighed_by(self, weights: Self) -> i32 {
        let [a, b, c, d] = self.zip(weights, i16x8::dot);
        (a + b + c + d).reduce_add() >> (2 * u32::from(FRACTION) - POINTS_PER_LOGIT.ilog2())
    }
}

/// What the player to move looks for in a cell's features.
pub struct Taste(Row);

pub struct Network {
    rows: Vec<Row>,
    /// What a sight adds to its cell's features, before they are rectified.
    sights: Vec<Row>,
    /// The appeal of each offset from the last move, and from the move before it.
    closeness: [[i16; 256]; 2],
}

impl Network {
    pub fn new(sights: &Sights) -> Self {
        let weights = WEIGHTS.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
        let weights = Vec::from_iter(weights);
        let weights: &[[i16; WIDTH]] = &weights.as_chunks().0[..rows::COUNT];
        let rows = Vec::from_iter(weights.iter().map(|&row| Row(cast(row))));
        let seen = |sight, mark| rows[view(sights.rays(sight, mark))].as_seen_by(mark);
        let sights = Sights::table(|sight| seen(sight, Mark::X).plus(seen(sight, Mark::O)));
        let closeness = [0, 1].map(|age| {
            let weight = |offset| weights[rows::DISTANCES + age][distance(offset as u8)];
            std::array::from_fn(|offset| weight(offset) * (POINTS_PER_LOGIT >> FRACTION) as i16)
        });
        Self { rows, sights, closeness }
    }

    /// The opinion of the empty board, to which each move adds the changes in the features.
    pub fn first_opinion(&self) -> Row {
        let [own, _] = cast::<_, [[i16x8; 2]; 2]>(self.rows[rows::FIRST_OPINION].0);
        Row(cast([own, own])).map(|it| it << POOLING)
    }

    #[inline(always)]
    pub fn of_sight(&self, sight: Sight) -> Row {
        self.sights[..Sight::COUNT][sight.index()]
    }

    /// A cell's features, before they are rectified.
    #[inline(always)]
    pub fn of_cell(&self, &[a, b, c, d]: &[Sight; 4]) -> Row {
        self.of_sight(a).plus(self.of_sight(b)).plus(self.of_sight(c)).plus(self.of_sight(d))
    }

    /// How the `mover` stands, without looking ahead.
    pub fn estimate(&self, opinion: Row, mover: Mark) -> Points {
        let [a, b] = self.layer(rows::JUDGES, opinion, mover);
        let judges = Row([a, b, i16x8::ZERO, i16x8::ZERO]).rectified();
        judges.weighed_by(self.rows[rows::ESTIMATE]).clamp(-MOST, MOST) as Points
    }

    pub fn taste(&self, opinion: Row, mover: Mark) -> Taste {
        let half = |side: usize| self.layer(rows::TASTES[side], opinion, mover);
        Taste(Row(cast([half(0), half(1)])).as_seen_by(mover))
    }

    /// The logarithm of how likely a move is to be the best, in points. It is made in a cell that
    /// has these `sights`, at these `offsets` from the last two moves.
    #[inline(always)]
    pub fn appeal(&self, taste: &Taste, sights: &[Sight; 4], offsets: [u8; 2]) -> i32 {
        let closeness = |age: usize| i32::from(self.closeness[age][usize::from(offsets[age])]);
        self.of_cell(sights).rectified().weighed_by(taste.0) + closeness(0) + closeness(1)
    }

    /// The outputs of the layer whose rows begin at `first`.
    #[inline(always)]
    fn layer(&self, first: usize, opinion: Row, mover: Mark) -> [i16x8; 2] {
        const CEILING: i16x8 = i16x8::from_array([STRONGEST_OPINION << FRACTION; 8]);
        let inputs = opinion.as_seen_by(mover).map(|it| (it >> POOLING).min(CEILING)).rectified();
        let products = |row: &Row, two: i32| {
            let two = cast(i32x4::splat(two));
            row.zip(Row([two; 4]), i16x8::dot)
        };
        let rows = &self.rows[first..][..rows::IN_A_LAYER];
        let [mut a, mut b, mut c, mut d] = products(&rows[WIDTH / 2], cast([1_i16 << FRACTION, 0]));
        for (row, &two) in rows.iter().zip(&cast::<_, [i32; WIDTH / 2]>(inputs.0)) {
            let [e, f, g, h] = products(row, two);
            (a, b, c, d) = (a + e, b + f, c + g, d + h);
        }
        let narrowed = |low: i32x4, high: i32x4| {
            i16x8::from_i32x8_saturate(cast::<_, i32x8>([low >> FRACTION, high >> FRACTION]))
        };
        [narrowed(a, b), narrowed(c, d)]
    }
}
