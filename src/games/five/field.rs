//! A position as the search sees it: for each empty cell, what either player would make there.
//!
//! A move affects only the 32 cells in line with it, so playing one updates just those cells and
//! the running totals.

use std::sync::LazyLock;

use super::network::Sums;
use super::rules::{DIRECTIONS, Five, along};
use super::runs::{Run, STEPS, Sight, Threat};
use super::spots::{Spot, Spots};
use super::weights::{APPEAL, NETWORK};
use super::worth::{Crossing, PLACES, Worth, Worths, distance, runs_of};
use crate::games::points::{Points, stir};
use crate::games::{Cell, Mark, Rules};

const CENTRE: Spot = Spot::of(Cell::new(7, 7));

static TABLES: LazyLock<Tables> = LazyLock::new(Tables::new);
static EMPTY: LazyLock<Field> = LazyLock::new(|| Field::empty(&TABLES));

struct Tables {
    /// X's run and O's run, indexed by [`Sight`].
    runs: Vec<[Run; 2]>,
    worths: Worths,
    /// For each spot, the nearby spots that become candidate moves once it has a mark.
    around: Vec<Spots>,
    /// For the player to move and for the opponent, what each set of threats adds to the network's
    /// sums. A set has a bit for each threat but `Threat::None`.
    threats: [Vec<Sums>; 2],
    /// [`APPEAL`]'s distances, indexed by the offset between two spots.
    closeness: [[i16; 256]; 2],
}

impl Tables {
    fn new() -> Self {
        let around = |spot| {
            let from = Spot(spot).cell();
            let is_near = |to: &Cell| {
                let apart = [to.row().abs_diff(from.row()), to.column().abs_diff(from.column())];
                matches!(apart, [0..3, 0..3] | [0 | 3, 0 | 3])
            };
            Five::SHAPE.cells().filter(is_near).map(Spot::of).collect()
        };
        let around = (0..=u8::MAX).map(around).collect();
        let own = Run::table();
        let both = |sight: Sight| [own[usize::from(sight)], own[usize::from(sight.swap_bytes())]];
        let threats = |turn: usize, base: Sums| {
            let sum = |set: usize| {
                let rows = NETWORK.threats[turn][1..].iter().enumerate();
                let rows = rows.filter(|(bit, _)| set >> bit & 1 != 0);
                rows.fold(base, |sum, (_, row)| sum.plus(Sums::of(row)))
            };
            (0..1 << (Threat::COUNT - 1)).map(sum).collect()
        };
        let closeness = |row: &[i16; _]| std::array::from_fn(|offset| row[distance(offset as u8)]);
        Self {
            runs: (0..=Sight::MAX).map(both).collect(),
            worths: Worths::new(&NETWORK, &APPEAL),
            around,
            threats: [threats(0, Sums::of(&NETWORK.bias)), threats(1, Sums::default())],
            closeness: APPEAL.distances.each_ref().map(closeness),
        }
    }
}

#[derive(Clone)]
pub struct Field {
    /// Each cell's sight in each direction, from X's side. Occupied cells are no longer updated.
    sights: [[Sight; 4]; 256],
    crossings: [[Crossing; 2]; 256],
    /// For X and for O, the cells that would make each threat.
    threats: [[Spots; Threat::COUNT]; 2],
    /// For X and for O, what the empty cells add to the network's sums: first if that player is to
    /// move, then if not.
    sums: [[Sums; 2]; 2],
    free: Spots,
    near: Spots,
    /// The last move and the move before it, or the centre for a move before the search began.
    pub recent: [Spot; 2],
    hash: u64,
    played: u8,
    mover: Mark,
    tables: &'static Tables,
}

impl Field {
    pub fn of(position: &Five) -> Self {
        let mut field = EMPTY.clone();
        for cell in Five::SHAPE.cells() {
            if let Some(mark) = position.mark_at(cell) {
                field.mover = mark;
                field.play(Spot::of(cell));
            }
        }
        Self { mover: position.to_move(), recent: [CENTRE; 2], ..field }
    }

