//! Starts the window on a desktop or a panel, and says in one line why it can't.

#[cfg(not(on_panel))]
mod desktop;
mod missing;
#[cfg(on_panel)]
mod panel;
#[cfg(any(on_panel, test))]
mod panel_rules;
mod relaunch;
#[cfg(unix)]
mod signals;
#[cfg(all(target_os = "linux", feature = "desktop"))]
mod x11;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use slint::{CloseRequestResponse, ComponentHandle};

use super::View;
use crate::app::Options;
#[cfg(not(on_panel))]
use desktop as backend;
#[cfg(on_panel)]
use panel as backend;

/// Whether this build draws straight to a panel's screen.
pub const ON_PANEL: bool = cfg!(on_panel);

thread_local! {
    /// Lets a closure sent from another thread find the view, which can't be sent.
    static OPEN_VIEW: RefCell<Weak<View>> = RefCell::default();
}

/// Runs the game until it is quit. The error is one line for a person to read.
pub fn play(options: &Options) -> Result<(), String> {
    missing::explain_panics();
    let _screen = backend::select(&options.startup)?;
    let view = View::open(options, wake).map_err(backend::explain)?;
    OPEN_VIEW.set(Rc::downgrade(&view));
    #[cfg(unix)]
    signals::quit_on_request();

    if options.kiosk {
        view.ui().window().set_fullscreen(true);
        view.ui().window().on_close_requested(|| CloseRequestResponse::KeepWindowShown);
    }
    #[cfg(all(target_os = "linux", feature = "desktop"))]
    if !options.kiosk && x11::is_in_use() {
        return x11::run(view.ui()).map_err(backend::explain);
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
