//! Saved matches that can be continued. A pair of players has one saved match for each game.

use std::collections::BTreeMap;

use super::{
    Body, Correspondence, Friend, Id, Lineup, Name, Opponent, Record, Records, Role, SavedMatch,
    Score, Seat, Series, Side, Terms, Who,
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
    /// A player can have any number of matches with friends, so the key has the match's id.
    ByLink(usize, Id),
}

impl Pair {
    fn of(lineup: &Lineup, first: usize, second: Option<usize>) -> Option<Self> {
        Some(match &lineup.opponent {
            Opponent::Computer { .. } => Self::AgainstComputer(first),
            Opponent::Here(_) => Self::TwoPlayers(first.min(second?), first.max(second?)),
            Opponent::Away(_) => return None,
        })
    }
}

impl Records {
    /// Every match that can be continued. Playing a match doesn't change the order.
    pub fn matches(&self) -> impl Iterator<Item = &Series> {
        self.latest_matches(|_| true).filter(|series| series.is_waiting())
    }

    pub(super) fn all_matches(&self) -> impl Iterator<Item = &Series> {
        self.matches.values().map(|opened| &opened.series)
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
        let body = match &series.correspondence {
            Some(end) => self.saved_friend_match(series, end),
            None => {
                let (first, second) = self.sides_of(&series.lineup);
                Body::Match(Box::new(SavedMatch::of(series, first, second)))
            }
        };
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
            Opponent::Away(friend) => Side::Friend(friend.id),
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
        let saved = match &record.body {
            Body::Match(saved) => saved,
            Body::FriendMatch(saved) => {
                let player = self.people.place_of(saved.player)?;
                let name = self.people.groups[player].who.name().clone();
                let series = self.series_with_friend(name, saved.friend, saved.end.clone())?;
                let key = Key { pair: Pair::ByLink(player, record.id), game: series.game() };
                return Some(OpenedMatch { key, at: record.at, series });
            }
            _ => return None,
        };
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
            Side::Friend(_) | Side::Former => return None,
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
            ..Series::default()
        };
        Some(OpenedMatch { key, at: record.at, series })
    }

    /// A match with a friend, as the screens show it. `None` if the friend has been removed.
    pub fn series_with_friend(
        &self,
        first_name: Name,
        friend_record: Option<Id>,
        end: Correspondence,
    ) -> Option<Series> {
        let friend =
            friend_record.map_or(Some(Friend::default()), |id| self.friend(id).cloned())?;
        let terms = Terms { first_mark: end.mark(), takes_turns: true, length: end.shared.length };
        let Score { first: hosts, second: guests, ties } = end.shared.banked();
        let (first, second) =
            if end.role == Role::Host { (hosts, guests) } else { (guests, hosts) };
        Some(Series {
            id: end.shared.record_id(end.role),
            lineup: Lineup { first_name, opponent: Opponent::Away(friend), terms },
            banked: Score { first, second, ties },
            round: end.shared.replay(&end.shared.current)?,
            correspondence: Some(Box::new(end)),
            friend_record,
            ..Series::default()
        })
    }
}

impl SavedMatch {
    pub fn of(series: &Series, first: Id, second: Side) -> Self {
        let Series { lineup, round, .. } = series;
        let Terms { first_mark, takes_turns, length } = lineup.terms;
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
        }
    }
}
