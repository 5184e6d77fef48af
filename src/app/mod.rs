//! Runs the session's effects on a [`Host`], and feeds the host's results back to the session.

mod host;
mod notices;

#[cfg(test)]
mod tests;

pub use host::{Clock, Host, Network, Thinking};
pub use notices::Notices;

use std::time::Duration;

use chrono::{DateTime, FixedOffset};

use crate::games::{Ending, Mark, Position};
use crate::records::{Day, Log, Usage, Use};
use crate::session::{Action, Cue, Effect, Grade, NotImported, Question, Reach, SaveFile, Session};
use crate::sound::Sound;
use crate::store::{News, Notice};

/// How long the computer waits before it moves, so that its move can be seen. It thinks meanwhile.
const PAUSE: Duration = Duration::from_millis(400);

/// The longest that a person waits for the computer's move, however slow the machine is.
pub const THINKING_TIME: Duration = Duration::from_secs(2);

pub struct App {
    session: Session,
    host: Host,
    network: Option<Box<dyn Network>>,
    alarm: Option<Alarm>,
    pub notices: Notices,
    has_quit: bool,
}

/// What the host's alarm is set for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Alarm {
    /// The end of [`PAUSE`], after which the computer's move may be played.
    EndOfPause,
    /// The computer must stop thinking and move.
    EndOfThinkingTime,
}

impl App {
    pub fn new(session: Session, host: Host) -> Self {
        let notices = Notices::new(session.is_kiosk().then_some(host.log));
        let mut app = Self { session, host, network: None, alarm: None, notices, has_quit: false };
        app.apply(Action::Launch);
        app.poll_storage();
        app
    }

