//! Recording a round, and computing a person's tallies and past rounds from their history.

use std::collections::{BTreeMap, BTreeSet};

use super::people::Group;
use super::{
    Balance, Body, Day, FinishedRound, Id, Learner, Matchup, Outcome, PastRound, Profile, Record,
    Records, Rival, Series, Side, Tally, Who,
};
use crate::games::{Game, Mark};

impl Records {
    /// Records the finished round of `series`, unless one person played both sides.
    pub fn add_round(&mut self, series: &Series, day: Day) {
        if series.lineup.is_one_person() || self.log.get(series.round_id).is_some() {
            return;
        }
        let (first, second) = self.sides_of(&series.lineup);
        let mut sides = [Side::Player(first), second];
        sides.rotate_left(series.lineup.terms.first_mark as usize);
        let round = FinishedRound {
            game: series.game(),
            x: sides[0],
            o: sides[1],
            outcome: Outcome::of(&series.round),
            day,
            assisted: series.assisted,
            moves: series.round.played().into(),
            migrated: None,
        };
        self.put([(series.round_id, Body::Round(round))]);
    }

    /// An empty one, for somebody who has no history.
    pub fn profile(&self, who: &Who) -> &Profile {
        static EMPTY: Profile = Profile::EMPTY;
        let group = self.people.named(who);
        group.map_or(&EMPTY, |group| group.profile.get_or_init(|| self.compute_profile(group)))
    }

    /// One of `who`'s past rounds. The newest is 0.
    pub fn past_round(&self, who: &Who, index: usize) -> Option<PastRound> {
        let &(id, mark) = self.profile(who).rounds.iter().nth_back(index)?;
        let Body::Round(round) = self.log.body(id)? else { return None };
        let opponent = self.opponent(round.side(mark.other()));
        Some(PastRound { opponent, mark, day: round.day, round: round.replay()? })
    }

    fn opponent(&self, side: Side) -> Rival {
        match side {
            Side::Computer(level) => Rival::Computer(level),
            Side::Friend(id) => Rival::Friend(self.name_of_friend(id)),
            Side::Player(id) => (self.people.with_id(id))
                .map_or(Rival::Former, |group| Rival::Person(group.who.clone())),
            Side::Former => Rival::Former,
        }
    }

    fn compute_profile(&self, group: &Group) -> Profile {
        let ids = group.ids.iter().filter_map(|id| self.histories.get(id)).flatten();
        let mut history = Vec::from_iter(ids.filter_map(|&id| self.log.get(id)).map(|it| &**it));
        history.sort_by_key(|record| (record.at, record.id));

        // Rounds between two players who have since been joined count for nothing.
        let is_theirs = |side| matches!(side, Side::Player(id) if group.ids.contains(&id));
        let (mut rounds, mut tallies) = (Vec::new(), BTreeMap::<_, Tally>::new());
        let mut migrated = Migrated::default();
        for &Record { id, body, .. } in &history {
            match body {
                Body::Round(round) if !(is_theirs(round.x) && is_theirs(round.o)) => {
                    let mark = if is_theirs(round.x) { Mark::X } else { Mark::O };
                    let Some(player) = round.counts_for(mark) else { continue };
                    let against = round.side(mark.other());
                    if round.migrated.is_none() {
                        let tally = tallies.entry((against, round.game, round.assisted));
                        tally.or_default().add(round.outcome.tally_of(mark));
                    } else if !migrated.list(self.account(player, against, round.game), round) {
                        continue;
                    }
                    rounds.push((round.day, *id, mark));
                }
                Body::Balance(balance) if !is_theirs(balance.against) => {
                    let account = self.account(balance.player, balance.against, balance.game);
                    migrated.accounts.entry(account).or_default().balances.push(balance);
                }
                _ => {}
            }
        }
        rounds.sort_by_key(|&(day, ..)| day);

        let mut profile = Profile {
            tallies: BTreeMap::new(),
            rounds: rounds.into_iter().map(|(_, id, mark)| (id, mark)).collect(),
            learner: Learner::of(&history, |id| self.people.origin_of(id)),
        };
        for ((against, game, assisted), tally) in tallies.into_iter().chain(migrated.tallies()) {
            profile.count(Matchup { opponent: self.opponent(against), game, assisted }, tally);
        }
        profile
    }

    fn account(&self, player: Id, against: Side, game: Game) -> AccountKey {
        let against = match against {
            Side::Player(id) => Side::Player(self.people.origin_of(id)),
            other => other,
        };
        (self.people.origin_of(player), against, game)
    }
}

/// A player of an older save, an opponent and a game.
type AccountKey = (Id, Side, Game);

/// What older saves say of one person. Several copies of one save may have been merged, each made
/// at another time, and every round that any of them knows of must count once.
#[derive(Default)]
struct Migrated<'a> {
    accounts: BTreeMap<AccountKey, Account<'a>>,
    /// After a join in an older save, its copies list the same round under different ids.
    listed: BTreeSet<(String, u32)>,
}

#[derive(Default)]
struct Account<'a> {
    rounds: Vec<(Day, Tally)>,
    balances: Vec<&'a Balance>,
}

impl Migrated<'_> {
    /// Returns whether the round has not been listed before.
    fn list(&mut self, key: AccountKey, round: &FinishedRound) -> bool {
        let Some(listing) = round.migrated else { return false };
        let is_new = self.listed.insert((round.listing_key(key.0, listing.side), listing.repeat));
        if is_new {
            let tally = round.outcome.tally_of(listing.side);
            self.accounts.entry(key).or_default().rounds.push((round.day, tally));
        }
        is_new
    }

    fn tallies(self) -> impl Iterator<Item = ((Side, Game, bool), Tally)> {
        self.accounts.into_iter().flat_map(|((_, against, game), account)| {
            let (all, assisted) = account.totals();
            [((against, game, false), all.less(assisted)), ((against, game, true), assisted)]
        })
    }
}

impl Account<'_> {
    /// All the rounds, and those that had help. Of two balances, the larger count holds.
    fn totals(&self) -> (Tally, Tally) {
        let listed_until = |last: Option<Day>| -> Tally {
            self.rounds.iter().filter(|&&(day, _)| Some(day) <= last).map(|&(_, it)| it).sum()
        };
        let (mut unlisted, mut assisted) = (Tally::default(), Tally::default());
        for balance in &self.balances {
            unlisted = unlisted.larger(balance.rounds.less(listed_until(balance.until)));
            assisted = assisted.larger(balance.assisted);
        }
        ([listed_until(Some(Day(u16::MAX))), unlisted].into_iter().sum(), assisted)
    }
}
