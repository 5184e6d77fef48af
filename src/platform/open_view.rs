//! Keeps the view in a thread-local, so that input hooks and closures sent from other threads can
//! reach it. The view itself is not `Send`.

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

/// Asks the UI thread to poll the host for finished work. Any thread may call this.
pub fn wake() {
    // This fails only when the game is already closing.
    let _ = slint::invoke_from_event_loop(|| {
        if let Some(view) = get() {
            view.poll_host();
        }
    });
}
