//! Lets input hooks, and closures sent from other threads, find the view, which can't be sent.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use crate::view::View;

thread_local! {
    static OPEN_VIEW: RefCell<Weak<View>> = RefCell::default();
}

pub fn set(view: &Rc<View>) {
    OPEN_VIEW.set(Rc::downgrade(view));
}

pub fn get() -> Option<Rc<View>> {
    OPEN_VIEW.with_borrow(Weak::upgrade)
}

/// From any thread, has the view take what that thread has finished.
pub fn wake() {
    // This fails only when the game is already closing.
    let _ = slint::invoke_from_event_loop(|| {
        if let Some(view) = get() {
            view.poll_host();
        }
    });
}