    fn empty(tables: &'static Tables) -> Self {
        let mut field = Self {
            sights: [[0; 4]; 256],
            crossings: [[0; 2]; 256],
            threats: Default::default(),
            sums: Default::default(),
            free: Five::SHAPE.cells().map(Spot::of).collect(),
            near: Spots::from_iter([CENTRE]),
            recent: [CENTRE; 2],
            // Start from 1, because the hash 0 marks an empty slot in the transposition table.
            hash: 1,
            played: 0,
            mover: Mark::X,
            tables,
        };
        for spot in field.free {
            let sights = DIRECTIONS.map(|direction| {
                let is_off = |&bit: &usize| along(spot.cell(), direction, STEPS[bit]).is_none();
                (0..8).filter(is_off).map(|bit| 0x101 << bit).sum::<Sight>()
            });
            let digit = |(sight, place)| tables.runs[usize::from(sight)][0] as Crossing * place;
            let crossing = sights.into_iter().zip(PLACES).map(digit).sum();
            field.sights[spot.index()] = sights;
            (0..2).for_each(|side| field.recount::<true>(spot, side, crossing));
        }
        field
    }

    /// Plays the mover's mark at `spot`, which must be free.
    pub fn play(&mut self, spot: Spot) {
        self.place::<true>(spot);
    }

    /// A quicker [`Self::play`], after which [`Self::estimate`] means nothing.
    pub fn play_for_threats(&mut self, spot: Spot) {
        self.place::<false>(spot);
    }

    fn place<const ESTIMATES: bool>(&mut self, spot: Spot) {
        let (runs, mover) = (&self.tables.runs[..1 << Sight::BITS], self.mover as usize);
        self.recount::<ESTIMATES>(spot, 0, 0);
        self.recount::<ESTIMATES>(spot, 1, 0);
        for (direction, place) in PLACES.into_iter().enumerate() {
            let [crosses, noughts] = self.sights[spot.index()][direction].to_le_bytes();
            let mut free = !(crosses | noughts);
            while free != 0 {
                let bit = free.trailing_zeros();
                free &= free - 1;
                let other = spot.seen(direction, bit);
                let was = self.sights[other.index()][direction];
                let is = was | (0x80 << (8 * mover)) >> bit;
                self.sights[other.index()][direction] = is;
                let ([x_was, o_was], [x_is, o_is]) =
                    (runs[usize::from(was)], runs[usize::from(is)]);
                let [of_x, of_o] = self.crossings[other.index()];
                let with = |crossing, was: Run, is: Run| {
                    crossing - was as Crossing * place + is as Crossing * place
                };
                if x_is != x_was {
                    self.recount::<ESTIMATES>(other, 0, with(of_x, x_was, x_is));
                }
                if o_is != o_was {
                    self.recount::<ESTIMATES>(other, 1, with(of_o, o_was, o_is));
                }
            }
        }
        self.recent = [spot, self.recent[0]];
        self.free.toggle(spot);
        self.near = self.near.or(self.tables.around[spot.index()]);
        self.hash ^= stir(stir(!0, spot.0.into()), mover as u64);
        self.played += 1;
        self.mover = self.mover.other();
    }

    /// Sets a cell's crossing for one side, and updates the sums and the threat sets to match. An
    /// occupied cell has the crossing 0, which is worth nothing.
    #[inline(always)]
    fn recount<const ESTIMATES: bool>(&mut self, spot: Spot, side: usize, crossing: Crossing) {
        let Worths { by_crossing, sums } = &self.tables.worths;
        let old = std::mem::replace(&mut self.crossings[spot.index()][side], crossing);
        let (was, is) = (&by_crossing[usize::from(old)], &by_crossing[usize::from(crossing)]);
        if ESTIMATES {
            let (lost, gained) = (&sums[usize::from(was.sums)], &sums[usize::from(is.sums)]);
            let [to_move, waiting] = &mut self.sums[side];
            *to_move = to_move.plus(gained[0]).minus(lost[0]);
            *waiting = waiting.plus(gained[1]).minus(lost[1]);
        }
        if was.threat != is.threat {
            self.threats[side][was.threat as usize].toggle(spot);
            self.threats[side][is.threat as usize].toggle(spot);
        }
    }

