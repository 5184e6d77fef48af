//! Functions that the page calls for events other than clicks and key presses on the canvas.

use std::rc::Rc;

use slint::platform::{Key, WindowEvent};
use slint::private_unstable_api::re_exports::WindowInner;
use slint::{ComponentHandle, SharedString};
use wasm_bindgen::prelude::*;

use crate::platform::open_view;
use crate::session::{Action, Link, Name};
use crate::view::View;
use crate::view::ui::ShareAdapter;

/// Queues `act` on Slint's event loop, which runs it and then redraws what has changed.
pub fn soon(act: impl FnOnce(&Rc<View>) + Send + 'static) {
    _ = slint::invoke_from_event_loop(|| _ = open_view::get().as_ref().map(act));
}

/// The page calls this when the computer has answered, or when another tab may have saved.
#[wasm_bindgen]
pub fn wake() {
    open_view::wake();
}

/// Runs `act` before returning, so that the next description of the screen shows its result.
pub fn at_once(act: impl FnOnce(&Rc<View>)) {
    if let Some(view) = open_view::get() {
        view.poll_host();
        act(&view);
        soon(|_| {});
    }
}

#[wasm_bindgen(js_name = openLink)]
pub fn open_link(text: &str) {
    open(Action::OpenLink(text.parse()));
}

fn open(action: Action) {
    at_once(|view| {
        view.apply(action);
        // The page tidies its history after a frame, even if the link has changed nothing.
        view.ui().window().request_redraw();
    });
}

#[wasm_bindgen(js_name = reopenMatch)]
pub fn reopen_match(id: &str) {
    at_once(|view| id.parse().into_iter().for_each(|id| view.apply(Action::Reopen(id))));
}

/// Takes the letter or digit that a US keyboard has on the key that is being pressed.
#[wasm_bindgen(js_name = setKeyPosition)]
pub fn set_key_position(position: Option<char>) {
    open_view::get().inspect(|view| view.set_key_position(position));
}

/// Types `text` into the focused name field, whatever modifier keys Slint takes to be held.
#[wasm_bindgen(js_name = typeText)]
pub fn type_text(text: String) {
    // Slint takes ordinary keys at once, so the next one could overtake a queued letter.
    at_once(|view| {
        for key in [Key::Control, Key::Alt] {
            view.ui().window().dispatch_event(WindowEvent::KeyReleased { text: key.into() });
        }
        press(view, Name::while_typing(&text).into());
    });
}

/// Pastes `text` into the focused name field. If the text contains a link, or no field has the
/// focus, it is opened as a link or as moves instead.
#[wasm_bindgen]
pub fn paste(text: String) {
    soon(move |view| {
        let window = view.ui().window();
        if Link::is_in(&text) || !WindowInner::from_pub(window).text_input_focused() {
            return open(Action::Paste(text));
        }
        type_text(text);
    });
}

/// The page calls this after it has copied `link` to the clipboard or, if `is_sent`, sent it
/// through the share sheet.
#[wasm_bindgen(js_name = linkDelivered)]
pub fn link_delivered(link: String, is_sent: bool) {
    soon(move |view| {
        let share = view.ui().global::<ShareAdapter>();
        // The browser may answer after the screen has moved on to another link.
        if share.get_link() == link {
            share.set_is_sent(is_sent);
            share.set_is_copied(!is_sent);
            view.apply(Action::LinkSent);
        }
    });
}

#[wasm_bindgen]
pub fn back() {
    soon(|view| view.apply(Action::BrowserBack));
}

/// Simulates Backspace, for which a phone's on-screen keyboard sends no key event.
#[wasm_bindgen]
pub fn backspace() {
    soon(|view| press(view, Key::Backspace.into()));
}

pub fn press(view: &View, text: SharedString) {
    view.ui().window().dispatch_event(WindowEvent::KeyPressed { text: text.clone() });
    view.ui().window().dispatch_event(WindowEvent::KeyReleased { text });
}
