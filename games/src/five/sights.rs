//! All that matters to either player along one line through an empty cell.

use std::array::from_fn;

use super::rays::{REACH, Ray};
use super::runs::Run;
use super::spots::Neighbour;
use crate::Mark;

/// X's ray and O's ray on one side of a cell. A mark in one ends the other, so only 57 pairs occur.
type Side = [Ray; 2];

const SIDE_BITS: usize = 6;
const SIDES: usize = 1 << SIDE_BITS;

/// The numbers of the two sides of a cell, with the side behind it in the low bits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sight(u16);

impl Sight {
    pub const COUNT: usize = SIDES * SIDES;

    /// The sight on an empty board, with that many cells behind and ahead.
    pub fn empty([behind, ahead]: [u8; 2]) -> Self {
        Self(u16::from(behind) | u16::from(ahead) << SIDE_BITS)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    /// The number of the side behind, for 0, or of the side ahead, for 1.
    #[inline(always)]
    const fn side(self, way: usize) -> usize {
        (self.0 as usize >> (way * SIDE_BITS)) % SIDES
    }
}

/// What each [`Sight`] means, and how it changes.
pub struct Sights {
    sides: [Side; SIDES],
    /// For each side, a bit for each empty cell that is in either ray.
    gaps: [u8; SIDES],
    /// By the mark, its place and the side: the bits of the side's number that the mark flips.
    flips: [[[u8; SIDES]; REACH as usize]; 2],
    runs: [[Run; Ray::COUNT]; Ray::COUNT],
}

impl Sights {
    pub fn new() -> Self {
        let gaps = |[of_x, of_o]: Side| of_x.gaps().chain(of_o.gaps());
        // An empty side is numbered by its length, and the others in the order of their discovery.
        let mut sides = Vec::from_iter((0..=REACH).map(|length| [Ray::empty(length); 2]));
        let mut flips = [[[0; SIDES]; REACH as usize]; 2];
        for number in 0..SIDES {
            let Some(&side @ [of_x, of_o]) = sides.get(number) else { break };
            for gap in gaps(side) {
                let marked =
                    [[of_x.marked(gap), of_o.blocked(gap)], [of_x.blocked(gap), of_o.marked(gap)]];
                for (flips, next) in flips.iter_mut().zip(marked) {
                    let next = sides.iter().position(|&it| it == next).unwrap_or_else(|| {
                        sides.push(next);
                        sides.len() - 1
                    });
                    flips[usize::from(gap)][number] = (number ^ next) as u8;
                }
            }
        }
        let sides = from_fn(|number| *sides.get(number).unwrap_or(&sides[0]));
        let gaps = sides.map(|side| gaps(side).fold(0, |set, gap| set | 1 << gap));
        Self { sides, gaps, flips, runs: Run::table() }
    }

    /// A table of what `meaning` makes of each sight, by [`Sight::index`].
    pub fn table<T>(meaning: impl Fn(Sight) -> T) -> Vec<T> {
        (0..Sight::COUNT as u16).map(Sight).map(meaning).collect()
    }

    pub const fn rays(&self, sight: Sight, mark: Mark) -> [Ray; 2] {
        [self.sides[sight.side(0)][mark as usize], self.sides[sight.side(1)][mark as usize]]
    }

    #[inline(always)]
    pub const fn run(&self, sight: Sight, mark: Mark) -> Run {
        let [behind, ahead] = self.rays(sight, mark);
        self.runs[behind.index()][ahead.index()]
    }

    /// A bit for each empty neighbour in this line that the cell can see. Those are also the
    /// neighbours that can see the cell.
    #[inline(always)]
    pub const fn gaps(&self, sight: Sight) -> u8 {
        self.gaps[sight.side(0)] | self.gaps[sight.side(1)] << REACH
    }

    /// What the `sight` of a cell's `neighbour` becomes when the cell gets a `mark`.
    #[inline(always)]
    pub const fn after(&self, sight: Sight, neighbour: Neighbour, mark: Mark) -> Sight {
        let (place, reach) = (neighbour.place_in_line(), REACH as usize);
        let way_back = 1 - place / reach;
        let flips = self.flips[mark as usize][place % reach][sight.side(way_back)];
        Sight(sight.0 ^ (flips as u16) << (way_back * SIDE_BITS))
    }
}
