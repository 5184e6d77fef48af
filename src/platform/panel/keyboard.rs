//! Turns key codes into Slint's keys, as a desktop would.
//!
//! Slint's own translation lacks Shift+Tab, the keypad and dead keys, and quits on
//! Ctrl+Alt+Backspace.

use std::collections::BTreeMap;

use slint::platform::{Key, WindowEvent};
use xkbcommon::xkb::{self, KeyDirection, Keycode, Keysym};

use super::keys::Accent;

/// xkb's codes are the kernel's plus this.
const XKB_OFFSET: u32 = 8;
const NUM_LOCK: u32 = 69;

pub struct Keyboard {
    state: xkb::State,
    /// The character sent for each key that is down. Its release must send the same character, even
    /// if Shift has changed since.
    held: BTreeMap<u32, char>,
    accent: Option<Accent>,
}

impl Keyboard {
    /// `None` if there is no keymap.
    pub fn new() -> Option<Self> {
        let mut context = xkb::Context::new(xkb::CONTEXT_NO_DEFAULT_INCLUDES);
        context.set_log_level(xkb::LogLevel::Critical);
        context.include_path_append_default().then_some(())?;
        let keymap = xkb::Keymap::new_from_names(&context, "", "", "", "", None, 0)?;
        let mut keyboard =
            Self { state: xkb::State::new(&keymap), held: BTreeMap::new(), accent: None };
        keyboard.forget();
        Some(keyboard)
    }

    /// Drops a waiting accent, Caps Lock and the like, and turns Num Lock on.
    pub fn forget(&mut self) {
        (self.state, self.accent) = (xkb::State::new(&self.state.get_keymap()), None);
        self.press(NUM_LOCK);
        self.release(NUM_LOCK);
    }

    pub fn press(&mut self, code: u32) -> Option<WindowEvent> {
        let keysym = self.keysym(code);
        self.state.update_key(Keycode::new(code + XKB_OFFSET), KeyDirection::Down);
        if let Some(accent) = Accent::of(keysym.raw()) {
            self.accent = Some(accent);
            return None;
        }
        let key = named(keysym).map(char::from).or_else(|| keysym.key_char())?;
        let accent = self.accent.take_if(|_| !keysym.is_modifier_key());
        let key = accent.map_or(key, |accent| accent.on(key));
        self.held.insert(code, key);
        Some(WindowEvent::KeyPressed { text: key.into() })
    }

    pub fn release(&mut self, code: u32) -> Option<WindowEvent> {
        self.state.update_key(Keycode::new(code + XKB_OFFSET), KeyDirection::Up);
        Some(WindowEvent::KeyReleased { text: self.held.remove(&code)?.into() })
    }

    /// Whether pressing that key now would make Ctrl+Alt+Backspace or Ctrl+Alt+Delete.
    pub fn asks_to_quit(&self, code: u32) -> bool {
        let is_held = |name| self.state.mod_name_is_active(name, xkb::STATE_MODS_EFFECTIVE);
        matches!(self.keysym(code), Keysym::BackSpace | Keysym::Delete)
            && is_held(xkb::MOD_NAME_CTRL)
            && is_held(xkb::MOD_NAME_ALT)
    }

    fn keysym(&self, code: u32) -> Keysym {
        self.state.key_get_one_sym(Keycode::new(code + XKB_OFFSET))
    }
}

/// Slint's name for each non-character key that the game uses.
fn named(keysym: Keysym) -> Option<Key> {
    Some(match keysym {
        Keysym::Return | Keysym::KP_Enter => Key::Return,
        Keysym::Tab | Keysym::ISO_Left_Tab => Key::Tab,
        Keysym::Escape => Key::Escape,
        Keysym::BackSpace => Key::Backspace,
        Keysym::Delete | Keysym::KP_Delete => Key::Delete,
        Keysym::Up | Keysym::KP_Up => Key::UpArrow,
        Keysym::Down | Keysym::KP_Down => Key::DownArrow,
        Keysym::Left | Keysym::KP_Left => Key::LeftArrow,
        Keysym::Right | Keysym::KP_Right => Key::RightArrow,
        Keysym::Home | Keysym::KP_Home => Key::Home,
        Keysym::End | Keysym::KP_End => Key::End,
        Keysym::Page_Up | Keysym::KP_Page_Up => Key::PageUp,
        Keysym::Page_Down | Keysym::KP_Page_Down => Key::PageDown,
        Keysym::Shift_L => Key::Shift,
        Keysym::Shift_R => Key::ShiftR,
        Keysym::Control_L => Key::Control,
        Keysym::Control_R => Key::ControlR,
        Keysym::Alt_L | Keysym::Alt_R => Key::Alt,
        Keysym::Super_L | Keysym::Super_R | Keysym::Meta_L | Keysym::Meta_R => Key::Meta,
        _ => return None,
    })
}
