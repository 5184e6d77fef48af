//! The page's touches, which it keeps from the window library.

use std::cell::RefCell;
use std::time::Duration;

use slint::{ComponentHandle, LogicalPosition};
use wasm_bindgen::prelude::*;

use super::input::soon;
use crate::platform::open_view;
use crate::platform::touches::{self, Touches};
use crate::view::ui::Host;

thread_local! {
    static TOUCHES: RefCell<Touches> = RefCell::default();
}

/// Takes the type, id, place and time of a `PointerEvent`. It acts at once, because a phone opens its
/// keyboard and its share sheet only while the page is handling a touch.
#[wasm_bindgen]
pub fn touch(kind: &str, id: u32, x: f32, y: f32, milliseconds: f64) {
    let Some(view) = open_view::get() else { return };
    let window = view.ui().window();
    let (id, at) = (id.into(), LogicalPosition::new(x, y));
    let now = Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default();
    let pointers = TOUCHES.with_borrow_mut(|touches| match kind {
        "pointerdown" => touches.down(id, at, now, window.size().to_logical(window.scale_factor())),
        "pointermove" => touches.moved(id, at, now),
        "pointerup" => touches.up(id, now),
        _ => touches.cancel(id),
    });
    touches::send(&pointers, view.ui());
    soon(|_| {});
}

/// The press that comes next is a mouse's or a pen's, which can hit a small cell without aiming.
#[wasm_bindgen(js_name = pointPrecisely)]
pub fn point_precisely() {
    if let Some(view) = open_view::get() {
        view.ui().global::<Host>().set_points_by_finger(false);
    }
}
