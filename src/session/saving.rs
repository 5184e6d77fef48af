//! Writes this window's match and dashboard to the records, and applies other windows' changes.

use std::sync::Arc;

use super::{Dialog, Effect, GameScreen, Screen, Session};
use crate::records::{Mode, Name, Progress, Record, Renames, Seat, Series, Who};

/// What to do when a rename gives both seats the same name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Namesakes {
    /// The two players have been merged into one, so their match can't continue.
    AreJoined,
    /// Two people have typed the same name, and their match continues.
    PlayOn,
}

impl Session {
    /// The effect that saves the records that have been made since the last call, if there are any.
    pub(super) fn save(&mut self) -> Option<Effect> {
        if let Some(kiosk) = &mut self.kiosk {
            // What a visitor does is never saved.
            kiosk.records.take_unsaved();
        }
        Some(self.records.take_unsaved()).filter(|records| !records.is_empty()).map(Effect::Save)
    }

    /// Writes the open match and the dashboard to the records, if an action has changed them.
    /// Writing them when they are unchanged could overwrite another window's newer version.
    pub(super) fn record_progress(&mut self, before: &Progress) {
        let series = self.progress.series.clone();
        // If a guest's records are cleared, their open match goes on and needs a new record.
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

    /// Merges records from the store, without switching this window's screen or players to those of
    /// another window.
    pub(super) fn merge(&mut self, news: Vec<Arc<Record>>) {
        let before = self.records.match_with_id(self.series().id).cloned();
        let renames = self.records.merge(news);
        if self.is_kiosk() {
            return;
        }
        self.follow(&renames, Namesakes::AreJoined);
        self.follow_friends();
        if !renames.is_empty() {
            // Close a dialog that names a player, since the name may now mean somebody else.
            self.dialog.take_if(|dialog| dialog.is_about_a_player());
        }
        // Follow the other window's version of the open match, except while the computer is to
        // move in it. Otherwise both windows would play the computer's move.
        let now = self.records.match_with_id(self.series().id).filter(|now| {
            Some(*now) != before.as_ref() && now.to_move().is_none_or(|it| it.computer.is_none())
        });
        let Some(now) = now.cloned() else { return };
        let has_moved_on =
            (&now.round, now.score()) != (&self.series().round, self.series().score());
        self.progress.series = now;
        if let (true, Some(Screen::Game(screen))) = (has_moved_on, self.screens.top_mut()) {
            *screen = GameScreen::default();
            self.dialog.take_if(|dialog| !matches!(dialog, Dialog::Imported(_) | Dialog::Rules));
        }
    }

    /// Updates the seats and the open screens after players have been renamed, joined or removed.
    pub(super) fn follow(&mut self, renames: &Renames, namesakes: Namesakes) {
        if renames.is_empty() {
            return;
        }
        let has_lost_learner = renames.of(&self.first_on_dashboard()).is_none();
        let Progress { setup, series, unexamined } = &mut self.progress;
        rename_seats([&mut setup.first_name, &mut setup.second_name], renames, namesakes);
        let has_lost_match = !rename_players_of(series, renames, namesakes);
        if has_lost_match {
            *series = Series::default();
        }
        unexamined.retain_mut(|it| renames.of(&it.who).cloned().map(|who| it.who = who).is_some());

        let first = self.first_on_dashboard();
        let has_closed_any = self.screens.keep_while(|screen| match screen {
            Screen::Player(_, who) => renames.of(who).cloned().map(|now| *who = now).is_some(),
            Screen::Records(who) => {
                *who = renames.of(who).unwrap_or(&first).clone();
                true
            }
            Screen::Game(_) => !has_lost_match,
            Screen::Learn => !has_lost_learner,
            _ => true,
        });
        if has_closed_any {
            self.dialog = None;
        }
    }
}

/// Applies `renames` to the players of `series`. Returns whether the match can continue, which it
/// can't if a player was removed or the two players were merged.
fn rename_players_of(series: &mut Series, renames: &Renames, namesakes: Namesakes) -> bool {
    let lineup = &mut series.lineup;
    // A guest whose records were removed can keep playing, except in a match by link.
    let is_gone = |who: Who| {
        renames.of(&who).is_none() && (who.seat().is_none() || lineup.friend().is_some())
    };
    let has_everybody = !lineup.people().map(Who::from).any(is_gone);
    let is_local = lineup.mode() == Mode::TwoPlayers;
    let mut second = if is_local { lineup.name_mut(Seat::Second).clone() } else { Name::default() };
    let are_joined = rename_seats([&mut lineup.first_name, &mut second], renames, namesakes);
    if is_local {
        *lineup.name_mut(Seat::Second) = second;
    }
    has_everybody && !are_joined
}

/// Applies `renames` to the two seats' names. Returns whether the two players were merged, in which
/// case the second seat is reset to a guest.
fn rename_seats(mut names: [&mut Name; 2], renames: &Renames, namesakes: Namesakes) -> bool {
    let are_alike = |[first, second]: &[&mut Name; 2]| {
        Who::new((*first).clone(), Seat::First) == Who::new((*second).clone(), Seat::Second)
    };
    let were_alike = are_alike(&names);
    for (seat, name) in Seat::BOTH.into_iter().zip(&mut names) {
        let who = Who::new(name.clone(), seat);
        **name = renames.of(&who).map(Who::name).cloned().unwrap_or_default();
    }
    let are_joined = namesakes == Namesakes::AreJoined && are_alike(&names) && !were_alike;
    if are_joined {
        *names[1] = Name::default();
    }
    are_joined
}
