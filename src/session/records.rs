//! All that is kept by name: wins, ties and losses over all matches, and what has been learnt.

use std::collections::BTreeMap;

use super::{Learner, Seat, Series, Who};
use crate::games::{Game, Level};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    Computer(Level),
    Person(Who),
}

/// The rounds of one person that are counted together.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Matchup {
    pub opponent: Opponent,
    pub game: Game,
    /// Whether they had a hint or an undo.
    pub assisted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub ties: u32,
    pub losses: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecordBook {
    tallies: BTreeMap<Who, BTreeMap<Matchup, Tally>>,
    learners: BTreeMap<Who, Learner>,
}

impl RecordBook {
    pub fn is_empty(&self) -> bool {
        self.tallies.is_empty() && self.learners.is_empty()
    }

    /// Everyone who has begun to learn.
    pub fn learners(&self) -> &BTreeMap<Who, Learner> {
        &self.learners
    }

    pub fn learner(&self, who: &Who) -> &Learner {
        self.learners.get(who).unwrap_or(Learner::NEW)
    }

    pub fn learner_mut(&mut self, who: Who) -> &mut Learner {
        self.learners.entry(who).or_default()
    }

    /// Each person, by name, with their tallies.
    pub fn iter(&self) -> impl Iterator<Item = (&Who, &BTreeMap<Matchup, Tally>)> {
        self.tallies.iter()
    }

    pub(super) fn matchups(&self, who: &Who) -> impl Iterator<Item = &Matchup> {
        self.tallies.get(who).into_iter().flat_map(BTreeMap::keys)
    }

    pub(super) fn tally(&self, who: &Who, matchup: &Matchup) -> Tally {
        self.tallies.get(who).and_then(|tallies| tallies.get(matchup)).copied().unwrap_or_default()
    }

    pub fn add(&mut self, who: Who, matchup: Matchup, more: Tally) {
        if more == Tally::default() {
            return;
        }
        let tally = self.tallies.entry(who).or_default().entry(matchup).or_default();
        tally.wins = tally.wins.saturating_add(more.wins);
        tally.ties = tally.ties.saturating_add(more.ties);
        tally.losses = tally.losses.saturating_add(more.losses);
    }

    pub fn add_tallies_of(&mut self, more: &Self) {
        for (who, matchup, tally) in more.each_tally() {
            self.add(who.clone(), matchup.clone(), tally);
        }
    }

    /// The wins, ties and losses that these records have and `other` lacks.
    pub fn tallies_beyond(&self, other: &Self) -> Self {
        let mut surplus = Self::default();
        for (who, matchup, ours) in self.each_tally() {
            let theirs = other.tally(who, matchup);
            if ours != theirs {
                let more = Tally {
                    wins: ours.wins.saturating_sub(theirs.wins),
                    ties: ours.ties.saturating_sub(theirs.ties),
                    losses: ours.losses.saturating_sub(theirs.losses),
                };
                surplus.add(who.clone(), matchup.clone(), more);
            }
        }
        surplus
    }

    fn each_tally(&self) -> impl Iterator<Item = (&Who, &Matchup, Tally)> {
        self.iter().flat_map(|(who, tallies)| {
            tallies.iter().map(move |(matchup, &tally)| (who, matchup, tally))
        })
    }

    /// Counts the finished round of `series` for each human in it, unless both are one person.
    pub(super) fn add_round(&mut self, series: &Series) {
        let players = Seat::BOTH.map(|seat| series.lineup.player(seat));
        for player in players.into_iter().filter(|player| player.computer.is_none()) {
            let other = series.lineup.player(player.seat.other());
            let opponent =
                other.computer.map_or_else(|| Opponent::Person(other.into()), Opponent::Computer);
            if opponent == Opponent::Person(player.into()) {
                return;
            }
            let tally = match series.winner() {
                Some(winner) if winner == player => Tally { wins: 1, ..Tally::default() },
                Some(_) => Tally { losses: 1, ..Tally::default() },
                None => Tally { ties: 1, ..Tally::default() },
            };
            self.add(
                player.into(),
                Matchup { opponent, game: series.game(), assisted: series.assisted },
                tally,
            );
        }
    }
}
