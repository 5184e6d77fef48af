//! Delays updates of the window while Slint is moving the focus.
//!
//! If a platform runs its event loop in the middle of a change of focus, timers and callbacks run
//! inside the `changed` handler that is moving the focus. If one of them opens a dialog or another
//! screen, that handler is called again before it has returned, and Slint panics.
//!
//! Slint's web backend does this when the focus leaves a name field. The page removes that cause, in
//! `packaging/web/page/focus.js`. This module makes the view safe whatever the cause is.
//!
//! `tests/ui/reentry.rs` has a window that behaves so. This module can go when those tests pass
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

    /// Whether the focus may be on its way: Slint has taken it from one item and given it to no other.
    pub fn is_possible(&self, window: &Window) -> bool {
        *WindowInner::from_pub(window).focus_item.borrow() == ItemWeak::default()
    }

    /// Waits for the next turn of the event loop. A turn starts with its timers, so unlike
    /// `invoke_from_event_loop` this can't run in the turn that is under way.
    pub fn show_session_later(&self) {
        let view = self.view.clone();
        self.next_turn.start(TimerMode::SingleShot, Duration::ZERO, move || {
            view.upgrade().inspect(|view| view.show_session());
        });
    }
}
