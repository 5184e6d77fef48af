//! Makes one pointer out of any number of contacts, so that only a deliberate tap clicks.
//!
//! Slint's own handling takes a second finger for the release of the first, which is a click.

use std::collections::BTreeMap;
use std::time::Duration;

use slint::{LogicalPosition, LogicalSize};

use super::contact::{Contact, Sample, distance};
use crate::options::Rotation;

/// A contact that has lasted this long no longer keeps others from tapping.
const REST: Duration = Duration::from_millis(1500);
/// Some people press slowly. What stays longer than this was left lying on the glass.
const LONGEST_TAP: Duration = Duration::from_secs(10);
/// A contact this soon after a tap is the same finger, bouncing. Nobody taps twice so fast.
const BOUNCE: Duration = Duration::from_millis(50);
/// A contact within this part of the screen's shorter side of a resting one is the same hand.
const PALM_REACH: f32 = 1.0 / 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Press(LogicalPosition),
    Move(LogicalPosition),
    Release(LogicalPosition),
    /// The press ends without a click.
    Cancel,
}

/// The contacts on the glass, each under the number that libinput gave it.
#[derive(Debug, Default)]
pub struct Touches {
    contacts: BTreeMap<u32, Contact>,
    /// The contact that is the pointer.
    pressing: Option<u32>,
    last_lift: Option<Duration>,
}

impl Touches {
    /// Any new contact calls off the press in progress. It presses in turn only if all the others
    /// rest far from it, so that a palm or a drop of water doesn't lock the whole panel.
    pub fn down(
        &mut self,
        id: u32,
        at: LogicalPosition,
        now: Duration,
        screen: LogicalSize,
    ) -> Vec<Pointer> {
        self.contacts.remove(&id);
        let mut events = Vec::from_iter(self.pressing.take().map(|_| Pointer::Cancel));
        let reach = PALM_REACH * screen.width.min(screen.height);
        let rests_afar =
            |other: &Contact| other.age(now) >= REST && distance(other.at, at) >= reach;
        let is_bounce = self.last_lift.is_some_and(|lift| now.saturating_sub(lift) < BOUNCE);
        if !is_bounce && self.contacts.values().all(rests_afar) {
            self.pressing = Some(id);
            events.push(Pointer::Press(at));
        }
        self.contacts.insert(id, Contact::new(Sample { at, time: now }));
        events
    }

    pub fn moved(&mut self, id: u32, at: LogicalPosition, now: Duration) -> Vec<Pointer> {
        let Some(contact) = self.contacts.get_mut(&id) else { return Vec::new() };
        let mut events = corrections(contact, Some(at), now);
        events.extend(contact.follow(Sample { at, time: now }).then_some(Pointer::Move(at)));
        if self.pressing == Some(id) { events } else { Vec::new() }
    }

    pub fn up(&mut self, id: u32, now: Duration) -> Vec<Pointer> {
        let Some(mut contact) = self.contacts.remove(&id) else { return Vec::new() };
        self.last_lift = Some(now);
        if self.pressing.take_if(|pressing| *pressing == id).is_none() {
            return Vec::new();
        }
        if contact.age(now) >= if self.contacts.is_empty() { LONGEST_TAP } else { REST } {
            return vec![Pointer::Cancel];
        }
        let mut events = corrections(&mut contact, None, now);
        events.push(Pointer::Release(contact.at));
        events
    }

    /// The driver took the contact back, as it does when it recognises a palm.
    pub fn cancel(&mut self, id: u32) -> Vec<Pointer> {
        self.contacts.remove(&id);
        Vec::from_iter(self.pressing.take_if(|pressing| *pressing == id).map(|_| Pointer::Cancel))
    }
}

/// Presses afresh if `contact` turns out to have begun somewhere else.
fn corrections(
    contact: &mut Contact,
    next: Option<LogicalPosition>,
    now: Duration,
) -> Vec<Pointer> {
    if contact.correct(next, now) {
        vec![Pointer::Cancel, Pointer::Press(contact.at)]
    } else {
        Vec::new()
    }
}

/// The point of a turned picture that lies under a point of the glass.
///
/// `across` and `down` run from 0 to 1 over the unturned screen. libinput has already applied the
/// panel's calibration to them, which is why turning them here keeps it.
pub fn upright(across: f32, down: f32, turn: Rotation, window: LogicalSize) -> LogicalPosition {
    let (x, y) = match turn {
        Rotation::None => (across, down),
        Rotation::Quarter => (down, 1.0 - across),
        Rotation::Half => (1.0 - across, 1.0 - down),
        Rotation::ThreeQuarters => (1.0 - down, across),
    };
    LogicalPosition::new(x * window.width, y * window.height)
}

#[cfg(test)]
mod tests;
