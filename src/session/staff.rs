//! A kiosk's staff page, and the PIN in front of it.

use std::time::Duration;

use chrono::Weekday;

use super::{Applied, Cue, Day, Dialog, Effect, Refusal, Screen, Session, Setting};
use crate::games::{Game, Mark};
use crate::options::hours::DayEdit;
use crate::options::{OpenHours, Pin};

/// Each wrong PIN doubles the pause, up to this. It is short enough that a visitor's guessing can't
/// keep the staff out for long.
const LONGEST_PAUSE: Duration = Duration::from_mins(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StaffAction {
    /// Asks for the PIN. The dashboard and its About dialog send this.
    Open,
    Digit(u8),
    Erase,
    Submit,
    /// The pause after a wrong PIN is over. A timer sends this, whatever the screen.
    EndPause,

    /// Turns the volume up if the value is true, and otherwise down.
    StepVolume(bool),
    Offer(Game, bool),
    KeepHours(bool),
    EditDay(Weekday, DayEdit),
}

/// Slows down guesses at the PIN. It outlasts the visitor, so that walking away resets nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Gate {
    wrong_tries: u32,
    /// The day of the last wrong try. Each day begins with none.
    day: Day,
    is_paused: bool,
}

impl Session {
    pub fn has_staff_page(&self) -> bool {
        self.is_kiosk() && self.settings.venue.pin.is_some()
    }

    /// Whether the staff page or the PIN pad is on the screen.
    pub fn is_with_staff(&self) -> bool {
        matches!(self.screen(), Screen::Pin(_) | Screen::Staff)
    }

    /// The whole length of the pause after a wrong PIN, while it lasts.
    pub fn pin_pause(&self) -> Option<Duration> {
        let gate = self.kiosk.as_ref().map(|kiosk| kiosk.gate).filter(|gate| gate.is_paused)?;
        Some(Duration::from_secs(2_u64.saturating_pow(gate.wrong_tries)).min(LONGEST_PAUSE))
    }

    pub(super) fn for_staff(&mut self, action: StaffAction) -> Applied {
        Refusal::unless(self.has_staff_page())?;
        let is_paused = self.pin_pause().is_some();
        match (self.screens.top_mut(), action) {
            (_, StaffAction::EndPause) => self.gate()?.is_paused = false,
            (None, StaffAction::Open) if matches!(self.dialog, None | Some(Dialog::About)) => {
                self.dialog = None;
                return self.open(Screen::Pin(String::new()));
            }
            (Some(Screen::Pin(_)), _) if is_paused => return Err(Refusal::NotNow),
            (Some(Screen::Pin(typed)), StaffAction::Digit(digit)) if typed.len() < Pin::LONGEST => {
                typed.push(char::from_digit(digit.into(), 10).ok_or(Refusal::NotNow)?)
            }
            (Some(Screen::Pin(typed)), StaffAction::Erase) => _ = typed.pop(),
            (Some(Screen::Pin(typed)), StaffAction::Submit) if !typed.is_empty() => {
                let typed = std::mem::take(typed);
                return self.try_pin(&typed);
            }
            (Some(Screen::Staff), _) => return self.on_staff_page(action),
            _ => return Err(Refusal::NotNow),
        }
        Ok(Cue::Quiet)
    }

    fn gate(&mut self) -> Result<&mut Gate, Refusal> {
        self.kiosk.as_mut().map(|kiosk| &mut kiosk.gate).ok_or(Refusal::NotNow)
    }

    fn try_pin(&mut self, typed: &str) -> Applied {
        if self.settings.venue.pin.as_ref().is_some_and(|pin| pin.is(typed)) {
            *self.gate()? = Gate::default();
            // The page must show the venue's own settings, and not a visitor's.
            self.forget_visitor()?;
            return self.open(Screen::Staff);
        }
        let day = self.today;
        let gate = self.gate()?;
        let earlier = if gate.day == day { gate.wrong_tries } else { 0 };
        *gate = Gate { wrong_tries: earlier.saturating_add(1), day, is_paused: true };
        Ok(Cue::Quiet)
    }

    fn on_staff_page(&mut self, action: StaffAction) -> Applied {
        let venue = &self.settings.venue;
        let setting = match action {
            StaffAction::StepVolume(is_louder) => {
                let volume = self.settings.volume.stepped(is_louder).ok_or(Refusal::NotNow)?;
                self.set_for_venue(Setting::Volume(volume))?;
                // A move's sound lets the staff hear the new volume.
                return Ok(Cue::Played(Mark::X));
            }
            StaffAction::Offer(game, is_on) => {
                let stays = |it: &Game| if *it == game { is_on } else { venue.games.contains(it) };
                let games = Vec::from_iter(Game::offered().filter(stays));
                Refusal::unless(!games.is_empty())?;
                Setting::Games(games)
            }
            StaffAction::KeepHours(is_on) => {
                if venue.hours.is_none() {
                    self.set_for_venue(Setting::OpenHours(Some(OpenHours::default())))?;
                }
                Setting::KeepHours(is_on)
            }
            StaffAction::EditDay(day, edit) => {
                let edited = venue.hours_in_force().and_then(|hours| hours.edited(day, edit));
                Setting::OpenHours(Some(edited.ok_or(Refusal::NotNow)?))
            }
            _ => return Err(Refusal::NotNow),
        };
        self.set_for_venue(setting)
    }

    /// Changes and saves a setting that every visitor starts with.
    pub(super) fn set_for_venue(&mut self, setting: Setting) -> Applied {
        self.kiosk.as_mut().ok_or(Refusal::NotNow)?.settings.set(setting.clone());
        self.effects.push(Effect::SaveSetting(setting.clone()));
        self.use_setting(setting);
        self.progress.setup = self.settings.visitors_setup();
        Ok(Cue::Quiet)
    }
}
