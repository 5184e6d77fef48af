//! Turns one pad's sticks and buttons into presses of the arrow keys and Enter.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use input_linux::sys;
use slint::platform::{Key, WindowEvent};

/// A stick counts as pushed past this part of its travel, and as let go within the smaller part. The
/// gap keeps a stick that trembles on the threshold from making many presses.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.35;
const FIRST_REPEAT: Duration = Duration::from_millis(450);
const NEXT_REPEAT: Duration = Duration::from_millis(140);
/// Enough to cross the largest board. A stick that is stuck must not keep a kiosk awake.
const MOST_REPEATS: u8 = 15;

const ARROWS: [Key; 4] = [Key::LeftArrow, Key::RightArrow, Key::UpArrow, Key::DownArrow];
/// Some pads report their cross as four buttons, here in the order of [`ARROWS`].
const CROSS_BUTTONS: [i32; 4] =
    [sys::BTN_DPAD_LEFT, sys::BTN_DPAD_RIGHT, sys::BTN_DPAD_UP, sys::BTN_DPAD_DOWN];

pub struct Pad {
    /// The least and the most that the stick reports, across and down.
    ranges: [(i32, i32); 2],
    /// How far the stick and the cross lean, across and down, from -1 to 1.
    stick: [f32; 2],
    cross: [f32; 2],
    buttons: BTreeSet<i32>,
    /// The arrow that is held, as an index into [`ARROWS`].
    arrow: Option<usize>,
    repeats: Option<(Instant, u8)>,
    keys: Vec<WindowEvent>,
}

impl Pad {
    pub fn new(ranges: [(i32, i32); 2]) -> Self {
        let (stick, cross, buttons, arrow, repeats, keys) = Default::default();
        Self { ranges, stick, cross, buttons, arrow, repeats, keys }
    }

    /// Takes one of the kernel's input events. Every button is Enter, since the only button of an
    /// arcade stick may be wired as any of them.
    pub fn take(&mut self, kind: u16, code: u16, value: i32, now: Instant) {
        let (kind, code) = (i32::from(kind), i32::from(code));
        match (kind, code, CROSS_BUTTONS.iter().position(|&button| button == code)) {
            (sys::EV_SYN, ..) => self.steer(now),
            (sys::EV_ABS, sys::ABS_X | sys::ABS_Y, _) => {
                let axis = usize::from(code == sys::ABS_Y);
                let (least, most) = (self.ranges[axis].0 as f32, self.ranges[axis].1 as f32);
                self.stick[axis] = (2.0 * value as f32 - least - most) / (most - least).max(1.0);
            }
            (sys::EV_ABS, sys::ABS_HAT0X | sys::ABS_HAT0Y, _) => {
                self.cross[usize::from(code == sys::ABS_HAT0Y)] = value.signum() as f32
            }
            (sys::EV_KEY, _, Some(arrow)) => {
                self.cross[arrow / 2] = if value == 0 { 0.0 } else { sign_of(arrow) }
            }
            (sys::EV_KEY, ..) if value == 0 => {
                self.buttons.remove(&code);
                self.keys.push(WindowEvent::KeyReleased { text: Key::Return.into() });
            }
            (sys::EV_KEY, ..) if self.buttons.insert(code) => {
                self.keys.push(WindowEvent::KeyPressed { text: Key::Return.into() })
            }
            _ => {}
        }
    }

    /// Holds one arrow at a time, so that a push that is a little crooked doesn't move diagonally.
    fn steer(&mut self, now: Instant) {
        let lean = |arrow: usize| {
            (self.stick[arrow / 2] * sign_of(arrow)).max(self.cross[arrow / 2] * sign_of(arrow))
        };
        if self.arrow.is_some_and(|held| lean(held) > LET_GO) {
            return;
        }
        let strongest = (0..ARROWS.len()).max_by(|&one, &other| lean(one).total_cmp(&lean(other)));
        let pushed = strongest.filter(|&arrow| lean(arrow) > PUSHED);
        let released = std::mem::replace(&mut self.arrow, pushed);
        self.keys.extend(released.map(|it| WindowEvent::KeyReleased { text: ARROWS[it].into() }));
        self.keys.extend(pushed.map(|it| WindowEvent::KeyPressed { text: ARROWS[it].into() }));
        self.repeats = pushed.map(|_| (now + FIRST_REPEAT, MOST_REPEATS));
    }

