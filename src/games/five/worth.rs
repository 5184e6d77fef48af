//! What an empty cell is worth, from the four runs that cross in it.
//!
//! Each pair of those runs has a weight, and a cell is worth the sum over its six pairs.

use super::runs::{Run, Threat};

const RUNS: usize = Run::ALL.len();
pub const CROSSINGS: usize = RUNS.pow(4);
pub const PAIRS: usize = RUNS * (RUNS + 1) / 2;

/// A cell's four runs for one player, packed as the digits of a number in base `RUNS`.
pub type Crossing = u16;

/// The place value of each direction's digit in a [`Crossing`].
pub const PLACES: [Crossing; 4] = [1, RUNS as u16, RUNS.pow(2) as u16, RUNS.pow(3) as u16];

/// The evaluation weights. Each table has a row for the player to move and a row for the opponent.
#[derive(Clone, Debug)]
pub struct Weights {
    /// For each pair of runs, what it adds to the estimate.
    pub standing: [[i16; PAIRS]; 2],
    /// For each threat, what the estimate gains if some cell would make that threat.
    pub threats: [[i16; Threat::COUNT]; 2],
    /// For each pair of runs, how much it adds to the chance that its cell is the best move.
    pub appeal: [[i16; PAIRS]; 2],
}

/// The [`Weights`] summed over the six pairs of runs in one crossing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Worth {
    pub standing: [i16; 2],
    pub appeal: [i16; 2],
    pub threat: Threat,
}

impl Worth {
    /// The worth of every crossing.
    pub fn table(weights: &Weights) -> Vec<Self> {
        let of = |crossing| {
            let runs = runs_of(crossing);
            let pairs = pairs_of(runs);
            let sum = |row: &[i16; PAIRS]| {
                pairs.iter().fold(0_i16, |sum, &pair| sum.saturating_add(row[pair]))
            };
            Self {
                standing: weights.standing.each_ref().map(sum),
                appeal: weights.appeal.each_ref().map(sum),
                threat: Threat::of(runs),
            }
        };
        (0..CROSSINGS as Crossing).map(of).collect()
    }
}

pub fn runs_of(crossing: Crossing) -> [Run; 4] {
    PLACES.map(|place| Run::ALL[usize::from(crossing / place) % RUNS])
}

pub fn pairs_of([a, b, c, d]: [Run; 4]) -> [usize; 6] {
    [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)].map(|(one, other)| {
        let (less, more) = (one.min(other) as usize, one.max(other) as usize);
        more * (more + 1) / 2 + less
    })
}
