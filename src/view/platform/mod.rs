//! Starts the window on a desktop or a panel, and says in one line why it can't.

#[cfg(any(feature = "desktop", not(feature = "panel")))]
mod desktop;
mod missing;
#[cfg(all(feature = "panel", not(feature = "desktop")))]
mod panel;
#[cfg(any(test, all(feature = "panel", not(feature = "desktop"))))]
mod panel_rules;
#[cfg(unix)]
mod unix;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use slint::{CloseRequestResponse, ComponentHandle};

use super::View;
use crate::app::Options;
#[cfg(any(feature = "desktop", not(feature = "panel")))]
use desktop as backend;
#[cfg(all(feature = "panel", not(feature = "desktop")))]
use panel as backend;

/// Whether this build draws straight to a panel's screen.
pub const ON_PANEL: bool = cfg!(all(feature = "panel", not(feature = "desktop")));

thread_local! {
    /// Lets a closure sent from another thread find the view, which can't be sent.
    static OPEN_VIEW: RefCell<Weak<View>> = RefCell::default();
}

/// Runs the game until it is quit. The error is one line for a person to read.
pub fn play(options: &Options) -> Result<(), String> {
    missing::explain_panics();
    backend::select(&options.startup)?;
    let view = View::open(options, wake).map_err(backend::explain)?;
    OPEN_VIEW.set(Rc::downgrade(&view));
    #[cfg(unix)]
    unix::quit_on_signal();

    if options.kiosk {
        view.ui().window().set_fullscreen(true);
        view.ui().window().on_close_requested(|| CloseRequestResponse::KeepWindowShown);
    }
    view.ui().run().map_err(backend::explain)
}

fn open_view() -> Option<Rc<View>> {
    OPEN_VIEW.with_borrow(Weak::upgrade)
}

fn wake() {
    // This fails only when the game is already closing.
    let _ = slint::invoke_from_event_loop(|| {
        if let Some(view) = open_view() {
            view.catch_up();
        }
    });
}
