//! Joins the game's order of Tab stops to the browser's.

use std::ops::ControlFlow;

use slint::platform::Key;
use slint::private_unstable_api::re_exports::{FocusReason, ItemRc, WindowInner};
use slint::{ComponentHandle, Window};
use wasm_bindgen::prelude::*;

use super::input::{press, soon};
use super::mirror;
use crate::platform::open_view;
use crate::view::View;

/// Presses Tab. Returns false if the focus went round the end, where the browser should take it.
/// A dialog keeps the focus until it is answered.
#[wasm_bindgen]
pub fn tab(backwards: bool) -> bool {
    let Some(view) = open_view::get() else { return false };
    let window = view.ui().window();
    let before = focused(window);
    press_tab(&view, backwards);
    // Both places are counted now, since a list may have made and dropped rows as it scrolled.
    let places = [before, focused(window)].map(|item| place(&item?, window));
    let went_round = match places {
        [Some(before), Some(after)] if backwards => after >= before,
        [Some(before), Some(after)] => after <= before,
        [_, after] => after.is_none(),
    };
    !went_round || view.session().dialog().is_some()
}

/// Tab has brought the focus in from the browser. It lands on the first control, or `backwards` on
/// the last.
#[wasm_bindgen(js_name = tabIn)]
pub fn tab_in(backwards: bool) {
    let Some(view) = open_view::get().filter(|view| view.session().dialog().is_none()) else {
        return;
    };
    let window = WindowInner::from_pub(view.ui().window());
    if let Some(item) = focused(view.ui().window()) {
        window.set_focus_item(&item, false, FocusReason::TabNavigation);
    }
    // The focus starts at the other end and goes round by a key, because only a key shows its ring.
    if backwards {
        window.focus_next_item()
    } else {
        window.focus_previous_item()
    }
    press_tab(&view, backwards);
}

fn press_tab(view: &View, backwards: bool) {
    press(view, if backwards { Key::Backtab } else { Key::Tab }.into());
    soon(|_| {});
}

fn focused(window: &Window) -> Option<ItemRc> {
    WindowInner::from_pub(window).focus_item.borrow().upgrade()
}

/// How many items come before `wanted` in the window, if it is still there.
fn place(wanted: &ItemRc, window: &Window) -> Option<usize> {
    let mut place = 0;
    mirror::root(window).visit_descendants(|item| {
        place += 1;
        if item == wanted { ControlFlow::Break(place) } else { ControlFlow::Continue(()) }
    })
}
