//! Wins, ties and losses over all matches.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::{Name, Player, Seat, Series};
use crate::computer::Level;
use crate::game::Shape;

/// A person in the records. Letter case doesn't tell two apart, and someone with no name is known
/// by their seat, which is the same in every language.
#[derive(Clone, Debug)]
pub struct Who {
    name: Name,
    identity: Identity,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Identity {
    Named(String),
    Unnamed(Seat),
}

impl Who {
    pub fn new(name: Name, seat: Seat) -> Self {
        let named = !name.as_str().is_empty();
        let identity =
            if named { Identity::Named(name.caseless()) } else { Identity::Unnamed(seat) };
        Self { name, identity }
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The seat that stands in for a name, if there is no name.
    pub fn seat(&self) -> Option<Seat> {
        match self.identity {
            Identity::Named(_) => None,
            Identity::Unnamed(seat) => Some(seat),
        }
    }
}

impl From<Player<'_>> for Who {
    fn from(player: Player<'_>) -> Self {
        Self::new(player.name.clone(), player.seat)
    }
}

impl Ord for Who {
    fn cmp(&self, other: &Self) -> Ordering {
        self.identity.cmp(&other.identity)
    }
}

impl PartialOrd for Who {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Who {
    fn eq(&self, other: &Self) -> bool {
        self.identity == other.identity
    }
}

impl Eq for Who {}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    Computer(Level),
    Person(Who),
}

/// The rounds of one person that are counted together.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pairing {
    pub opponent: Opponent,
    pub shape: Shape,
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
pub struct Records(BTreeMap<Who, BTreeMap<Pairing, Tally>>);

impl Records {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each person, by name, with their tallies.
    pub fn iter(&self) -> impl Iterator<Item = (&Who, &BTreeMap<Pairing, Tally>)> {
        self.0.iter()
    }

    /// The highest level that `who` has beaten with no hint and no undo.
    pub fn highest_beaten(&self, who: &Who) -> Option<Level> {
        let beaten = |(pairing, tally): (&Pairing, &Tally)| match pairing.opponent {
            Opponent::Computer(level) if tally.wins > 0 && !pairing.assisted => Some(level),
            _ => None,
        };
        self.0.get(who)?.iter().filter_map(beaten).max()
    }

    pub fn add(&mut self, who: Who, pairing: Pairing, more: Tally) {
        let tally = self.0.entry(who).or_default().entry(pairing).or_default();
        tally.wins = tally.wins.saturating_add(more.wins);
        tally.ties = tally.ties.saturating_add(more.ties);
        tally.losses = tally.losses.saturating_add(more.losses);
    }

    /// Counts the finished round of `series` for each human in it.
    pub(super) fn add_round(&mut self, series: &Series) {
        let players = Seat::BOTH.map(|seat| series.lineup.player(seat));
        for player in players.into_iter().filter(|player| player.computer.is_none()) {
            let other = series.lineup.player(player.seat.other());
            let opponent =
                other.computer.map_or_else(|| Opponent::Person(other.into()), Opponent::Computer);
            let tally = match series.winner() {
                Some(winner) if winner == player => Tally { wins: 1, ..Tally::default() },
                Some(_) => Tally { losses: 1, ..Tally::default() },
                None => Tally { ties: 1, ..Tally::default() },
            };
            self.add(
                player.into(),
                Pairing { opponent, shape: series.shape(), assisted: series.assisted },
                tally,
            );
        }
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }
}
