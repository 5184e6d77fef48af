//! Keeps this window's match and dashboard in the records, and follows what other windows change.

use std::sync::Arc;

use super::{Dialog, LastStep, Overlay, Screen, Session};
use crate::records::{Lineup, Mode, Name, Progress, Record, Renames, Seat, Series, Who};

/// What it means if a rename gives both seats one name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Namesakes {
    /// They are one player now, who can't go on playing themselves.
    AreJoined,
    /// Two people have typed the same name, and play on.
    PlayOn,
}

impl Session {
    /// The records that have been made since the last call, for the store to save.
    pub fn take_unsaved(&mut self) -> Vec<Arc<Record>> {
        if self.is_kiosk() {
            // What a visitor does is never saved.
            self.records_mut().take_unsaved();
        }
        self.records.take_unsaved()
    }

    /// Records what an action has changed, and nothing else: another window may know better.
    pub(super) fn keep_changes(&mut self, before: &Progress) {
        let series = self.progress.series.clone();
        // A guest's match outlasts the guest's records, and needs a new record once they are gone.
        let is_unrecorded = series.has_begun() && self.records().match_with_id(series.id).is_none();
        if series != before.series || is_unrecorded {
            self.records_mut().keep_match(&series);
        }
        if self.progress == *before {
            return;
        }
        let mut progress = self.progress.clone();
        if self.is_kiosk() {
            progress.forget_names();
            progress.series.id = Series::visitors_id();
            self.records.keep_match(&progress.series);
        }
        self.records.keep_dashboard(&progress);
    }

    /// Takes up another window's records. This window keeps its own screen and its own players.
    pub(super) fn merge(&mut self, news: Vec<Arc<Record>>) {
        let before = self.records.match_with_id(self.series().id).cloned();
        let renames = self.records.merge(news);
        if self.is_kiosk() {
            return;
        }
        self.follow(&renames, Namesakes::AreJoined);
        if !renames.is_empty() {
            // The names in these may no longer mean the same people.
            self.dialog.take_if(|dialog| dialog.is_about_a_player());
        }
        // The other window's computer is about to move, and two must not answer one position.
        let now = self.records.match_with_id(self.series().id).filter(|now| {
            Some(*now) != before.as_ref() && now.to_move().is_none_or(|it| it.computer.is_none())
        });
        let Some(now) = now.cloned() else { return };
        let has_moved_on = (&now.round, now.banked) != (&self.series().round, self.series().banked);
        self.progress.series = now;
        if let (true, Screen::Game(overlay)) = (has_moved_on, &mut self.screen) {
            (*overlay, self.last_step) = (Overlay::None, LastStep::Move);
            self.dialog.take_if(|dialog| !matches!(dialog, Dialog::Imported(_) | Dialog::Rules));
        }
    }

    /// Keeps the seats and the screen on the same people.
    pub(super) fn follow(&mut self, renames: &Renames, namesakes: Namesakes) {
        if renames.is_empty() {
            return;
        }
        let has_lost_learner = renames.of(&self.first_on_dashboard()).is_none();
        let Progress { setup, series, unexamined } = &mut self.progress;
        reseat(&mut setup.lineup, renames, namesakes);
        let has_lost_match = !reseat(&mut series.lineup, renames, namesakes);
        if has_lost_match {
            *series = Series::default();
        }
        unexamined.retain_mut(|it| renames.of(&it.who).cloned().map(|who| it.who = who).is_some());
        self.star_winner = self.star_winner.as_ref().and_then(|who| renames.of(who)).cloned();
        if let Screen::Review(review) = &mut self.screen
            && let Screen::Records(who) = &mut review.back
        {
            *who = renames.of(who).cloned().unwrap_or(Who::guest(Seat::First));
        }

        self.screen = match &self.screen {
            Screen::Player(seat, who) => match renames.of(who) {
                Some(who) => Screen::Player(*seat, who.clone()),
                None => Screen::Players(*seat),
            },
            Screen::Records(who) => {
                Screen::Records(renames.of(who).cloned().unwrap_or(self.first_on_dashboard()))
            }
            Screen::Game(_) | Screen::Review(_) | Screen::Share(..) if has_lost_match => {
                self.dialog = None;
                Screen::Dashboard
            }
            Screen::Practice(_) if has_lost_learner => Screen::Dashboard,
            _ => return,
        };
    }
}

/// Returns whether a match could go on: none of its players is gone, and they are still two people.
fn reseat(lineup: &mut Lineup, renames: &Renames, namesakes: Namesakes) -> bool {
    let is_gone = |who: Who| {
        renames.of(&who).is_none() && (who.seat().is_none() || lineup.mode == Mode::ByLink)
    };
    let has_everybody = !lineup.people().map(Who::from).any(is_gone);
    let are_alike = |it: &Lineup| {
        Who::new(it.first_name.clone(), Seat::First)
            == Who::new(it.second_name.clone(), Seat::Second)
    };
    let were_alike = are_alike(lineup);
    let names = [&mut lineup.first_name, &mut lineup.second_name];
    for (seat, name) in Seat::BOTH.into_iter().zip(names) {
        let who = Who::new(name.clone(), seat);
        *name = renames.of(&who).map(Who::name).cloned().unwrap_or_default();
    }
    let are_joined = namesakes == Namesakes::AreJoined && are_alike(lineup) && !were_alike;
    if are_joined {
        lineup.second_name = Name::default();
    }
    has_everybody && !(are_joined && lineup.mode == Mode::TwoPlayers)
}
