//! What the page tells the game, beside the clicks and keys that reach its canvas.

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

/// By way of the event loop, which then draws what has changed.
pub fn soon(act: impl FnOnce(&Rc<View>) + Send + 'static) {
    _ = slint::invoke_from_event_loop(|| _ = open_view::get().as_ref().map(act));
}

/// An answer has come, or another tab may have saved.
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

/// Into a name that is being typed, unless it is a link.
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

#[wasm_bindgen]
pub fn copied() {
    soon(|view| view.ui().global::<ShareAdapter>().set_is_copied(true));
}

/// The page reads no file that is over this many bytes.
#[wasm_bindgen(js_name = largestImport)]
pub fn largest_import() -> usize {
    LARGEST_IMPORT_MIB << 20
}

/// With no `file` if it is over that limit.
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

/// A phone's keyboard sends no key for this.
#[wasm_bindgen]
pub fn backspace() {
    soon(|view| press(view, Key::Backspace.into()));
}

pub fn press(view: &View, text: SharedString) {
    view.ui().window().dispatch_event(WindowEvent::KeyPressed { text: text.clone() });
    view.ui().window().dispatch_event(WindowEvent::KeyReleased { text });
}
