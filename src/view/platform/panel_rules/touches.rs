//! Makes one pointer out of any number of contacts, so that only a deliberate tap clicks.
//!
//! Slint's own handling takes a second finger for the release of the first, which is a click.

use std::collections::BTreeMap;
use std::time::Duration;

use slint::LogicalPosition;

/// A contact that has lasted this long is resting on the glass, not tapping it.
const REST: Duration = Duration::from_millis(1500);
/// A contact within this many logical pixels of a resting one is part of the same hand.
const PALM_REACH: f32 = 160.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Press(LogicalPosition),
    Move(LogicalPosition),
    Release(LogicalPosition),
    /// The press ends without a click.
    Cancel,
}

#[derive(Debug)]
struct Contact {
    at: LogicalPosition,
    since: Duration,
}

impl Contact {
    fn is_resting(&self, now: Duration) -> bool {
        now.saturating_sub(self.since) >= REST
    }

    fn is_near(&self, point: LogicalPosition) -> bool {
        (self.at.x - point.x).hypot(self.at.y - point.y) < PALM_REACH
    }
}

/// The contacts on the glass, each under the number that libinput gave it.
#[derive(Debug, Default)]
pub struct Touches {
    contacts: BTreeMap<u32, Contact>,
    /// The contact that is the pointer.
    pressing: Option<u32>,
}

impl Touches {
    /// Any new contact calls off the press in progress. It presses in turn only if all the others
    /// rest far from it, so that a palm or a drop of water doesn't lock the whole panel.
    pub fn down(&mut self, id: u32, at: LogicalPosition, now: Duration) -> Vec<Pointer> {
        self.contacts.remove(&id);
        let mut events = Vec::from_iter(self.pressing.take().map(|_| Pointer::Cancel));
        if self.contacts.values().all(|other| other.is_resting(now) && !other.is_near(at)) {
            self.pressing = Some(id);
            events.push(Pointer::Press(at));
        }
        self.contacts.insert(id, Contact { at, since: now });
        events
    }

    pub fn moved(&mut self, id: u32, at: LogicalPosition) -> Option<Pointer> {
        self.contacts.get_mut(&id)?.at = at;
        (self.pressing == Some(id)).then_some(Pointer::Move(at))
    }

    pub fn up(&mut self, id: u32, now: Duration) -> Option<Pointer> {
        let contact = self.contacts.remove(&id)?;
        self.pressing.take_if(|pressing| *pressing == id)?;
        Some(if contact.is_resting(now) { Pointer::Cancel } else { Pointer::Release(contact.at) })
    }

    /// The driver took the contact back, as it does when it recognises a palm.
    pub fn cancel(&mut self, id: u32) -> Option<Pointer> {
        self.contacts.remove(&id);
        self.pressing.take_if(|pressing| *pressing == id).map(|_| Pointer::Cancel)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::Pointer::{Cancel, Move, Press, Release};
    use super::*;

    const HERE: LogicalPosition = LogicalPosition::new(100.0, 100.0);
    const BESIDE: LogicalPosition = LogicalPosition::new(160.0, 140.0);
    const AFAR: LogicalPosition = LogicalPosition::new(400.0, 300.0);

    fn ms(milliseconds: u64) -> Duration {
        Duration::from_millis(milliseconds)
    }

    /// Contact 0 went down `HERE` at time 0.
    fn touched() -> Touches {
        let mut touches = Touches::default();
        assert_eq!(touches.down(0, HERE, ms(0)), [Press(HERE)]);
        touches
    }

    #[test]
    fn one_finger_presses_drags_and_releases() {
        let mut touches = touched();
        assert_eq!(touches.moved(0, BESIDE), Some(Move(BESIDE)));
        assert_eq!(touches.up(0, ms(1499)), Some(Release(BESIDE)));
    }

    #[test]
    fn two_fingers_click_nothing_whichever_lifts_first() {
        for order in [[0, 1], [1, 0]] {
            let mut touches = touched();
            assert_eq!(touches.down(1, AFAR, ms(50)), [Cancel]);
            for id in order {
                assert_eq!(touches.moved(id, BESIDE), None);
                assert_eq!(touches.up(id, ms(200)), None);
            }
            assert_eq!(touches.down(0, HERE, ms(300)), [Press(HERE)]);
        }
    }

    #[test]
    fn a_palm_lifts_without_a_click() {
        assert_eq!(touched().up(0, REST), Some(Cancel));
    }

    #[test]
    fn a_finger_can_tap_while_a_palm_rests_elsewhere() {
        let mut touches = touched();
        assert_eq!(touches.down(1, AFAR, ms(2000)), [Cancel, Press(AFAR)]);
        assert_eq!(touches.moved(0, BESIDE), None);
        assert_eq!(touches.up(0, ms(2050)), None);
        assert_eq!(touches.up(1, ms(2100)), Some(Release(AFAR)));
    }

    #[test]
    fn a_palm_that_shifts_its_weight_clicks_nothing() {
        let mut touches = touched();
        assert_eq!(touches.down(1, BESIDE, ms(2000)), [Cancel]);
        assert_eq!(touches.up(1, ms(2100)), None);
    }

    #[test]
    fn a_contact_that_the_driver_takes_back_clicks_nothing_and_blocks_nothing() {
        let mut touches = touched();
        assert_eq!(touches.cancel(0), Some(Cancel));
        assert_eq!(touches.up(0, ms(10)), None);
        assert_eq!(touches.down(1, HERE, ms(20)), [Press(HERE)]);
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn whatever_a_driver_sends_each_press_ends_once(
            steps in prop::collection::vec((0..4, 0..3_u32, 0.0..800_f32, 0..4000_u64), 0..60),
        ) {
            let mut touches = Touches::default();
            let mut events = Vec::new();
            for (kind, id, x, time) in steps {
                let at = LogicalPosition::new(x, 0.0);
                match kind {
                    0 => events.extend(touches.down(id, at, ms(time))),
                    1 => events.extend(touches.moved(id, at)),
                    2 => events.extend(touches.up(id, ms(time))),
                    _ => events.extend(touches.cancel(id)),
                }
            }
            events.extend((0..3).filter_map(|id| touches.up(id, ms(0))));

            let mut is_pressed = false;
            for event in events {
                prop_assert_eq!(is_pressed, !matches!(event, Press(_)));
                is_pressed = matches!(event, Press(_) | Move(_));
            }
            prop_assert!(!is_pressed);
        }
    }
}
