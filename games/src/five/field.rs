//! A position as the search sees it: for each empty cell, what either player would make there.
//!
//! A move affects only the empty cells that can see it along a line, so playing one updates just
//! those cells and the network's opinion.

use std::sync::LazyLock;

use super::network::{Network, Row, Taste};
use super::rays::REACH;
use super::rules::{DIRECTIONS, Five, along};
use super::runs::Run;
use super::sights::{Sight, Sights};
use super::spots::{Neighbour, Spot, Spots};
use super::threats::{Threat, Threats};
use crate::points::{Points, stir};
use crate::{Cell, Mark, Rules};

const CENTRE: Spot = Spot::of(Cell::new(7, 7));

static TABLES: LazyLock<Tables> = LazyLock::new(Tables::new);
static EMPTY: LazyLock<Field> = LazyLock::new(|| Field::empty(&TABLES));

struct Tables {
    sights: Sights,
    network: Network,
    /// For each sight, the tally of X's run in the low half and of O's in the high half, so that
    /// one addition serves both.
    tallies: Vec<u32>,
    threats: [Threat; Threat::TALLIES],
    /// For each spot, the nearby spots that become candidate moves once it has a mark.
    around: Vec<Spots>,
}

impl Tables {
    fn new() -> Self {
        let around = |spot| {
            let from = Spot(spot).cell();
            let square = (-3..=3).flat_map(|down| (-3..=3).map(move |across| (down, across)));
            let is_near = |&(down, across): &(i8, i8)| {
                matches!([down.abs(), across.abs()], [0..3, 0..3] | [0 | 3, 0 | 3])
            };
            square.filter(is_near).filter_map(|step| along(from, step, 1)).map(Spot::of).collect()
        };
        let sights = Sights::new();
        let tally = |sight, mark| u32::from(Threat::tally(sights.run(sight, mark)));
        Self {
            network: Network::new(&sights),
            tallies: Sights::table(|sight| tally(sight, Mark::X) | tally(sight, Mark::O) << 16),
            threats: std::array::from_fn(Threat::of),
            around: (0..=u8::MAX).map(around).collect(),
            sights,
        }
    }
}

