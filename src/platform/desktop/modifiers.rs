//! Lets go of modifiers that Slint still takes to be held.
//!
//! Slint follows them by the names of the keys, and a key can go up under another name than it went
//! down with: under Shift, Alt is Meta. That modifier would then stay held, and deaden other keys.

use slint::Window;
use slint::platform::{Key, WindowEvent};

/// Which modifiers are really held, under Slint's names for them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Held {
    pub alt: bool,
    pub control: bool,
    pub meta: bool,
    pub shift: bool,
}

pub fn release_all_but(held: Held, window: &Window) {
    let modifiers: [(bool, &[Key]); 4] = [
        (held.alt, &[Key::Alt]),
        (held.control, &[Key::Control, Key::ControlR]),
        (held.meta, &[Key::Meta, Key::MetaR]),
        (held.shift, &[Key::Shift, Key::ShiftR]),
    ];
    for &key in modifiers.into_iter().filter(|(is_held, _)| !is_held).flat_map(|(_, keys)| keys) {
        window.dispatch_event(WindowEvent::KeyReleased { text: key.into() });
    }
}
