//! Translates winit's keys for the game.

use slint::Window;
use slint::platform::{Key, WindowEvent};
use slint::winit_030::winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};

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

/// Sends Slint a release for every modifier that is not in `held`.
///
/// Slint tracks modifiers by key name, and a key's name can change between press and release: with
/// Shift held, Alt becomes Meta. Slint would then think that the modifier is stuck down, and other
/// keys would stop working.
pub fn release_modifiers_but(held: ModifiersState, window: &Window) {
    let (control, command) = (held.control_key(), held.super_key());
    // On a Mac, Slint calls Command "Control", so that one shortcut serves everywhere.
    let (control, meta) =
        if cfg!(target_os = "macos") { (command, control) } else { (control, command) };
    let modifiers: [(bool, &[Key]); 4] = [
        (held.alt_key(), &[Key::Alt]),
        (control, &[Key::Control, Key::ControlR]),
        (meta, &[Key::Meta, Key::MetaR]),
        (held.shift_key(), &[Key::Shift, Key::ShiftR]),
    ];
    for &key in modifiers.into_iter().filter(|(is_held, _)| !is_held).flat_map(|(_, keys)| keys) {
        window.dispatch_event(WindowEvent::KeyReleased { text: key.into() });
    }
}