    /// Lets matches with friends be played live, through the relays that are within `reach`.
    pub fn go_online(&mut self, network: Box<dyn Network>, reach: Reach) {
        self.network = Some(network);
        self.session.go_online(reach);
        self.apply(Action::Launch);
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The text of the save, as another device would import it.
    pub fn export(&self) -> Vec<u8> {
        self.host.storage.export(self.session.records().log())
    }

    /// See [`Clock::now`].
    pub fn now(&self) -> Option<DateTime<FixedOffset>> {
        self.host.clock.now()
    }

    /// Whether a kiosk's venue is open, or `None` if it has no opening hours or the time isn't known.
    pub fn is_venue_open(&self) -> Option<bool> {
        let hours = self.session.settings().venue.hours_in_force()?;
        Some(hours.is_open_at(self.now()?.naive_local()))
    }

    /// The day that use is counted under, or `None` if the clock has not been set.
    pub fn counting_day(&self) -> Option<Day> {
        Day::of(self.now()?.date_naive())
    }

    pub fn count(&mut self, used: Use) {
        self.host.storage.count(self.counting_day(), used);
    }

    /// A kiosk's counts, unless they are turned off.
    pub fn usage(&self) -> Option<&Usage> {
        self.host.storage.usage()
    }

    /// Why the last sound could not be played.
    pub fn sound_fault(&self) -> Option<String> {
        self.host.listener.fault()
    }

    /// Applies `action` to the session and runs its effects. A refused action is ignored.
    pub fn apply(&mut self, action: Action) {
        self.session.set_today(self.host.clock.today());
        self.session.stock_keys(|| self.network.as_ref()?.new_keys());
        for effect in self.session.apply(action).unwrap_or_default() {
            self.run(effect);
        }
    }

    fn run(&mut self, effect: Effect) {
        match effect {
            Effect::Think(question) => self.think(question),
            Effect::Save(records) => self.host.storage.save(records),
            Effect::SaveSetting(setting) => {
                self.notices.forget_mistakes_in(setting.spelling().0);
                self.host.storage.set(setting)
            }
            Effect::Count(used) => self.count(used),
            Effect::Import { records, settings } => self.host.storage.import(records, settings),
            Effect::Purge => self.host.storage.purge(),
            Effect::Join(rooms) => _ = self.network.as_mut().map(|network| network.join(rooms)),
            Effect::Post(it) => _ = self.network.as_mut().map(|network| network.post(*it)),
            Effect::Sound(cue, position) => {
                self.host.listener.set_gain(self.session.settings().volume.gain());
                self.host.listener.hear(&sounds_of(cue, position))
            }
            Effect::StopSounds => self.host.listener.hush(),
            Effect::Quit => self.has_quit = true,
        }
    }

    fn think(&mut self, question: Option<Question>) {
        self.alarm = None;
        self.host.clock.stop();
        if question.as_ref().is_some_and(|question| question.task.is_move()) {
            self.set_alarm(Alarm::EndOfPause, PAUSE);
        }
        self.host.thinking.think_about(question);
    }

    fn set_alarm(&mut self, alarm: Alarm, delay: Duration) {
        self.alarm = Some(alarm);
        self.host.clock.wake_after(delay);
    }

    /// Handles pending storage events, news from relays, the alarm and the computer's answer.
    pub fn poll_host(&mut self) {
        // The relay comes first. Another tab may have saved the same move, which would then arrive
        // here without its sound.
        while let Some((own, news)) = self.network.as_mut().and_then(|it| it.take_news()) {
            self.apply(Action::Relay(own, news));
        }
        self.poll_storage();
        match self.alarm.take_if(|_| !self.host.clock.is_running()).zip(self.host.thinking_time) {
            Some((Alarm::EndOfPause, time)) => {
                self.set_alarm(Alarm::EndOfThinkingTime, time.saturating_sub(PAUSE))
            }
            Some((Alarm::EndOfThinkingTime, _)) => self.host.thinking.hurry(),
            None => {}
        }
        if self.alarm != Some(Alarm::EndOfPause)
            && let Some((ticket, answer)) = self.host.thinking.take_answer()
        {
            self.apply(Action::Answer(ticket, answer));
        }
    }

    fn poll_storage(&mut self) {
        let News { records, settings, notices, imported, outage } = self.host.storage.take_news();
        if !records.is_empty() {
            self.apply(Action::Merge(records));
        }
        settings.into_iter().for_each(|setting| self.apply(Action::FollowSetting(setting)));
        if let Some(outcome) = imported {
            self.apply(Action::Imported(outcome.map_err(NotImported::from)));
        }
        for notice in &notices {
            // Offer to restore the removed players, as an import of the same file would.
            if let Notice::RemovedLeftOut(log) = notice {
                let file = SaveFile { log: Log::clone(log), settings: None, unread_lines: 0 };
                self.apply(Action::Import(Ok(Box::new(file))));
            }
        }
        self.notices.add(notices);
        let is_saving = outage.is_none();
        if self.notices.set_outage(outage) {
            self.apply(Action::Saving(is_saving));
        }
    }
}

impl Drop for App {
    /// Waits for the last save. The window has closed by now, so a failure goes to the log.
    fn drop(&mut self) {
        self.host.storage.finish();
        let News { outage, .. } = self.host.storage.take_news();
        if let Some(outage) = outage.filter(|outage| !self.notices.has_reported(outage)) {
            (self.host.log)(&outage);
        }
    }
}

/// The sounds to play for `cue`. `position` is the board after the action.
fn sounds_of(cue: Cue, position: Position) -> Vec<Sound> {
    let last_move = if position.to_move() == Mark::O { Sound::X } else { Sound::O };
    match cue {
        Cue::Quiet => Vec::new(),
        Cue::Illegal(_) | Cue::Guessed(Grade::NoBetter | Grade::Better) => vec![Sound::Refused],
        Cue::Played(_) | Cue::Guessed(Grade::Best) => vec![last_move],
        Cue::Won | Cue::Solved => vec![last_move, Sound::Win],
        Cue::MatchWon => vec![last_move, Sound::Win, Sound::Win],
        Cue::Lost => vec![last_move, Sound::Loss],
        Cue::Resigned => vec![Sound::Loss],
        Cue::Tied => vec![last_move, Sound::Tie],
        Cue::Star => match position.ending() {
            Some(Ending::Win(_)) => vec![last_move, Sound::Win, Sound::Star],
            _ => vec![last_move, Sound::Tie, Sound::Star],
        },
    }
}
