//! Recording a round, and computing a person's tallies and past rounds from their history.

use std::collections::{BTreeMap, BTreeSet};

use super::people::Group;
use super::{
    Balance, Body, Challenge, Climb, Day, FinishedRound, Id, Learner, Matchup, Outcome, PastRound,
    Profile, Record, Records, Rival, Series, Side, Tally, Who,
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
            step: (second == Side::Computer(Challenge::JustRight)).then(|| {
                self.next_step(&series.lineup.first(), series.game(), Challenge::JustRight)
            }),
            assisted: series.assisted,
            resigned: false,
            taken_back: false,
            moves: series.round.played().into(),
            migrated: None,
        };
        self.put([(series.round_id, Body::Round(round))]);
    }

    /// The profile of `who`, which is empty for somebody with no history.
    pub fn profile(&self, who: &Who) -> &Profile {
        static EMPTY: Profile = Profile::EMPTY;
        let group = self.people.named(who);
        group.map_or(&EMPTY, |group| group.profile.get_or_init(|| self.compute_profile(group)))
    }

    /// The past round of `who` at `index`, where 0 is the newest round.
    pub fn past_round(&self, who: &Who, index: usize) -> Option<PastRound> {
        let &(id, mark) = self.profile(who).rounds.iter().nth_back(index)?;
        let Body::Round(round) = self.log.body(id)? else { return None };
        let opponent = self.opponent(round.side(mark.other()));
        let loser = if round.outcome == Outcome::X { Mark::O } else { Mark::X };
        let resigned = round.resigned.then_some(loser);
        Some(PastRound { opponent, mark, day: round.day, round: round.replay()?, resigned })
    }

    fn opponent(&self, side: Side) -> Rival {
        match side {
            Side::Computer(level) => Rival::Computer(level),
            Side::Friend(None) => Rival::Friend(super::Friend::default()),
            Side::Friend(Some(id)) => self.friend(id).cloned().map_or(Rival::Former, Rival::Friend),
            Side::Player(id) => (self.people.with_id(id))
                .map_or(Rival::Former, |group| Rival::Person(group.who.clone())),
            Side::Former => Rival::Former,
        }
    }

    fn compute_profile(&self, group: &Group) -> Profile {
        let ids = group.ids.iter().filter_map(|id| self.histories.get(id)).flatten();
        let mut history = Vec::from_iter(ids.filter_map(|&id| self.log.get(id)).map(|it| &**it));
        history.sort_by_key(|record| (record.at, record.id));
        // Two devices may have recorded the same round against a friend under different player ids.
        // Count that round once.
        history.dedup_by_key(|record| record.id);

        // Rounds between two players who have since been joined into one person are not counted.
        let is_theirs = |side| matches!(side, Side::Player(id) if group.ids.contains(&id));
        let (mut rounds, mut tallies) = (Vec::new(), BTreeMap::<_, Tally>::new());
        let (mut migrated, mut climbs) = (Migrated::default(), BTreeMap::<_, Climb>::new());
        for &Record { id, body, .. } in &history {
            match body {
                Body::Round(round) if round.taken_back => {}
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
                    if let Some(step) = round.step {
                        let result = round.outcome.value_for(mark);
                        climbs.entry(round.game).or_default().0.push((step, result));
                    }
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
            climbs,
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

/// A player from an older save, their opponent, and the game.
type AccountKey = (Id, Side, Game);

/// One person's rounds and balances from older saves. Copies of one save, made at different times,
/// may all have been merged, and each round that any copy knows of must count exactly once.
#[derive(Default)]
struct Migrated<'a> {
    accounts: BTreeMap<AccountKey, Account<'a>>,
    /// The rounds seen so far, by listing key and repeat number. Record ids can't be used, because
    /// after a join in an older save, its copies list the same round under different ids.
    listed: BTreeSet<(String, u32)>,
}

#[derive(Default)]
struct Account<'a> {
    rounds: Vec<(Day, Tally)>,
    balances: Vec<&'a Balance>,
}

impl Migrated<'_> {
    /// Counts a listed round unless it has been seen before. Returns whether it was new.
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
    /// The tally of all rounds, and the tally of assisted rounds. Balances may overlap, so they are
    /// combined by taking the larger count instead of the sum.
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
