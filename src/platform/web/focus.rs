//! Integrates the game's tab order with the browser's, so that Tab can enter and leave the canvas.

use std::ops::ControlFlow;

use slint::platform::Key;
use slint::private_unstable_api::re_exports::{FocusReason, ItemRc, WindowInner};
use slint::{ComponentHandle, Window};
use wasm_bindgen::prelude::*;

use super::input::{press, soon};
use super::mirror;
use crate::platform::open_view;
use crate::view::View;

/// Sends Tab to the game, or Shift+Tab if `backwards`. Returns false if the focus wrapped around,
/// in which case the browser should move it out of the game. An open dialog traps the focus.
#[wasm_bindgen]
pub fn tab(backwards: bool) -> bool {
    let Some(view) = open_view::get() else { return false };
    let window = view.ui().window();
    let before = focused(window);
    press_tab(&view, backwards);
    // Compute both indices after the key press, because a list may have created and destroyed rows
    // as it scrolled.
    let places = [before, focused(window)].map(|item| place(&item?, window));
    let went_round = match places {
        [Some(before), Some(after)] if backwards => after >= before,
        [Some(before), Some(after)] => after <= before,
        [_, after] => after.is_none(),
    };
    !went_round || view.session().dialog().is_some()
}

/// Handles Tab moving the focus from the browser into the game. It focuses the first control, or
/// the last one if `backwards`.
#[wasm_bindgen(js_name = tabIn)]
pub fn tab_in(backwards: bool) {
    let Some(view) = open_view::get().filter(|view| view.session().dialog().is_none()) else {
        return;
    };
    let window = WindowInner::from_pub(view.ui().window());
    if let Some(item) = focused(view.ui().window()) {
        window.set_focus_item(&item, false, FocusReason::TabNavigation);
    }
    // Focus the control at the opposite end, then wrap around with a simulated Tab. Only a key
    // press makes the focus ring appear.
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

/// Returns the position of `wanted` in the window's item tree, counting from 1, or `None` if the
/// item is no longer there.
fn place(wanted: &ItemRc, window: &Window) -> Option<usize> {
    let mut place = 0;
    mirror::root(window).visit_descendants(|item| {
        place += 1;
        if item == wanted { ControlFlow::Break(place) } else { ControlFlow::Continue(()) }
    })
}
