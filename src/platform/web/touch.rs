//! Handles touch events. The page sends them here instead of to winit, because Slint's own touch
//! handling would mistake a pinch for a tap.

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

/// Handles a `PointerEvent`, given its type, id, position and time. The event is not queued,
/// because a phone opens its keyboard or share sheet only while the page is handling a touch.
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

/// Tells the UI that the next press is from a mouse or a pen. These are precise, so a small cell is
/// played at once, without the first tap that a finger needs to aim.
#[wasm_bindgen(js_name = pointPrecisely)]
pub fn point_precisely() {
    if let Some(view) = open_view::get() {
        view.ui().global::<Host>().set_points_by_finger(false);
    }
}
