//! The only place that names Slint. `bind` turns callbacks into actions, `present` turns the
//! session into rows, and `sync` puts those rows in the window.

mod bind;
mod convert;
pub mod fonts;
pub mod language;
mod platform;
mod present;
mod sync;

/// The code that `build.rs` makes from `ui/`.
pub mod ui {
    slint::include_modules!();
}

pub use platform::{ON_PANEL, play};

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;
use std::time::Duration;

use slint::{PlatformError, Timer, TimerMode};

use crate::app::{App, Options};
use crate::session::{Action, Session, Task, Ticket};
use sync::Window;

/// How long the computer waits before it moves, so that its move can be seen.
const PAUSE: Duration = Duration::from_millis(400);

/// The window, bound to a running game.
pub struct View {
    window: Window,
    app: RefCell<App>,
    pause: Timer,
    paused_for: Cell<Option<Ticket>>,
    idle: Timer,
    idle_time: Option<Duration>,
}

impl View {
    /// Makes the window on the backend that has been selected. `wake` is called from other
    /// threads, and must arrange for [`Self::catch_up`] to be called on this one.
    pub fn open(
        options: &Options,
        wake: impl Fn() + Clone + Send + 'static,
    ) -> Result<Rc<Self>, PlatformError> {
        let app = App::open(options, language::CODES, wake)
            .map_err(|error| format!("can't start a thread: {error}"))?;
        fonts::prefer_built_in();
        let view = Rc::new(Self {
            window: Window::new(options.kiosk)?,
            app: RefCell::new(app),
            pause: Timer::default(),
            paused_for: Cell::default(),
            idle: Timer::default(),
            idle_time: options.startup.idle.get().filter(|_| options.kiosk),
        });
        bind::callbacks(&view);
        view.restart_idle_time();
        view.refresh();
        Ok(view)
    }

    /// The compiled `ui/app.slint`.
    pub fn ui(&self) -> &ui::AppWindow {
        self.window.ui()
    }

    /// The state that the window shows.
    pub fn session(&self) -> Ref<'_, Session> {
        Ref::map(self.app.borrow(), App::session)
    }

    /// Takes what other threads have finished.
    pub fn catch_up(self: &Rc<Self>) {
        self.app.borrow_mut().take_notices();
        if !self.pause.running() {
            self.app.borrow_mut().take_answer();
        }
        self.refresh();
    }

    /// Does what a person asked for.
    fn apply(self: &Rc<Self>, action: Action) {
        self.app.borrow_mut().apply(action);
        self.restart_idle_time();
        self.refresh();
    }

    fn dismiss_notice(self: &Rc<Self>) {
        self.app.borrow_mut().dismiss_notice();
        self.refresh();
    }

    fn forget_visitor(self: &Rc<Self>) {
        self.ui().set_naming(-1);
        self.app.borrow_mut().apply(Action::Idle);
        self.refresh();
    }

    fn refresh(self: &Rc<Self>) {
        self.pause_before_computers_move();
        self.window.show(&self.app.borrow());
        if self.session().has_quit() {
            // This fails only where there is no event loop to leave.
            let _ = slint::quit_event_loop();
        }
    }

    /// The computer thinks during the pause, so a quick answer takes no longer than the pause.
    fn pause_before_computers_move(self: &Rc<Self>) {
        let question = self.session().question();
        let awaited = question
            .filter(|asked| matches!(asked.task, Task::Move { .. }))
            .map(|asked| asked.ticket);
        if self.paused_for.replace(awaited) != awaited {
            match awaited {
                Some(_) => {
                    self.pause.start(TimerMode::SingleShot, PAUSE, self.handler(Self::catch_up))
                }
                None => self.pause.stop(),
            }
        }
    }

    fn restart_idle_time(self: &Rc<Self>) {
        if let Some(time) = self.idle_time {
            self.idle.start(TimerMode::SingleShot, time, self.handler(Self::forget_visitor));
        }
    }

    /// A closure that calls `method`. It doesn't keep the view alive, which would delay the save.
    fn handler<F: Fn(&Rc<Self>)>(self: &Rc<Self>, method: F) -> impl Fn() + use<F> {
        let view = Rc::downgrade(self);
        move || {
            if let Some(view) = view.upgrade() {
                method(&view);
            }
        }
    }
}
