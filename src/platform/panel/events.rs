//! Handles each libinput event before Slint does.
//!
//! Touches are rotated here instead of by a calibration matrix. By the time that Slint reports a
//! new device, libinput has already computed the position of its first touch.

use std::mem;
use std::time::Duration;

use input::Event;
use input::event::keyboard::{KeyState, KeyboardEventTrait, KeyboardKeyEvent};
use input::event::pointer::{ButtonState, PointerEventTrait};
use input::event::touch::{TouchEventPosition, TouchEventSlot, TouchEventTrait};
use input::event::{DeviceEvent, KeyboardEvent, PointerEvent, TouchEvent};
use slint::{ComponentHandle, LogicalPosition, LogicalSize};

use super::keyboard::Keyboard;
use super::rotation::upright;
use super::{devices, keys};
use crate::console::complain;
use crate::options::Rotation;
use crate::platform::Options;
use crate::platform::open_view;
use crate::platform::touches::{self, Pointer, Touches};
use crate::view::View;
use crate::view::ui::Host;

/// From the kernel's input-event-codes.h.
const LEFT_BUTTON: u32 = 0x110;
/// The contact id used for an absolute pointer. Real contacts' ids count up from 0.
const POINTER: u64 = u64::MAX;

pub struct Events {
    turn: Rotation,
    touches: Touches,
    /// The position of an absolute pointer. Many resistive touchscreens report themselves as one.
    pointing_at: Option<LogicalPosition>,
    /// Created at the first key press, since most panels have no keyboard. `Some(None)` means that
    /// there is no keymap.
    keyboard: Option<Option<Keyboard>>,
    last_key: Duration,
    is_kiosk: bool,
    /// The idle time after which a kiosk resets for the next visitor.
    forgetting: Option<Duration>,
}

impl Events {
    pub fn new(options: &Options) -> Self {
        Self {
            turn: options.startup.rotate,
            touches: Touches::doubting_jumps(),
            pointing_at: None,
            keyboard: None,
            last_key: Duration::ZERO,
            is_kiosk: options.kiosk,
            forgetting: options.startup.idle.forget.get().filter(|_| options.kiosk),
        }
    }

    /// Returns true if the event was handled here and must not reach Slint.
    pub fn intercept(&mut self, event: &Event) -> bool {
        let Some(view) = open_view::get() else { return true };
        let window = view.ui().window();
        let size = window.size().to_logical(window.scale_factor());
        // Only a new contact counts as activity, since an object on the glass may jitter for ever.
        if let Event::Touch(TouchEvent::Down(_)) | Event::Pointer(PointerEvent::Button(_)) = event {
            view.note_input();
        }
        let pointers = match event {
            Event::Touch(touch) => Some(self.touch(touch, size)),
            Event::Pointer(pointer) => self.point(pointer, size),
            Event::Keyboard(KeyboardEvent::Key(key)) => {
                self.key(key, &view);
                return true;
            }
            Event::Device(DeviceEvent::Added(_)) if self.is_kiosk => {
                devices::grab_input();
                None
            }
            _ => None,
        };
        match (&pointers, event) {
            (Some(pointers), _) => touches::send(pointers, view.ui()),
            (None, Event::Pointer(_)) => view.ui().global::<Host>().set_points_by_finger(false),
            (None, _) => {}
        }
        pointers.is_some()
    }

    fn touch(&mut self, event: &TouchEvent, size: LogicalSize) -> Vec<Pointer> {
        let now = Duration::from_micros(event.time_usec());
        match event {
            TouchEvent::Down(touch) => {
                let at = self.place(touch.x_transformed(1), touch.y_transformed(1), size);
                self.touches.down(touch.seat_slot().into(), at, now, size)
            }
            TouchEvent::Motion(touch) => {
                let at = self.place(touch.x_transformed(1), touch.y_transformed(1), size);
                self.touches.moved(touch.seat_slot().into(), at, now)
            }
            TouchEvent::Up(touch) => self.touches.up(touch.seat_slot().into(), now),
            TouchEvent::Cancel(touch) => self.touches.cancel(touch.seat_slot().into()),
            _ => Vec::new(),
        }
    }

    /// Treats an absolute pointer as a touch. Returns `None` for a mouse, which is left to Slint:
    /// its movement is relative, so it needs no rotation.
    fn point(&mut self, event: &PointerEvent, size: LogicalSize) -> Option<Vec<Pointer>> {
        let now = Duration::from_micros(event.time_usec());
        match event {
            PointerEvent::MotionAbsolute(to) => {
                let at =
                    self.place(to.absolute_x_transformed(1), to.absolute_y_transformed(1), size);
                self.pointing_at = Some(at);
                Some(self.touches.moved(POINTER, at, now))
            }
            PointerEvent::Button(button) if button.button() == LEFT_BUTTON => {
                self.pointing_at.map(|at| match button.button_state() {
                    ButtonState::Pressed => self.touches.down(POINTER, at, now, size),
                    ButtonState::Released => self.touches.up(POINTER, now),
                })
            }
            PointerEvent::Motion(_) => {
                self.pointing_at = None;
                // A mouse has taken over, so the button's release will go to Slint. Stop waiting
                // for it.
                self.touches.cancel(POINTER);
                None
            }
            _ => None,
        }
    }

    fn key(&mut self, event: &KeyboardKeyEvent, view: &View) {
        let now = Duration::from_micros(event.time_usec());
        let pause = now.saturating_sub(mem::replace(&mut self.last_key, now));
        let make = || Keyboard::new().or_else(complain_of_no_keymap);
        let Some(keyboard) = self.keyboard.get_or_insert_with(make) else { return };
        if self.forgetting.is_some_and(|time| pause >= time) {
            keyboard.forget();
        }
        let code = event.key();
        view.set_key_position(keys::position(code));
        let event = match event.key_state() {
            KeyState::Pressed if keyboard.asks_to_quit(code) && !self.is_kiosk => {
                _ = slint::quit_event_loop();
                None
            }
            KeyState::Pressed => keyboard.press(code),
            KeyState::Released => keyboard.release(code),
        };
        if let Some(event) = event {
            view.ui().window().dispatch_event(event);
        }
    }

    fn place(&self, across: f64, down: f64, size: LogicalSize) -> LogicalPosition {
        upright(across as f32, down as f32, self.turn, size)
    }
}

fn complain_of_no_keymap() -> Option<Keyboard> {
    complain("the keyboard is ignored: install xkb-data, and check XKB_DEFAULT_LAYOUT");
    None
}