    #[inline(always)]
    pub fn after(&self, spot: Spot) -> Self {
        let mut next = self.clone();
        next.play(spot);
        next
    }

    /// The position that would result if the player to move could pass.
    pub fn after_a_pass(&self) -> Self {
        Self { mover: self.mover.other(), hash: !self.hash, ..self.clone() }
    }

    pub const fn mover(&self) -> Mark {
        self.mover
    }

    pub const fn played(&self) -> u8 {
        self.played
    }

    pub const fn hash(&self) -> u64 {
        self.hash
    }

    pub const fn free(&self) -> Spots {
        self.free
    }

    /// The free cells that are close to a mark. There are some until the board is full.
    pub fn near(&self) -> Spots {
        self.near.and(self.free)
    }

    pub fn runs(&self, spot: Spot, mark: Mark) -> [Run; 4] {
        runs_of(self.crossings[spot.index()][mark as usize])
    }

    #[inline(always)]
    pub fn threat(&self, spot: Spot, mark: Mark) -> Threat {
        self.worth(spot, mark).threat
    }

    /// The cells where `mark` would make exactly `threat`, which must not be `Threat::None`.
    #[inline(always)]
    pub fn cells_for(&self, threat: Threat, mark: Mark) -> Spots {
        self.threats[mark as usize][threat as usize]
    }

    /// The cells where `mark` would make a four of any kind.
    pub fn fours(&self, mark: Mark) -> Spots {
        let [.., bare, four, with_three, unstoppable, _] = self.threats[mark as usize];
        bare.or(four).or(with_three).or(unstoppable)
    }

    /// The cells that stop all of the opponent's unstoppable fours, or `None` if the opponent
    /// threatens none. If no cell stops them all, returns cells that stop some. A defence must be
    /// in the threatened cell itself, or in another cell of the fours that it would make.
    pub fn defences(&self) -> Option<Spots> {
        let attacker = self.mover.other();
        let against = |spot: Spot| {
            let mut defences = Spots::from_iter([spot]);
            for direction in 0..4 {
                let is_four = |spot: Spot| {
                    let sight = self.sights[spot.index()][direction];
                    self.tables.runs[usize::from(sight)][attacker as usize] >= Run::Four
                };
                if is_four(spot) {
                    let [crosses, noughts] = self.sights[spot.index()][direction].to_le_bytes();
                    let free = (0..8).filter(|bit| (crosses | noughts) >> bit & 1 == 0);
                    let others = free.map(|bit| spot.seen(direction, bit));
                    others.filter(|&it| is_four(it)).for_each(|other| defences.toggle(other));
                }
            }
            defences
        };
        let both =
            |one: Spots, other| Some(one.and(other)).filter(|it| !it.is_empty()).unwrap_or(one);
        self.cells_for(Threat::Unstoppable, attacker).map(against).reduce(both)
    }

    /// How likely a move at `spot` is to be the best, on no fixed scale.
    #[inline(always)]
    pub fn appeal(&self, spot: Spot) -> i32 {
        let (own, other) = (self.worth(spot, self.mover), self.worth(spot, self.mover.other()));
        let closeness = |age: usize| {
            self.tables.closeness[age][usize::from(spot.0.wrapping_sub(self.recent[age].0))]
        };
        let grades = APPEAL.grades[usize::from(own.grade)][usize::from(other.grade)];
        i32::from(own.appeal[0])
            + i32::from(other.appeal[1])
            + i32::from(grades)
            + i32::from(closeness(0) + closeness(1))
    }

    /// How the player to move stands, without looking ahead.
    pub fn estimate(&self) -> Points {
        let of = |mark: Mark, turn: usize| {
            let threats = self.threats[mark as usize][1..].iter();
            let set = threats.rfold(0, |set, cells| set << 1 | usize::from(!cells.is_empty()));
            self.sums[mark as usize][turn].plus(self.tables.threats[turn][set])
        };
        of(self.mover, 0).plus(of(self.mover.other(), 1)).estimate(&NETWORK.output)
    }

    #[inline(always)]
    pub fn worth(&self, spot: Spot, mark: Mark) -> &Worth {
        &self.tables.worths.by_crossing[usize::from(self.crossings[spot.index()][mark as usize])]
    }
}
