//! Makes one pointer out of any number of contacts, so that only a deliberate tap clicks. The panel,
//! the browser and the desktop all pass their touches through these rules.
//!
//! Slint's own handling clicks when a second finger lands, and when the system cancels a touch.

mod contact;

use std::collections::BTreeMap;
use std::time::Duration;

use slint::platform::{PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, LogicalSize};

use crate::view::ui::{AppWindow, Host};
use contact::{Contact, Sample, distance};

/// A contact that has lasted this long counts as resting, and no longer blocks taps far from it.
const REST: Duration = Duration::from_millis(1500);
/// A contact that lasts longer than this is an object on the glass, not a tap. The limit is
/// generous because some people press slowly.
const LONGEST_TAP: Duration = Duration::from_secs(10);
/// A contact this soon after a tap is the same finger, bouncing. Nobody taps twice so fast.
const BOUNCE: Duration = Duration::from_millis(50);
/// A contact this close to a resting one is the same hand. It is a fraction of the screen's shorter
/// side.
const PALM_REACH: f32 = 1.0 / 3.0;
/// The width of the edge zone, where a contact may just be a hand holding the device. It is a
/// fraction of the screen's shorter side.
const EDGE: f32 = 0.05;
/// The edge zone is at most this many logical pixels wide, which is about half a fingertip.
const WIDEST_EDGE: f32 = 24.0;
/// If another contact moves this many logical pixels during a press, the two are a gesture and the
/// press is cancelled.
const GESTURE: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Press(LogicalPosition),
    Move(LogicalPosition),
    Release(LogicalPosition),
    /// The press ends without a click.
    Cancel,
}

/// The contacts on the glass, each under the id that the system gave it.
#[derive(Debug, Default)]
pub struct Touches {
    contacts: BTreeMap<u64, Contact>,
    press: Option<Press>,
    last_lift: Option<Sample>,
    screen: LogicalSize,
    /// Whether the screen may be resistive, and so report places where the finger never was.
    doubts_jumps: bool,
}

#[derive(Debug)]
struct Press {
    /// The contact that is the pointer.
    id: u64,
    /// Where the other contacts lay when the press began, or when they landed.
    others: BTreeMap<u64, LogicalPosition>,
}

impl Touches {
    /// Filters out jumps, for a screen that may be resistive. Other screens don't need this: their
    /// jumps are real, quick swipes.
    #[cfg(any(on_panel, test))]
    pub fn doubting_jumps() -> Self {
        Self { doubts_jumps: true, ..Self::default() }
    }

    /// Handles a new contact, which cancels the press in progress. The new contact starts a press
    /// only if all the others are resting far from it. That exception keeps a palm or a drop of
    /// water from locking the whole screen.
    ///
    /// A contact on the edge never blocks or cancels a press further in, since the hand that holds a
    /// phone comes and goes there. By itself it still taps, for the sake of controls near the edge.
    pub fn down(
        &mut self,
        id: u64,
        at: LogicalPosition,
        now: Duration,
        screen: LogicalSize,
    ) -> Vec<Pointer> {
        self.screen = screen;
        let mut events = self.cancel(id);
        let is_pressed_further_in = (self.press.as_ref())
            .and_then(|press| self.contacts.get(&press.id))
            .is_some_and(|pressing| !self.is_on_edge(pressing.at));
        if is_pressed_further_in && self.is_on_edge(at) {
            self.press.iter_mut().for_each(|press| _ = press.others.insert(id, at));
        } else {
            events.extend(self.press.take().map(|_| Pointer::Cancel));
            if self.may_press(at, now) {
                let others = self.contacts.iter().map(|(&id, other)| (id, other.at)).collect();
                self.press = Some(Press { id, others });
                events.push(Pointer::Press(at));
            }
        }
        self.contacts.insert(id, Contact::new(Sample { at, time: now }));
        events
    }

    pub fn moved(&mut self, id: u64, at: LogicalPosition, now: Duration) -> Vec<Pointer> {
        let Some(contact) = self.contacts.get_mut(&id) else { return Vec::new() };
        let mut events = corrections(contact, Some(at), now);
        let is_believed = contact.follow(Sample { at, time: now }, self.doubts_jumps);
        events.extend(is_believed.then_some(Pointer::Move(at)));
        if self.press.as_ref().is_some_and(|press| press.id == id) {
            return events;
        }
        let is_gesture = |press: &mut Press| {
            press.others.get(&id).is_some_and(|&from| distance(from, contact.at) >= GESTURE)
        };
        Vec::from_iter(self.press.take_if(is_gesture).map(|_| Pointer::Cancel))
    }

    pub fn up(&mut self, id: u64, now: Duration) -> Vec<Pointer> {
        let Some(mut contact) = self.contacts.remove(&id) else { return Vec::new() };
        self.last_lift = Some(Sample { at: contact.at, time: now });
        if self.press.take_if(|press| press.id == id).is_none() {
            return Vec::new();
        }
        let mut events = corrections(&mut contact, None, now);
        let may_be_resting = self.is_on_edge(contact.at)
            || self.contacts.values().any(|other| !self.is_on_edge(other.at));
        if contact.age(now) >= if may_be_resting { REST } else { LONGEST_TAP } {
            return vec![Pointer::Cancel];
        }
        events.push(Pointer::Release(contact.at));
        events
    }

    /// The system took the contact back, as it does for a palm, or for a gesture of its own.
    pub fn cancel(&mut self, id: u64) -> Vec<Pointer> {
        self.contacts.remove(&id);
        Vec::from_iter(self.press.take_if(|press| press.id == id).map(|_| Pointer::Cancel))
    }

    fn may_press(&self, at: LogicalPosition, now: Duration) -> bool {
        let is_bounce = self.last_lift.is_some_and(|lift| {
            let was_holding = self.is_on_edge(lift.at) && !self.is_on_edge(at);
            now.saturating_sub(lift.time) < BOUNCE && !was_holding
        });
        let reach = PALM_REACH * self.screen.width.min(self.screen.height);
        let rests_afar =
            |other: &Contact| other.age(now) >= REST && distance(other.at, at) >= reach;
        !is_bounce
            && self.contacts.values().all(|other| self.is_on_edge(other.at) || rests_afar(other))
    }

    fn is_on_edge(&self, at: LogicalPosition) -> bool {
        let LogicalSize { width, height } = self.screen;
        at.x.min(at.y).min(width - at.x).min(height - at.y)
            < WIDEST_EDGE.min(EDGE * width.min(height))
    }
}

/// The events that restart the press, if `contact` turns out to have begun somewhere else.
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

/// Sends `pointers` to Slint as mouse events, and tells `ui/` that they come from a finger.
pub fn send(pointers: &[Pointer], ui: &AppWindow) {
    ui.global::<Host>().set_points_by_finger(true);
    let (window, button) = (ui.window(), PointerEventButton::Left);
    for &pointer in pointers {
        window.dispatch_event(match pointer {
            Pointer::Press(position) => WindowEvent::PointerPressed { position, button },
            Pointer::Move(position) => WindowEvent::PointerMoved { position },
            Pointer::Release(position) => WindowEvent::PointerReleased { position, button },
            Pointer::Cancel => WindowEvent::PointerExited,
        });
        // A finger that has lifted hovers over nothing.
        if matches!(pointer, Pointer::Release(_)) {
            window.dispatch_event(WindowEvent::PointerExited);
        }
    }
}

#[cfg(test)]
mod tests;
