//! Delays updates of the window while Slint is moving the focus.
//!
//! If a platform runs its event loop in the middle of a change of focus, timers and callbacks run
//! inside the `changed` handler that is moving the focus. If one of them opens a dialog or another
//! screen, that handler is called again before it has returned, and Slint panics.
//!
//! Slint's web backend does this when the focus leaves a name field. `packaging/web/page/focus.js`
//! prevents that case, and this module protects the view from any other.
//!
//! `tests/ui/reentry.rs` simulates such a platform. Remove this module when those tests pass
//! without it.

use std::rc::Weak;
use std::time::Duration;

use slint::private_unstable_api::re_exports::{ItemWeak, WindowInner};
use slint::{Timer, TimerMode, Window};

use super::View;

pub struct Reentry {
    view: Weak<View>,
    next_turn: Timer,
}

impl Reentry {
    pub fn new(view: Weak<View>) -> Self {
        Self { view, next_turn: Timer::default() }
    }

    /// Whether a focus change may be in progress. This is assumed whenever no item has the focus.
    pub fn is_possible(&self, window: &Window) -> bool {
        *WindowInner::from_pub(window).focus_item.borrow() == ItemWeak::default()
    }

    /// Schedules a window update for the next iteration of the event loop. Timers run at the start
    /// of an iteration, so a timer can't fire in the current one, as a closure passed to
    /// `invoke_from_event_loop` could.
    pub fn show_session_later(&self) {
        let view = self.view.clone();
        self.next_turn.start(TimerMode::SingleShot, Duration::ZERO, move || {
            view.upgrade().inspect(|view| view.show_session());
        });
    }
}
