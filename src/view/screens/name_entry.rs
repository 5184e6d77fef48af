//! The name fields, and the on-screen keyboard that types into them.

use slint::platform::WindowEvent;
use slint::{ComponentHandle, SharedString};

use crate::session::{Action, Name};
use crate::view::actions::Actions;
use crate::view::convert;
use crate::view::rows::Rows;
use crate::view::ui::AppWindow;

pub struct NameEntry {
    keys: Rows<SharedString>,
}

impl NameEntry {
    pub fn bind(ui: &AppWindow, actions: &Actions) -> Self {
        let actions = actions.clone();
        ui.on_rename(move |seat, text| {
            actions.send(convert::seat(seat).map(|seat| Action::Rename(seat, Name::new(&text))));
            Name::while_typing(&text).into()
        });
        let window = ui.as_weak();
        ui.on_key_typed(move |text| {
            if let Some(ui) = window.upgrade() {
                ui.window().dispatch_event(WindowEvent::KeyPressed { text: text.clone() });
                ui.window().dispatch_event(WindowEvent::KeyReleased { text });
            }
        });
        Self { keys: Rows::new(|model| ui.set_keyboard_keys(model)) }
    }

    /// Gives the keyboard the letters of the language in use.
    pub fn show_letters(&self, ui: &AppWindow) {
        self.keys.update(ui.get_keyboard_letters().split_whitespace().map(Into::into));
    }
}