#[derive(Clone)]
pub struct Field {
    /// Each cell's sight in each direction. Occupied cells are no longer updated.
    pub sights: [[Sight; 4]; 256],
    /// X's threats and O's, and the kinds that each of them has.
    threats: [Threats; 2],
    kinds: [Threat; 2],
    opinion: Row,
    free: Spots,
    near: Spots,
    /// The last move and the move before it, or the centre for a move before the search began.
    recent: [Spot; 2],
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
        let sight = |cell, direction| {
            let steps =
                |way| (1..=REACH as i8).map_while(move |it| along(cell, direction, way * it));
            Sight::empty([-1, 1].map(|way| steps(way).count() as u8))
        };
        Self {
            sights: std::array::from_fn(|it| DIRECTIONS.map(|to| sight(Spot(it as u8).cell(), to))),
            threats: Default::default(),
            kinds: Default::default(),
            opinion: tables.network.first_opinion(),
            free: Five::SHAPE.cells().map(Spot::of).collect(),
            near: Spots::from_iter([CENTRE]),
            recent: [CENTRE; 2],
            // Start from 1, because the hash 0 marks an empty slot in the transposition table.
            hash: 1,
            played: 0,
            mover: Mark::X,
            tables,
        }
    }

    /// Plays the mover's mark at `spot`, which must be free.
    pub fn play(&mut self, spot: Spot) {
        self.place::<true>(spot);
    }

    /// A quicker [`Self::play`], after which [`Self::estimate`] and [`Self::taste`] mean nothing.
    pub fn play_for_threats(&mut self, spot: Spot) {
        self.place::<false>(spot);
    }

    fn place<const ESTIMATES: bool>(&mut self, spot: Spot) {
        let (Tables { sights, network, tallies, threats, around }, mover) =
            (self.tables, self.mover);
        let tally = |sight: Sight| tallies[..Sight::COUNT][sight.index()];
        let own @ [a, b, c, d] = self.sights[spot.index()];
        let gaps = [sights.gaps(a), sights.gaps(b), sights.gaps(c), sights.gaps(d)];
        let mut opinion = self.opinion.minus(network.of_cell(&own).rectified());
        for neighbour in Neighbour::each_of(u32::from_le_bytes(gaps)) {
            let (other, direction) = (neighbour.of(spot), neighbour.direction());
            let seen = &mut self.sights[other.index()];
            let [was, a, b, c] =
                [seen[direction], seen[direction ^ 1], seen[direction ^ 2], seen[direction ^ 3]];
            let is = sights.after(was, neighbour, mover);
            seen[direction] = is;
            if ESTIMATES {
                let rest = network.of_sight(a).plus(network.of_sight(b)).plus(network.of_sight(c));
                opinion = opinion.plus(rest.plus(network.of_sight(is)).rectified());
                opinion = opinion.minus(rest.plus(network.of_sight(was)).rectified());
            }
            let sum = (tally(is) + tally(a) + tally(b) + tally(c)) as usize;
            self.threats[0].set(other, threats[sum % Threat::TALLIES]);
            self.threats[1].set(other, threats[(sum >> 16) % Threat::TALLIES]);
        }
        if ESTIMATES {
            self.opinion = opinion;
        }
        self.threats[0].set(spot, Threat::NONE);
        self.threats[1].set(spot, Threat::NONE);
        self.recent = [spot, self.recent[0]];
        self.free.toggle(spot);
        self.near = self.near.or(around[spot.index()]);
        self.hash ^= stir(stir(!0, spot.0.into()), mover as u64);
        self.played += 1;
        self.mover = mover.other();
        self.kinds = [self.threats[0].kinds(), self.threats[1].kinds()];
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

    /// What `mark` would make in each direction at `spot`, which must be free.
    pub fn runs(&self, spot: Spot, mark: Mark) -> [Run; 4] {
        self.sights[spot.index()].map(|sight| self.tables.sights.run(sight, mark))
    }

    #[inline(always)]
    pub fn can_make(&self, threat: Threat, mark: Mark) -> bool {
        self.kinds[mark as usize].includes_any(threat)
    }

    #[inline(always)]
    pub fn would_make(&self, threat: Threat, mark: Mark, spot: Spot) -> bool {
        self.threats[mark as usize].at(spot).includes_any(threat)
    }

    /// The cells where `mark` would make `threat`.
    #[inline(always)]
    pub fn cells_for(&self, threat: Threat, mark: Mark) -> Spots {
        let threats = &self.threats[mark as usize];
        if self.can_make(threat, mark) { threats.cells_for(threat) } else { Spots::default() }
    }

    /// The cells that stop all of the opponent's unstoppable fours, or `None` if the opponent
    /// threatens none. If no cell stops them all, returns cells that stop some. A defence must be
    /// in the threatened cell itself, or in another cell of the fours that it would make.
    pub fn defences(&self) -> Option<Spots> {
        let (sights, attacker) = (&self.tables.sights, self.mover.other());
        let is_four = |sight| sights.run(sight, attacker) >= Run::Four;
        let against = |spot: Spot| {
            let gaps = |sight| if is_four(sight) { sights.gaps(sight) } else { 0 };
            let others =
                Neighbour::each_of(u32::from_le_bytes(self.sights[spot.index()].map(gaps)));
            let others =
                others.filter(|it| is_four(self.sights[it.of(spot).index()][it.direction()]));
            others.map(|it| it.of(spot)).chain([spot]).collect()
        };
        let both =
            |one: Spots, other| Some(one.and(other)).filter(|it| !it.is_empty()).unwrap_or(one);
        self.cells_for(Threat::UNSTOPPABLE, attacker).map(against).reduce(both)
    }

    /// How the player to move stands, without looking ahead.
    pub fn estimate(&self) -> Points {
        self.tables.network.estimate(self.opinion, self.mover)
    }

    pub fn taste(&self) -> Taste {
        self.tables.network.taste(self.opinion, self.mover)
    }

    /// How likely a move at `spot` is to be the best, given this position's `taste`.
    #[inline(always)]
    pub fn appeal(&self, taste: &Taste, spot: Spot) -> i32 {
        self.tables.network.appeal(taste, &self.sights[spot.index()], self.offsets(spot))
    }

    /// How far `spot` is from the last move, and from the move before it.
    #[inline(always)]
    pub const fn offsets(&self, spot: Spot) -> [u8; 2] {
        [spot.0.wrapping_sub(self.recent[0].0), spot.0.wrapping_sub(self.recent[1].0)]
    }

    /// `spots`, with the most appealing first.
    pub fn by_appeal(&self, spots: Spots) -> Vec<Spot> {
        let (mut spots, taste) = (Vec::from_iter(spots), self.taste());
        spots.sort_by_cached_key(|&spot| -self.appeal(&taste, spot));
        spots
    }
}
