//! What an empty cell is worth, from the four runs that cross in it.
//!
//! Each pair of those runs has weights, and a cell is worth the sum over its six pairs.

use std::collections::BTreeMap;

use super::network::{Network, Sums};
use super::runs::{Run, Threat};
use super::spots::Spot;

const RUNS: usize = Run::ALL.len();
const CROSSINGS: usize = RUNS.pow(4);
pub const PAIRS: usize = pair(0, RUNS);
pub const GRADES: usize = pair(0, 6);
pub const DISTANCES: usize = pair(0, 9);

/// A cell's four runs for one player, packed as the digits of a number in base `RUNS`.
pub type Crossing = u16;

/// The place value of each direction's digit in a [`Crossing`].
pub const PLACES: [Crossing; 4] = [1, RUNS as u16, RUNS.pow(2) as u16, RUNS.pow(3) as u16];

/// The weights that order the moves. A cell's appeal is the sum of those that apply to it, and
/// grows with the logarithm of the chance that it is the best move.
#[derive(Clone, Debug)]
pub struct Appeal {
    /// By each pair of runs: those of the player to move, and then the opponent's.
    pub pairs: [[i16; PAIRS]; 2],
    /// By the cell's grade for the player to move, and its grade for the opponent.
    pub grades: [[i16; GRADES]; GRADES],
    /// By the distance from the last move, and from the move before it.
    pub distances: [[i16; DISTANCES]; 2],
}

/// All that the search needs to know of one crossing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Worth {
    /// An index into [`Worths::sums`].
    pub sums: u16,
    pub appeal: [i16; 2],
    /// A rough class of the two best runs.
    pub grade: u8,
    pub threat: Threat,
}

pub struct Worths {
    pub by_crossing: Vec<Worth>,
    /// What a cell adds to the network's sums: first if its player is to move, then if not.
    /// Crossings that have the same runs in another order share an entry.
    pub sums: Vec<[Sums; 2]>,
}

impl Worths {
    pub fn new(network: &Network, appeal: &Appeal) -> Self {
        let (mut known, mut sums) = (BTreeMap::new(), Vec::new());
        let of = |crossing| {
            let mut runs = runs_of(crossing);
            runs.sort_unstable();
            *known.entry(runs).or_insert_with(|| {
                let pairs = pairs_of(runs);
                sums.push(network.pairs.each_ref().map(|rows| {
                    pairs.iter().fold(Sums::default(), |sum, &it| sum.plus(Sums::of(&rows[it])))
                }));
                let sum = |row: &[i16; PAIRS]| {
                    pairs.iter().fold(0_i16, |sum, &pair| sum.saturating_add(row[pair]))
                };
                Worth {
                    sums: sums.len() as u16 - 1,
                    appeal: appeal.pairs.each_ref().map(sum),
                    grade: pair(class(runs[2]), class(runs[3])) as u8,
                    threat: Threat::of(runs),
                }
            })
        };
        Self { by_crossing: (0..CROSSINGS as Crossing).map(of).collect(), sums }
    }
}

const fn class(run: Run) -> usize {
    match run {
        Run::Dead | Run::One | Run::OpenOne => 0,
        Run::Two => 1,
        Run::OpenTwo | Run::WideTwo => 2,
        Run::Three => 3,
        Run::OpenThree | Run::WideThree => 4,
        Run::Four | Run::OpenFour | Run::Five => 5,
    }
}

/// Numbers the unordered pairs of numbers, so that all pairs below `n` come before `pair(0, n)`.
const fn pair(one: usize, other: usize) -> usize {
    let (less, more) = if one < other { (one, other) } else { (other, one) };
    more * (more + 1) / 2 + less
}

pub fn runs_of(crossing: Crossing) -> [Run; 4] {
    PLACES.map(|place| Run::ALL[usize::from(crossing / place) % RUNS])
}

pub fn pairs_of([a, b, c, d]: [Run; 4]) -> [usize; 6] {
    [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)].map(|(x, y)| pair(x as usize, y as usize))
}

/// An index into [`Appeal::distances`], for two spots that are `offset` apart. The offset wraps, so
/// a spot at the far edge can seem near, which costs only a little time.
pub fn distance(offset: u8) -> usize {
    let cell = Spot(offset.wrapping_add(0x88)).cell();
    pair(cell.row().abs_diff(8).into(), cell.column().abs_diff(8).into())
}
