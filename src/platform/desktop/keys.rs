//! The window library's keys, in the game's terms.

use slint::winit_030::winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};

use super::modifiers::Held;

/// The digit or letter that a US keyboard has on `key`.
pub fn position(key: PhysicalKey) -> Option<char> {
    use KeyCode::*;
    #[rustfmt::skip]
    const KEYS: [KeyCode; 36] = [
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    let labels = ('0'..='9').chain('a'..='z');
    KEYS.into_iter().zip(labels).find(|&(code, _)| key == code).map(|(_, label)| label)
}

pub fn held(state: ModifiersState) -> Held {
    let (control, command) = (state.control_key(), state.super_key());
    // On a Mac, Slint calls Command "Control", so that one shortcut serves everywhere.
    let (control, meta) =
        if cfg!(target_os = "macos") { (command, control) } else { (control, command) };
    Held { alt: state.alt_key(), control, meta, shift: state.shift_key() }
}