    pub fn next_repeat(&self) -> Option<Instant> {
        self.repeats.map(|(due, _)| due)
    }

    /// Repeats the arrow that is held, if it is time to.
    pub fn repeat(&mut self, now: Instant) {
        if let Some(((_, left), arrow)) = self.repeats.take_if(|it| it.0 <= now).zip(self.arrow) {
            self.keys.push(WindowEvent::KeyPressRepeated { text: ARROWS[arrow].into() });
            self.repeats = (left > 1).then(|| (now + NEXT_REPEAT, left - 1));
        }
    }

    /// Releases whatever is held, because the pad has been unplugged.
    pub fn let_go(&mut self) {
        let enter = self.buttons.first().map(|_| Key::Return);
        let held = self.arrow.map(|arrow| ARROWS[arrow]).into_iter().chain(enter);
        self.keys.extend(held.map(|key| WindowEvent::KeyReleased { text: key.into() }));
    }

    /// The key events that have been made since the last call.
    pub fn take_keys(&mut self) -> Vec<WindowEvent> {
        std::mem::take(&mut self.keys)
    }
}

/// Left and up are negative.
fn sign_of(arrow: usize) -> f32 {
    [-1.0, 1.0][arrow % 2]
}

#[cfg(test)]
mod tests {
    use sys::{ABS_HAT0Y, ABS_X, ABS_Y, ABS_Z, EV_ABS, EV_KEY, EV_SYN};

    use super::*;

    /// Spells each press and repeat as one of `<`, `>`, `^`, `v` and `E`.
    fn presses(pad: &mut Pad) -> String {
        let pressed = pad.take_keys().into_iter().filter_map(|event| match event {
            WindowEvent::KeyPressed { text } | WindowEvent::KeyPressRepeated { text } => Some(text),
            _ => None,
        });
        let arrow = |text: &str| ARROWS.iter().position(|&it| text.starts_with(char::from(it)));
        pressed.map(|text| arrow(&text).map_or('E', |at| ['<', '>', '^', 'v'][at])).collect()
    }

    fn after(events: &[(i32, i32, i32)], now: Instant) -> Pad {
        let mut pad = Pad::new([(0, 255); 2]);
        for &(kind, code, value) in events {
            pad.take(kind as u16, code as u16, value, now);
            pad.take(EV_SYN as u16, 0, 0, now);
        }
        pad
    }

    #[test]
    fn a_stick_a_hat_and_a_cross_all_steer_and_any_button_presses() {
        let mut pad = after(
            &[
                (EV_ABS, ABS_X, 0),
                (EV_ABS, ABS_X, 127),
                (EV_ABS, ABS_HAT0Y, 1),
                (EV_ABS, ABS_HAT0Y, 0),
                (EV_KEY, sys::BTN_DPAD_RIGHT, 1),
                (EV_KEY, sys::BTN_DPAD_RIGHT, 0),
                (EV_ABS, ABS_Z, 255),
                (EV_KEY, sys::BTN_BASE4, 1),
                (EV_KEY, sys::BTN_BASE4, 2),
            ],
            Instant::now(),
        );
        assert_eq!(presses(&mut pad), "<v>E");
    }

    #[test]
    fn a_trembling_or_crooked_push_is_one_press() {
        let trembling = [60, 40, 60, 40, 60].map(|value| (EV_ABS, ABS_Y, value));
        let events = [&trembling[..], &[(EV_ABS, ABS_X, 255), (EV_ABS, ABS_X, 127)]].concat();
        assert_eq!(presses(&mut after(&events, Instant::now())), "^");
    }

    #[test]
    fn a_held_stick_repeats_but_not_for_ever() {
        let start = Instant::now();
        let mut pad = after(&[(EV_ABS, ABS_X, 255)], start);
        pad.repeat(start + NEXT_REPEAT);
        assert_eq!(presses(&mut pad), ">");
        while let Some(due) = pad.next_repeat() {
            pad.repeat(due);
        }
        assert_eq!(presses(&mut pad), ">".repeat(MOST_REPEATS.into()));
    }
}
