//! Functions that the page calls for events other than clicks and key presses on the canvas.

use std::rc::Rc;

use slint::platform::{Key, WindowEvent};
use slint::private_unstable_api::re_exports::WindowInner;
use slint::{ComponentHandle, SharedString};
use wasm_bindgen::prelude::*;

use crate::platform::open_view;
use crate::session::{Action, LARGEST_IMPORT_MIB, Link, Name, NotImported};
use crate::store::read_import;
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

#[wasm_bindgen(js_name = openLink)]
pub fn open_link(text: String) {
    soon(move |view| {
        view.poll_host();
        view.open_link(&text);
    });
}

/// Pastes `text` into the focused name field. If the text contains a link, or no field has the
/// focus, it is opened as a link instead.
#[wasm_bindgen]
pub fn paste(text: String) {
    soon(move |view| {
        let window = view.ui().window();
        if Link::is_in(&text) || !WindowInner::from_pub(window).text_input_focused() {
            return open_link(text);
        }
        window.dispatch_event(WindowEvent::KeyReleased { text: Key::Control.into() });
        press(view, Name::while_typing(&text).into());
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

/// Returns the size limit for an import, in bytes. The page doesn't read a larger file.
#[wasm_bindgen(js_name = largestImport)]
pub fn largest_import() -> usize {
    LARGEST_IMPORT_MIB << 20
}

/// Imports a save file. The page passes `None` if the file is larger than [`largest_import`].
#[wasm_bindgen(js_name = importSave)]
pub fn import_save(file: Option<Vec<u8>>) {
    soon(move |view| {
        let file = file.ok_or(NotImported::TooLarge).and_then(|bytes| read_import(&bytes));
        view.apply(Action::Import(file.map(Box::new)));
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
