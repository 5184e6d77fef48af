//! Saved matches that can be continued. A pair of players has one for each game.

use std::collections::BTreeMap;

use super::{
    Body, Friend, Id, Lineup, Name, Opponent, Record, Records, SavedMatch, Seat, Series, Side,
    Terms, Who,
};
use crate::games::Game;

/// A match's record, replayed and with its players' names filled in.
#[derive(Clone, Debug)]
pub struct OpenedMatch {
    key: Key,
    at: u64,
    series: Series,
}

/// Identifies a match by its players, regardless of seats, and its game. The list under Continue is
/// sorted by this key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    pair: Pair,
    game: Game,
}

/// The players of a match. Each person is given as an index into `People::groups`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Pair {
    /// The computer counts as the same opponent at every level.
    AgainstComputer(usize),
    TwoPlayers(usize, usize),
    /// Each round by link is a match of its own.
    ByLink(usize, u32),
}

impl Pair {
    fn of(lineup: &Lineup, first: usize, second: Option<usize>) -> Option<Self> {
        Some(match &lineup.opponent {
            Opponent::Computer { .. } => Self::AgainstComputer(first),
            Opponent::Here(_) => Self::TwoPlayers(first.min(second?), first.max(second?)),
            Opponent::Away(friend) => Self::ByLink(first, friend.round),
        })
    }
}

impl Records {
    /// Every match that is under way, in an order that playing doesn't change.
    pub fn matches(&self) -> impl Iterator<Item = &Series> {
        self.latest_matches(|_| true).filter(|series| series.is_under_way())
    }

    /// The match between the players of `lineup` in `game`, whether or not it is under way.
    pub fn match_of(&self, lineup: &Lineup, game: Game) -> Option<&Series> {
        let place = |seat| self.people.place_named(&lineup.player(seat).into());
        let wanted =
            Key { pair: Pair::of(lineup, place(Seat::First)?, place(Seat::Second))?, game };
        self.latest_matches(|key| key == wanted).next()
    }

    pub fn match_with_id(&self, id: Id) -> Option<&Series> {
        Some(&self.matches.get(&id)?.series)
    }

    /// The current match for each wanted key. After a merge or a join, a pair may have several
    /// records for one game, and the most recently played wins. Matches from older saves have no
    /// revision, so among those the longest wins.
    fn latest_matches<F: Fn(Key) -> bool>(
        &self,
        is_wanted: F,
    ) -> impl Iterator<Item = &Series> + use<'_, F> {
        let rank = |it: &OpenedMatch| {
            (it.at, it.series.banked.rounds(), it.series.round.played().len(), it.series.id)
        };
        let mut latest = BTreeMap::<Key, &OpenedMatch>::new();
        for opened in self.matches.values().filter(|opened| is_wanted(opened.key)) {
            let best = latest.entry(opened.key).or_insert(opened);
            if rank(opened) > rank(best) {
                *best = opened;
            }
        }
        latest.into_values().map(|opened| &opened.series)
    }

    /// Saves the current state of a match, unless it has never had a move.
    pub fn keep_match(&mut self, series: &Series) {
        if !series.has_begun() && self.log.get(series.id).is_none() {
            return;
        }
        let (first, second) = self.sides_of(&series.lineup);
        let body = Body::Match(Box::new(SavedMatch::of(series, first, second)));
        if self.log.body(series.id) != Some(&body) {
            self.put([(series.id, body)]);
        }
    }

    /// The first seat's player id and the second seat's side, creating player records where needed.
    /// A new player gets the face that the dashboard has been showing for them.
    pub(super) fn sides_of(&mut self, lineup: &Lineup) -> (Id, Side) {
        let [(first, firsts_face), (second, seconds_face)] = Seat::BOTH.map(|seat| {
            let who = Who::from(lineup.player(seat));
            let face = self.face_in(seat, &who);
            (who, face)
        });
        let first = self.player_id(&first, firsts_face);
        let second = match &lineup.opponent {
            &Opponent::Computer { level, .. } => Side::Computer(level),
            Opponent::Here(_) => Side::Player(self.player_id(&second, seconds_face)),
            Opponent::Away(friend) => self.friend_named(&friend.name),
        };
        (first, second)
    }

    pub(super) fn index_match(&mut self, id: Id) {
        match self.log.get(id).and_then(|record| self.open_match(record)) {
            Some(opened) => self.matches.insert(id, opened),
            None => self.matches.remove(&id),
        };
    }

    /// Rebuilds a match from its record. Returns `None` if one of its players has been removed, or
    /// if its two players have been joined.
    pub(super) fn open_match(&self, record: &Record) -> Option<OpenedMatch> {
        let Body::Match(saved) = &record.body else { return None };
        let name_at = |place: usize| self.people.groups[place].who.name().clone();
        let (first, mut second) = (self.people.place_of(saved.first)?, None);
        let opponent = match saved.second {
            Side::Computer(level) => {
                Opponent::Computer { level, name: saved.computer_name.clone() }
            }
            Side::Player(id) => {
                second = self.people.place_of(id).filter(|&it| it != first || id == saved.first);
                Opponent::Here(name_at(second?))
            }
            Side::Friend(id) => {
                let name = self.name_of_friend(id);
                Opponent::Away(Friend { name, round: saved.link, is_told: saved.link_shared })
            }
            Side::Former => return None,
        };
        let SavedMatch { first_mark, takes_turns, length, .. } = **saved;
        let terms = Terms { first_mark, takes_turns, length };
        let lineup = Lineup { first_name: name_at(first), opponent, terms };
        let key = Key { pair: Pair::of(&lineup, first, second)?, game: saved.game };
        let round = saved.replay()?;
        let series = Series {
            id: record.id,
            lineup,
            banked: saved.banked,
            banked_ties_running: saved.ties_running,
            // Trust the moves over the flags: undone moves imply help, and a finished round has
            // been recorded.
            assisted: saved.assisted || !round.undone().is_empty(),
            recorded: saved.recorded || round.position().ending().is_some(),
            round,
            round_id: saved.round_id,
        };
        Some(OpenedMatch { key, at: record.at, series })
    }
}

impl SavedMatch {
    pub fn of(series: &Series, first: Id, second: Side) -> Self {
        let Series { lineup, round, .. } = series;
        let (friend, Terms { first_mark, takes_turns, length }) = (lineup.friend(), lineup.terms);
        let computer_name = match &lineup.opponent {
            Opponent::Computer { name, .. } => name.clone(),
            _ => Name::default(),
        };
        Self {
            game: round.game(),
            first,
            second,
            first_mark,
            takes_turns,
            length,
            computer_name,
            banked: series.banked,
            ties_running: series.banked_ties_running,
            early_ties: round.early_ties(),
            played: round.played().into(),
            undone: round.undone().into(),
            assisted: series.assisted,
            recorded: series.recorded,
            round_id: series.round_id,
            link: friend.map_or(0, |friend| friend.round),
            link_shared: friend.is_some_and(|friend| friend.is_told),
        }
    }
}
