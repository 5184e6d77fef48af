//! Implements the callbacks of the `Host` global in `ui/host.slint`.

mod glyphs;
mod paste;
mod shortcut;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use slint::{ComponentHandle, SharedString};

use super::convert::{int, list};
use super::ui::{AppWindow, Host};
use crate::session::Link;
use glyphs::Glyphs;
pub use paste::{clipboard, copy, empty_clipboards};

/// The character that the pressed key would type in a US layout. The platform sets it.
pub type KeyPosition = Rc<Cell<Option<char>>>;

pub fn bind(ui: &AppWindow, pressed: KeyPosition) {
    let host = ui.global::<Host>();

    let glyphs = Rc::new(RefCell::new(Glyphs::new(ui.get_font_name().into())));
    let same_glyphs = glyphs.clone();
    host.on_drawable(move |text| glyphs.borrow_mut().with_placeholders(&text).into());
    host.on_up_to_each_gap(move |text| {
        let gaps = same_glyphs.borrow_mut().gaps(&text);
        list(gaps.into_iter().map(|gap| SharedString::from(&text[..gap.end])))
    });
    host.on_length_in_bytes(|text| int(text.len()));

    let window = ui.as_weak();
    host.on_has_copied_a_link(move || {
        let copied = window.upgrade().and_then(|ui| paste::clipboard(ui.window(), false));
        copied.is_some_and(|text| Link::is_in(&text))
    });
    let window = ui.as_weak();
    host.on_paste(move |field, from_selection| {
        let pasted = window.upgrade().and_then(|ui| paste::clipboard(ui.window(), from_selection));
        pasted.and_then(|pasted| paste::into_name(&field, &pasted)).unwrap_or(field)
    });

    host.on_shortcut(move |typed| shortcut::meant(&typed, pressed.get()).into());
}
