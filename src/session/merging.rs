//! Renaming, joining and removing people, and adding up what two copies of the game have done.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::sync::Arc;

use super::{Lineup, Opponent, Profile, Progress, RecordBook, Seat, Series, Who};

/// What becomes of some people: another name, which may be somebody's already, or `None` for a
/// removal. They all happen at once, so two people can swap names.
#[derive(Debug, Default)]
pub(super) struct Renames(BTreeMap<Who, Option<Who>>);

impl Renames {
    pub fn of<'a>(&'a self, who: &'a Who) -> Option<&'a Who> {
        self.0.get(who).map_or(Some(who), Option::as_ref)
    }

    fn touches(&self, opponent: &Opponent) -> bool {
        matches!(opponent, Opponent::Person(who) if self.0.contains_key(who))
    }

    /// Returns whether a match could go on. A guest's seat outlasts the guest's records.
    fn apply_to(&self, lineup: &mut Lineup) -> bool {
        let is_gone = |who: Who| who.seat().is_none() && self.of(&who).is_none();
        let goes_on = !lineup.people().map(Who::from).any(is_gone);
        let names = [&mut lineup.first_name, &mut lineup.second_name];
        for (seat, name) in Seat::BOTH.into_iter().zip(names) {
            let who = Who::new(name.clone(), seat);
            *name = self.of(&who).map(Who::name).cloned().unwrap_or_default();
        }
        goes_on
    }
}

impl FromIterator<(Who, Option<Who>)> for Renames {
    fn from_iter<I: IntoIterator<Item = (Who, Option<Who>)>>(renames: I) -> Self {
        Self(renames.into_iter().collect())
    }
}

impl Progress {
    /// Takes on what another copy of this progress did in going from `before` to `after`. Counts
    /// are added up. Where both have changed a name it stays as it is here, and where both have
    /// changed anything else it is as in `after`.
    pub fn catch_up(&mut self, before: &Self, after: &Self) {
        if self == before {
            return self.clone_from(after);
        }
        // First all three come to call each person by one name.
        let (mut before, mut after) = (before.clone(), after.clone());
        let renames = before.records.renames_in(&after.records).collect();
        self.rename(&self.records.share_of(&renames, &before.records));
        before.rename(&renames);
        let ours = after.records.new_names_in(&self.records);
        before.rename(&ours);
        after.rename(&ours);

        self.records.catch_up(&before, &after.records);
        if after.series != before.series {
            let displaced = mem::replace(&mut self.series, after.series);
            if displaced != before.series {
                self.records.shelve(displaced);
            }
            self.records.matches.remove(&self.series.lineup.pair());
        }
        if after.setup != before.setup {
            self.setup = after.setup;
        }
        if after.unexamined != before.unexamined {
            self.unexamined = after.unexamined;
        }
        self.explained.extend(after.explained.difference(&before.explained));
    }

    /// Takes records that were changed elsewhere. Whoever has a new name there has it in their seat.
    pub fn replace_records(&mut self, records: RecordBook) {
        self.rename_seats(&self.records.new_names_in(&records));
        self.records = records;
    }

    fn rename(&mut self, renames: &Renames) {
        self.rename_seats(renames);
        self.records.rename(renames);
    }

    /// Everywhere but in the records.
    pub(super) fn rename_seats(&mut self, renames: &Renames) {
        renames.apply_to(&mut self.setup.lineup);
        if !renames.apply_to(&mut self.series.lineup) {
            self.series = Series::default();
        }
        self.unexamined
            .retain_mut(|it| renames.of(&it.who).cloned().map(|who| it.who = who).is_some());
    }
}

impl RecordBook {
    /// Whether anyone here is missing from `later`.
    pub fn loses_someone_in(&self, later: &Self) -> bool {
        self.ids.keys().any(|id| !later.ids.contains_key(id))
    }

    fn renames_in(&self, later: &Self) -> impl Iterator<Item = (Who, Option<Who>)> {
        let fates = self.ids.iter().map(|(id, who)| (who, later.ids.get(id)));
        let changed = fates.filter(|(who, now)| now.map(Who::name) != Some(who.name()));
        changed.map(|(who, now)| (who.clone(), now.cloned()))
    }

    pub(super) fn new_names_in(&self, later: &Self) -> Renames {
        self.renames_in(later).filter(|(_, now)| now.is_some()).collect()
    }

