//! Binds the name fields, and the on-screen keyboard that types into them.

use slint::ComponentHandle;
use slint::platform::WindowEvent;

use super::binding::{Actions, Rows, Show};
use super::convert;
use super::ui::{self, AppWindow, NamesAdapter};
use crate::session::{Action, Name};

pub fn bind(ui: &AppWindow, actions: &Actions) -> Show {
    let (adapter, actions, window) = (ui.global::<NamesAdapter>(), actions.clone(), ui.as_weak());
    adapter.on_rename(move |index, text| {
        actions.send(convert::seat(index).map(|seat| Action::Rename(seat, Name::new(&text))));
        Name::while_typing(&text).into()
    });
    adapter.on_key_typed(move |text| {
        if let Some(ui) = window.upgrade() {
            ui.window().dispatch_event(WindowEvent::KeyPressed { text: text.clone() });
            ui.window().dispatch_event(WindowEvent::KeyReleased { text });
        }
    });
    let keys = Rows::new(|model| adapter.set_keys(model));
    Box::new(move |ui, session| {
        let adapter = ui.global::<NamesAdapter>();
        adapter.set_on_screen_keyboard(session.is_kiosk() || cfg!(on_panel));
        keys.update(adapter.get_letters().split_whitespace().map(Into::into));
    })
}

/// Whether the two names look the same on screen, after default names are filled in and characters
/// that can't be drawn are replaced by placeholders.
pub fn look_alike(ui: &AppWindow, players: [ui::PlayerRow; 2]) -> bool {
    let [first, second] = players.map(|player| {
        let name = match player.name.is_empty() {
            true => ui.global::<NamesAdapter>().invoke_default_name(player),
            false => player.name,
        };
        let host = ui.global::<ui::Host>();
        Name::new(&if host.get_has_lettering() { name } else { host.invoke_drawable(name) })
            .identity()
    });
    first == second
}
