//! A summary of one person's history: tallies, past rounds and what they have learnt.

use std::collections::BTreeMap;
use std::iter::Sum;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::{Challenge, Climb, Friend, Id, Learner, Lineup, Name, Opponent, Seat, Terms, Who};
use crate::games::{Cell, Game, Mark, Round, Value};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, strum::VariantArray, PartialOrd, Ord,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Face {
    Fox,
    Bunny,
    Bear,
    Frog,
    Cat,
    Owl,
    Pig,
    Panda,
}

impl Face {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The face of a remote friend who plays by link.
    pub const AWAY: Self = Self::Panda;

    /// The order in which faces go to new players in `seat`. The first is the guest's face. The two
    /// seats use opposite orders, so that opponents look different.
    pub fn in_turn(seat: Seat) -> Vec<Self> {
        let mut faces = Self::ALL.to_vec();
        faces[1..].rotate_left(1);
        if seat == Seat::Second {
            faces.reverse();
        }
        faces
    }

    /// The first face that is not in `worn`. Once all are in use, faces repeat.
    pub fn for_newcomer(seat: Seat, worn: &[Self]) -> Self {
        let faces = Self::in_turn(seat);
        let free = faces.iter().copied().find(|face| !worn.contains(face));
        free.unwrap_or(faces[worn.len() % faces.len()])
    }
}

/// Whom a past round or a tally was against.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rival {
    Computer(Challenge),
    Person(Who),
    /// A friend who played by link, and is not one of this device's players.
    Friend(Friend),
    /// Somebody who has been removed.
    Former,
}

impl Rival {
    /// Whether the rival is a local player, whose own history has the same rounds.
    pub(super) fn is_a_player(&self) -> bool {
        matches!(self, Self::Person(_))
    }
}

/// The key that a person's rounds are tallied by.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Matchup {
    pub opponent: Rival,
    pub game: Game,
    /// Whether the rounds had a hint or an undo.
    pub assisted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub ties: u32,
    pub losses: u32,
}

impl Tally {
    pub fn add(&mut self, more: Self) {
        *self = self.combined(more, u32::saturating_add);
    }

    /// Subtracts `other`. No count goes below zero.
    pub fn less(self, other: Self) -> Self {
        self.combined(other, u32::saturating_sub)
    }

    /// The larger of each count.
    pub(super) fn larger(self, other: Self) -> Self {
        self.combined(other, u32::max)
    }

    pub fn rounds(self) -> u64 {
        [self.wins, self.ties, self.losses].map(u64::from).iter().sum()
    }

    fn combined(self, other: Self, by: fn(u32, u32) -> u32) -> Self {
        Self {
            wins: by(self.wins, other.wins),
            ties: by(self.ties, other.ties),
            losses: by(self.losses, other.losses),
        }
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, more| sum.combined(more, u32::saturating_add))
    }
}

/// Days since the first of January 1970, in local time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u16);

impl Day {
    /// Returns `None` for a date before 1970 or after 2149.
    pub fn of(date: NaiveDate) -> Option<Self> {
        date.to_epoch_days().try_into().ok().map(Self)
    }

    pub fn date(self) -> NaiveDate {
        NaiveDate::from_epoch_days(self.0.into()).unwrap_or_default()
    }
}

/// A finished round, from the point of view of one of its players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastRound {
    pub opponent: Rival,
    /// That player's mark.
    pub mark: Mark,
    pub day: Day,
    pub round: Round,
    /// The mark of the player who resigned, if one did.
    pub resigned: Option<Mark>,
}

/// The winner's mark, or `None` for a tie or a round in play. `resigned` is the mark of the player
/// who has resigned the round, if one has.
pub fn winner_of(round: &Round, resigned: Option<Mark>) -> Option<Mark> {
    resigned.map(Mark::other).or_else(|| round.position().ending()?.winner())
}

impl PastRound {
    /// Rebuilds a finished round from `moves`, or returns `None` if they don't finish one. Early
    /// ties are not saved, so this tries with them off and then on.
    pub fn replay(game: Game, moves: &[Cell]) -> Option<Round> {
        let mut rounds = [false, true].into_iter().flat_map(|early| Round::of(game, early, moves));
        rounds.find(|round| round.position().ending().is_some())
    }

    /// A round that was resigned: it has a move, but has not reached an ending.
    pub fn replay_resigned(game: Game, moves: &[Cell]) -> Option<Round> {
        let round = Round::of(game, true, moves).ok();
        round.filter(|round| !moves.is_empty() && round.position().ending().is_none())
    }

    pub fn outcome(&self) -> Value {
        match winner_of(&self.round, self.resigned) {
            Some(winner) if winner == self.mark => Value::Win,
            Some(_) => Value::Loss,
            None => Value::Draw,
        }
    }

    /// The lineup of this round from `owner`'s history. A guest is identified by seat, so the seats
    /// are swapped if that is needed to keep a guest in theirs.
    pub fn lineup(&self, owner: &Who) -> Lineup {
        let opponent = match self.opponent.clone() {
            Rival::Computer(level) => Opponent::Computer { level, name: Name::default() },
            Rival::Person(other) => Opponent::Here(other.name().clone()),
            Rival::Friend(friend) => Opponent::Away(friend),
            Rival::Former => Opponent::Here(Name::default()),
        };
        let terms = Terms { first_mark: self.mark, ..Terms::default() };
        let mut lineup = Lineup { first_name: owner.name().clone(), opponent, terms };
        let has_second_seat = owner.seat() == Some(Seat::Second)
            || self.opponent == Rival::Person(Who::guest(Seat::First));
        if let (true, Opponent::Here(other)) = (has_second_seat, &mut lineup.opponent) {
            std::mem::swap(&mut lineup.first_name, other);
            lineup.terms.first_mark = self.mark.other();
        }
        lineup
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub tallies: BTreeMap<Matchup, Tally>,
    /// The record id of each past round and the mark that this person played, oldest first.
    pub(super) rounds: Vec<(Id, Mark)>,
    pub climbs: BTreeMap<Game, Climb>,
    pub learner: Learner,
}

impl Profile {
    pub(super) const EMPTY: Self = Self {
        tallies: BTreeMap::new(),
        rounds: Vec::new(),
        climbs: BTreeMap::new(),
        learner: Learner::NEW,
    };

    /// Whether the person has any results or learning, which a rename would carry over.
    pub fn has_records(&self) -> bool {
        !self.tallies.is_empty() || self.learner != Learner::NEW
    }

    pub fn total(&self) -> Tally {
        self.tallies.values().copied().sum()
    }

    /// The tally against each other person, over all games.
    pub fn rivals(&self) -> BTreeMap<&Rival, Tally> {
        let mut rivals = BTreeMap::<_, Tally>::new();
        for (Matchup { opponent, .. }, &tally) in &self.tallies {
            if !matches!(opponent, Rival::Computer(_)) {
                rivals.entry(opponent).or_default().add(tally);
            }
        }
        rivals
    }

    /// How many past rounds can be replayed. The tallies may count more, because older saves kept
    /// the moves of only recent rounds.
    pub fn past_rounds(&self) -> usize {
        self.rounds.len()
    }

    pub(super) fn tally(&self, matchup: &Matchup) -> Tally {
        self.tallies.get(matchup).copied().unwrap_or_default()
    }

    pub(super) fn count(&mut self, matchup: Matchup, more: Tally) {
        if more != Tally::default() {
            self.tallies.entry(matchup).or_default().add(more);
        }
    }
}
