//! The session with its side effects: after each action it thinks, saves and sounds, all through
//! the [`Host`] that it was handed.

mod host;

#[cfg(test)]
mod tests;

pub use host::{Clock, Host, Listener, Storage, Thinking};

use std::collections::VecDeque;
use std::time::Duration;

use crate::games::{Ending, Mark, Position};
use crate::session::{Action, Cue, Dialog, Exercise, Grade, NotImported, Session, Setting, Ticket};
use crate::sound::Sound;
use crate::store::{News, Notice, Outage};

/// How long the computer waits before it moves, so that its move can be seen. It thinks meanwhile.
const PAUSE: Duration = Duration::from_millis(400);

/// The longest that a person waits for the computer's move, on however slow a machine.
pub const THINKING_TIME: Duration = Duration::from_secs(2);

pub struct App {
    session: Session,
    host: Host,
    /// The question that the host is thinking about.
    asked: Option<Ticket>,
    alarm: Option<Alarm>,
    outage: Option<Outage>,
    notices: VecDeque<Notice>,
}

/// What the clock is set for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Alarm {
    EndOfPause,
    Hurry,
}

impl App {
    pub fn new(session: Session, host: Host) -> Self {
        let notices = VecDeque::new();
        let mut app = Self { session, host, asked: None, alarm: None, outage: None, notices };
        app.take_news();
        app.think_and_save();
        app
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Why the game is not saving. A kiosk's visitors can do nothing about it, and are not told.
    pub fn outage(&self) -> Option<&Outage> {
        self.outage.as_ref().filter(|_| !self.session.is_kiosk())
    }

    /// The first notice that has not been dismissed. A kiosk's go to its log instead.
    pub fn notice(&self) -> Option<&Notice> {
        self.notices.front()
    }

    /// The text of the save, as another device would import it.
    pub fn export(&self) -> Vec<u8> {
        self.host.storage.export(self.session.records().log())
    }

    pub fn dismiss_notice(&mut self) {
        self.notices.pop_front();
    }

    /// What happened, unless the action was refused. The window then goes on as it was.
    pub fn apply(&mut self, action: Action) -> Option<Cue> {
        let setting =
            if let Action::Settings(setting) = &action { Some(setting.clone()) } else { None };
        let clears = matches!(
            (&action, self.session.dialog()),
            (Action::Dialog(_), Some(Dialog::ClearRecords))
        );
        let swapped_marks = self.session.settings().swap_marks;
        self.session.set_today(self.host.clock.today());
        let cue = self.session.apply(action).ok()?;
        // Left in the file, it would undo the choice of who starts at the next start.
        let outdated = (swapped_marks && !self.session.settings().swap_marks)
            .then_some(Setting::SwapMarks(false));
        if let Some(setting) = setting.or(outdated).filter(|_| !self.session.is_kiosk()) {
            self.host.storage.set(setting);
        }
        self.think_and_save();
        if clears {
            self.host.storage.purge();
        }
        self.sound(cue);
        Some(cue)
    }

    /// Takes whatever the host has for it: news of the files, the alarm, an answer.
    pub fn catch_up(&mut self) {
        self.take_news();
        match self.alarm.take_if(|_| !self.host.clock.is_running()).zip(self.host.thinking_time) {
            Some((Alarm::EndOfPause, time)) => self.set(Alarm::Hurry, time.saturating_sub(PAUSE)),
            Some((Alarm::Hurry, _)) => self.host.thinking.hurry(),
            None => {}
        }
        if self.alarm != Some(Alarm::EndOfPause)
            && let Some((ticket, answer)) = self.host.thinking.take_answer()
        {
            self.apply(Action::Answer(ticket, answer));
        }
    }

    fn think_and_save(&mut self) {
        let work = self.session.work();
        let ticket = work.as_ref().map(|question| question.ticket);
        if ticket != self.asked {
            (self.asked, self.alarm) = (ticket, None);
            self.host.clock.stop();
            if work.as_ref().is_some_and(|question| question.task.is_move()) {
                self.set(Alarm::EndOfPause, PAUSE);
            }
            self.host.thinking.think_about(work);
        }
        let unsaved = self.session.take_unsaved();
        if !unsaved.is_empty() {
            self.host.storage.save(unsaved);
        }
        if let Some((records, settings)) = self.session.take_import() {
            self.host.storage.import(records, settings);
        }
    }

    fn set(&mut self, alarm: Alarm, delay: Duration) {
        self.alarm = Some(alarm);
        self.host.clock.wake_after(delay);
    }

    fn sound(&mut self, cue: Cue) {
        if !self.session.settings().sound {
            return self.host.listener.hush();
        }
        let exercise = self.session.exercise().map(Exercise::position);
        let sounds = sounds_of(cue, exercise.unwrap_or_else(|| self.session.series().position()));
        if !sounds.is_empty() {
            self.host.listener.hear(&sounds);
        }
    }

    fn take_news(&mut self) {
        let News { records, settings, notices, imported, outage } = self.host.storage.take_news();
        if !records.is_empty() {
            self.apply(Action::Merge(records));
        }
        settings.into_iter().for_each(|setting| _ = self.apply(Action::FollowSetting(setting)));
        if let Some(outcome) = imported {
            self.apply(Action::Imported(outcome.map_err(NotImported::from)));
        }
        if self.session.is_kiosk() {
            notices.iter().for_each(|notice| (self.host.log)(notice));
        } else {
            self.notices.extend(notices);
        }
        if outage != self.outage {
            self.apply(Action::Saving(outage.is_none()));
            self.announce(outage.as_ref());
            self.outage = outage;
        }
    }

    /// Puts a new outage ahead of other notices, and takes back the word of the old one.
    fn announce(&mut self, outage: Option<&Outage>) {
        let is_stale = |told: &Outage| Some(told) == self.outage.as_ref() || Some(told) == outage;
        self.notices.retain(|notice| !matches!(notice, Notice::NotSaving(told) if is_stale(told)));
        match outage {
            Some(outage) if self.session.is_kiosk() => (self.host.log)(outage),
            Some(outage) => self.notices.push_front(Notice::NotSaving(outage.clone())),
            None if self.session.is_kiosk() => (self.host.log)(&"saving again"),
            None => {}
        }
    }
}

impl Drop for App {
    /// The window has gone, so it can't be the one to say that the last save failed.
    fn drop(&mut self) {
        self.host.storage.finish();
        let News { outage, .. } = self.host.storage.take_news();
        if let Some(outage) = outage.filter(|outage| self.outage.as_ref() != Some(outage)) {
            (self.host.log)(&outage);
        }
    }
}

/// The sounds of a `cue` that has left the board in `position`.
fn sounds_of(cue: Cue, position: Position) -> Vec<Sound> {
    let last_move = if position.to_move() == Mark::O { Sound::X } else { Sound::O };
    match cue {
        Cue::Quiet => Vec::new(),
        Cue::Illegal(_) | Cue::Guessed(Grade::NoBetter | Grade::Better) => vec![Sound::Refused],
        Cue::Played(_) | Cue::Guessed(Grade::Best) => vec![last_move],
        Cue::Won | Cue::Solved => vec![last_move, Sound::Win],
        Cue::MatchWon => vec![last_move, Sound::Win, Sound::Win],
        Cue::Lost => vec![last_move, Sound::Loss],
        Cue::Tied => vec![last_move, Sound::Tie],
        Cue::Star => match position.ending() {
            Some(Ending::Win(_)) => vec![last_move, Sound::Win, Sound::Star],
            _ => vec![last_move, Sound::Tie, Sound::Star],
        },
    }
}
