//! Saves and restores the dashboard's choices and the open match. All windows write these to the
//! same record, and each window reads that record only at startup.

use std::collections::{BTreeSet, VecDeque};

use super::record::unfinished;
use super::{
    Balance, Body, Id, MatchSetup, Name, Records, Removal, SavedDashboard, SavedMatch, SavedMove,
    Seat, Seated, Series, Side, Terms, Who,
};
use crate::games::{Cell, Round};

/// The state that belongs to one window, apart from which screen it shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub setup: MatchSetup,
    /// The match that was opened last.
    pub series: Series,
    /// Moves that have not been checked for a miss yet, oldest first.
    pub unexamined: VecDeque<Unexamined>,
}

/// A person's move against the computer, which may turn out to be a miss worth practising. It is
/// examined in the background, when the screen needs no other search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unexamined {
    pub who: Who,
    /// The moves before `played`. Early ties are always off, because a save doesn't record that
    /// setting for a miss.
    pub round: Round,
    pub played: Cell,
}

impl Records {
    /// The progress saved by whichever window made the latest change.
    pub fn progress(&self) -> Progress {
        let Some(Body::Dashboard(saved)) = self.log.body(SavedDashboard::id()) else {
            return Progress::default();
        };
        let who = |id| Some(self.people.with_id(id)?.who.clone());
        let [first_name, second_name] = saved.seats.clone().map(|seated| match seated {
            Seated::Player(id) => who(id).map(|who| who.name().clone()).unwrap_or_default(),
            Seated::Typed(name) => name,
        });
        let SavedDashboard { game, mode, level, first_mark, takes_turns, length, .. } = **saved;
        let setup = MatchSetup {
            game,
            mode,
            terms: Terms { first_mark, takes_turns, length },
            level,
            first_name,
            second_name,
            computer_name: saved.computer_name.clone(),
        };
        let unexamined = saved.unexamined.iter().filter_map(|it| {
            let round = unfinished(it.game, &it.after)?;
            round.position().after(it.cell).ok()?;
            Some(Unexamined { who: who(it.player)?, round, played: it.cell })
        });
        Progress {
            setup,
            series: self.match_with_id(saved.open).cloned().unwrap_or_default(),
            unexamined: unexamined.collect(),
        }
    }

    /// Saves `progress`, except for the match itself, which has its own record.
    pub fn keep_dashboard(&mut self, progress: &Progress) {
        let id_of = |who: &Who| Some(self.people.named(who)?.ids[0]);
        let body = Body::Dashboard(Box::new(SavedDashboard::of(progress, id_of)));
        if self.log.body(SavedDashboard::id()) != Some(&body) {
            self.put([(SavedDashboard::id(), body)]);
        }
    }

    /// Erases every name that is not in the list of players or in a player's history, since a kiosk
    /// must not store its visitors' names. The open match continues, with guests as its players.
    pub fn forget_passing_names(&mut self) {
        let before = self.progress();
        let mut progress = before.clone();
        progress.forget_names();
        if progress != before {
            if progress.series.lineup != before.series.lineup && progress.series.has_begun() {
                progress.series.id = Series::visitors_id();
                self.keep_match(&progress.series);
            }
            self.keep_dashboard(&progress);
        }

        let (mut rivals, mut relabelled) = (BTreeSet::new(), Vec::new());
        for record in self.log.iter() {
            match &record.body {
                Body::Round(round) => rivals.extend([round.x, round.o]),
                &Body::Balance(Balance { against, .. }) => _ = rivals.insert(against),
                Body::Match(saved) if saved.computer_name != Name::default() => {
                    let saved = SavedMatch { computer_name: Name::default(), ..*saved.clone() };
                    relabelled.push((record.id, Body::Match(Box::new(saved))));
                }
                _ => {}
            }
        }
        let named = self.people.groups.iter().filter(|group| group.who.seat().is_none());
        let players = named.filter(|group| !self.is_listed(group)).flat_map(|it| it.ids.clone());
        let friends = self.friends.keys().copied();
        let friends = friends.filter(|&id| !rivals.contains(&Side::Friend(Some(id))));
        self.remove_ids(players.chain(friends).collect(), Removal { cleared: true });
        self.put(relabelled);
    }
}

impl Progress {
    pub fn forget_names(&mut self) {
        self.setup.forget_names();
        self.series.lineup.forget_names();
        if self.series.correspondence.is_some() {
            // A match with a friend can't go on between guests.
            self.series = Series::default();
        }
        self.unexamined.clear();
    }
}

impl SavedDashboard {
    pub fn id() -> Id {
        Id::of("dashboard")
    }

    /// `id_of` looks up a player's id. A player who has one is saved by id, so that their name is
    /// not written in this record.
    pub fn of(progress: &Progress, id_of: impl Fn(&Who) -> Option<Id>) -> Self {
        let setup = &progress.setup;
        let seated = |name: &Name, seat| {
            let who = Some(Who::new(name.clone(), seat)).filter(|who| who.seat().is_none());
            who.and_then(|who| id_of(&who)).map_or(Seated::Typed(name.clone()), Seated::Player)
        };
        let unexamined = progress.unexamined.iter().filter_map(|it| {
            let (game, after) = (it.round.game(), it.round.played().into());
            Some(SavedMove { player: id_of(&it.who)?, game, after, cell: it.played })
        });
        Self {
            game: setup.game,
            mode: setup.mode,
            level: setup.level,
            first_mark: setup.terms.first_mark,
            takes_turns: setup.terms.takes_turns,
            length: setup.terms.length,
            seats: [
                seated(&setup.first_name, Seat::First),
                seated(&setup.second_name, Seat::Second),
            ],
            computer_name: setup.computer_name.clone(),
            open: progress.series.id,
            unexamined: unexamined.collect(),
        }
    }
}