    /// What is to happen here of `renames`, which were made to `origin`. Somebody who has been
    /// renamed here too keeps that name, and is removed only if that takes nobody else along.
    fn share_of(&self, renames: &Renames, origin: &Self) -> Renames {
        let ours = origin.new_names_in(self);
        let staying = origin.ids.iter().filter(|(_, who)| renames.of(who).is_some());
        let staying = BTreeSet::from_iter(staying.filter_map(|(id, _)| self.ids.get(id)));
        let share = |(who, to): (&Who, &Option<Who>)| match to {
            Some(_) if ours.0.contains_key(who) => None,
            Some(to) => Some((who.clone(), ours.of(to).cloned())),
            None => {
                ours.of(who).filter(|name| !staying.contains(name)).map(|it| (it.clone(), None))
            }
        };
        renames.0.iter().filter_map(share).collect()
    }

    pub(super) fn rename(&mut self, renames: &Renames) {
        if renames.0.is_empty() {
            return;
        }
        self.ids.retain(|_, who| renames.of(who).cloned().map(|now| *who = now).is_some());
        // Those who keep their name come first, and so keep their face in a join.
        let mut profiles = Vec::from_iter(mem::take(&mut self.profiles));
        profiles.sort_by_key(|(who, _)| renames.0.contains_key(who));
        for (who, mut profile) in profiles {
            let Some(who) = renames.of(&who) else { continue };
            let is_joining = self.has(who);
            if is_joining || profile.tallies.keys().any(|it| renames.touches(&it.opponent)) {
                Arc::make_mut(&mut profile).rename_opponents(who, renames);
            }
            if is_joining {
                self.profile_mut(who).catch_up(&Profile::new(profile.face), &profile);
            } else {
                self.profiles.insert(who.clone(), profile);
            }
        }
        for mut series in mem::take(&mut self.matches).into_values().map(Arc::unwrap_or_clone) {
            if renames.apply_to(&mut series.lineup) {
                self.shelve(series);
            }
        }
    }

    fn catch_up(
        &mut self,
        Progress { records: before, series: open, .. }: &Progress,
        after: &Self,
    ) {
        for (who, now) in &after.profiles {
            let was = before.profiles.get(who);
            if was != Some(now) {
                let ids = after.ids.iter().filter(|(_, holder)| *holder == who);
                let profile = self.admit(who, &Vec::from_iter(ids.map(|(&id, _)| id)), now.face);
                profile.catch_up(was.map_or(&Profile::new(now.face), |was| was), now);
            }
        }
        self.matches.retain(|pair, series| {
            after.matches.contains_key(pair) || before.matches.get(pair) != Some(series)
        });
        for (pair, series) in &after.matches {
            // A match that was only put away gives way to one that has been played on.
            let is_stale = **series == *open && self.matches.contains_key(pair);
            if before.matches.get(pair) != Some(series) && !is_stale {
                self.matches.insert(pair.clone(), Arc::clone(series));
            }
        }
    }
}

impl Profile {
    /// The counts stay, even those against someone who turns out to be `owner`.
    fn rename_opponents(&mut self, owner: &Who, renames: &Renames) {
        let rename = |opponent: &mut Opponent| {
            if let Opponent::Person(who) = opponent {
                let now = renames.of(who).filter(|&now| now != owner).cloned();
                *opponent = now.map_or(Opponent::Former, Opponent::Person);
            }
        };
        self.rounds.iter_mut().for_each(|round| rename(&mut round.opponent));
        for (mut matchup, tally) in mem::take(&mut self.tallies) {
            rename(&mut matchup.opponent);
            self.count(matchup, tally);
        }
    }

    pub(super) fn catch_up(&mut self, before: &Self, after: &Self) {
        if after.face != before.face {
            self.face = after.face;
        }
        for (matchup, tally) in &after.tallies {
            self.count(matchup.clone(), tally.combined(before.tally(matchup), u32::saturating_sub));
        }
        // The same round can be played twice in a day, so each old one accounts for one.
        let mut old = Vec::from_iter(&before.rounds);
        for round in &after.rounds {
            match old.iter().position(|&old| old == round) {
                Some(index) => _ = old.remove(index),
                None => self.rounds.push(round.clone()),
            }
        }
        self.rounds.sort_by_key(|round| round.day);
        self.forget_oldest_rounds();
        self.learner.catch_up(&before.learner, &after.learner);
    }
}
