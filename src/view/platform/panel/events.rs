//! Sees each of libinput's events before Slint does.
//!
//! Touches are turned here, not with a calibration matrix: by the time that Slint shows us a new
//! device, libinput has already placed its first touch.

use std::cell::LazyCell;
use std::time::Duration;

use input::Event;
use input::event::keyboard::KeyboardEventTrait;
use input::event::pointer::ButtonState;
use input::event::touch::{TouchEventPosition, TouchEventSlot, TouchEventTrait};
use input::event::{KeyboardEvent, PointerEvent, TouchEvent};
use slint::platform::{PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, Window};
use xkbcommon::xkb;

use crate::complain::complain;
use crate::store::Rotation;
use crate::view::platform::open_view;
use crate::view::platform::panel_rules::quit_keys::QuitKeys;
use crate::view::platform::panel_rules::touches::{Pointer, Touches};
use crate::view::platform::panel_rules::upright;

/// From the kernel's input-event-codes.h.
const LEFT_BUTTON: u32 = 0x110;

pub struct Events {
    turn: Rotation,
    touches: Touches,
    /// Where an absolute pointer is. Many resistive touchscreens pose as one.
    pointing_at: Option<LogicalPosition>,
    quit_keys: QuitKeys,
    has_keymap: LazyCell<bool>,
}

impl Events {
    pub fn new(turn: Rotation) -> Self {
        Self {
            turn,
            touches: Touches::default(),
            pointing_at: None,
            quit_keys: QuitKeys::default(),
            has_keymap: LazyCell::new(check_keymap),
        }
    }

    /// Returns whether the event is dealt with, and to be kept from Slint.
    pub fn intercept(&mut self, event: &Event) -> bool {
        let Some(view) = open_view() else { return true };
        let window = view.ui().window();
        match event {
            Event::Touch(touch) => {
                self.touch(touch, window).into_iter().for_each(|pointer| send(pointer, window));
                true
            }
            Event::Pointer(pointer) => {
                self.point(pointer, window).inspect(|&pointer| send(pointer, window)).is_some()
            }
            Event::Keyboard(KeyboardEvent::Key(key)) => {
                let would_quit = self.quit_keys.would_quit(key.key(), key.seat_key_count() > 0);
                !*self.has_keymap || (would_quit && view.session().is_kiosk())
            }
            _ => false,
        }
    }

    fn touch(&mut self, event: &TouchEvent, window: &Window) -> Vec<Pointer> {
        let now = Duration::from_micros(event.time_usec());
        match event {
            TouchEvent::Down(touch) => {
                let at = self.place(touch.x_transformed(1), touch.y_transformed(1), window);
                self.touches.down(touch.seat_slot(), at, now)
            }
            TouchEvent::Motion(touch) => {
                let at = self.place(touch.x_transformed(1), touch.y_transformed(1), window);
                Vec::from_iter(self.touches.moved(touch.seat_slot(), at))
            }
            TouchEvent::Up(touch) => Vec::from_iter(self.touches.up(touch.seat_slot(), now)),
            TouchEvent::Cancel(touch) => Vec::from_iter(self.touches.cancel(touch.seat_slot())),
            _ => Vec::new(),
        }
    }

    /// A mouse is left to Slint: it moves as the hand does, however the screen is mounted.
    fn point(&mut self, event: &PointerEvent, window: &Window) -> Option<Pointer> {
        match event {
            PointerEvent::MotionAbsolute(to) => {
                let (across, down) = (to.absolute_x_transformed(1), to.absolute_y_transformed(1));
                self.pointing_at = Some(self.place(across, down, window));
                self.pointing_at.map(Pointer::Move)
            }
            PointerEvent::Button(button) if button.button() == LEFT_BUTTON => {
                self.pointing_at.map(match button.button_state() {
                    ButtonState::Pressed => Pointer::Press,
                    ButtonState::Released => Pointer::Release,
                })
            }
            PointerEvent::Motion(_) => {
                self.pointing_at = None;
                None
            }
            _ => None,
        }
    }

    fn place(&self, across: f64, down: f64, window: &Window) -> LogicalPosition {
        let size = window.size().to_logical(window.scale_factor());
        upright::position(across as f32, down as f32, self.turn, size)
    }
}

fn send(pointer: Pointer, window: &Window) {
    let button = PointerEventButton::Left;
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

/// Tries what Slint does at the first key press, where a failure would be a crash.
fn check_keymap() -> bool {
    let mut context = xkb::Context::new(xkb::CONTEXT_NO_DEFAULT_INCLUDES);
    context.set_log_level(xkb::LogLevel::Critical);
    let compiles = context.include_path_append_default()
        && xkb::Keymap::new_from_names(&context, "", "", "", "", None, 0).is_some();
    if !compiles {
        complain("the keyboard is ignored: install xkb-data, and check XKB_DEFAULT_LAYOUT");
    }
    compiles
}
