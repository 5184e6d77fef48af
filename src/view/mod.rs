//! The window's side of the game: it turns callbacks into actions, and the session into rows.

// A designer may add fields to the structs of `ui/types.slint`, so none is built whole here.
#![allow(clippy::needless_update)]

mod actions;
mod convert;
pub mod fonts;
mod host;
mod idle;
pub mod language;
mod notice;
mod picture;
mod rows;
mod screens;
mod sounds;
mod window;

/// The code that `build.rs` makes from `ui/`.
pub mod ui {
    slint::include_modules!();
}

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::rc::{Rc, Weak};
use std::time::Duration;

use slint::{PlatformError, Timer, TimerMode};

use crate::app::App;
use crate::options::Options;
use crate::session::{Action, Cue, Session, Ticket};
use crate::store::Offered;
use actions::Actions;
use host::KeyPosition;
use idle::IdleClock;
pub use idle::Light;
use picture::Picture;
pub use screens::learn::read_lesson;
pub use sounds::Listener;
use window::Window;

/// How long the computer waits before it moves, so that its move can be seen.
const PAUSE: Duration = Duration::from_millis(400);

/// The window, bound to a running game.
pub struct View {
    window: Window,
    key_position: KeyPosition,
    app: RefCell<App>,
    pause: Timer,
    paused_for: Cell<Option<Ticket>>,
    hurry: Timer,
    thinking_time: Option<Duration>,
    listener: OnceCell<Box<dyn Listener>>,
    idle: IdleClock,
}

impl View {
    /// Makes the window on the backend that has been selected. `wake` is called from other
    /// threads, and must arrange for [`Self::catch_up`] to be called on this one.
    pub fn open(
        options: &Options,
        wake: impl Fn() + Clone + Send + 'static,
    ) -> Result<Rc<Self>, PlatformError> {
        fonts::prefer_built_in();
        let ui = ui::AppWindow::new()?;
        let themes = screens::settings::themes(&ui);
        let offered = Offered { languages: language::CODES, themes, is_kiosk: options.kiosk };
        let app = App::open(options, &offered, wake)
            .map_err(|error| format!("can't start a thread: {error}"))?;
        let view = Rc::new_cyclic(|view: &Weak<Self>| {
            let view = view.clone();
            let actions =
                Actions::new(move |action| view.upgrade().map_or((), |view| view.apply(action)));
            Self {
                key_position: host::bind(&ui),
                window: Window::bind(ui, &actions, app.session()),
                app: RefCell::new(app),
                pause: Timer::default(),
                paused_for: Cell::default(),
                hurry: Timer::default(),
                thinking_time: options.thinking_time,
                listener: OnceCell::new(),
                idle: IdleClock::new(options.startup.idle, options.kiosk),
            }
        });
        view.ui().on_still_here(view.handler(Self::restart_idle_clock));
        view.ui().on_dismiss_notice(view.handler(Self::dismiss_notice));
        view.restart_idle_clock();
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

    /// Tells shortcuts what a US keyboard has on the key whose event comes next.
    pub fn set_key_position(&self, position: Option<char>) {
        self.key_position.set(position);
    }

    /// Gives the game's sounds somewhere to go. The first listener is the only one.
    pub fn sound_through(&self, listener: impl Listener + 'static) {
        self.listener.get_or_init(|| Box::new(listener));
    }

    /// A function that waits for the last save, for an exit that will not drop the view.
    pub(crate) fn finisher(&self) -> impl Fn() + Clone + Send + Sync + use<> {
        self.app.borrow().store().finisher()
    }

    /// Takes what other threads have finished.
    pub fn catch_up(self: &Rc<Self>) {
        self.app.borrow_mut().take_news();
        if !self.pause.running() {
            let cue = self.app.borrow_mut().take_answer();
            self.sound(cue);
        }
        self.refresh();
    }

    /// Does what a person asked for.
    fn apply(self: &Rc<Self>, action: Action) {
        let cue = self.app.borrow_mut().apply(action);
        self.sound(cue);
        self.restart_idle_clock();
        self.refresh();
    }

    fn sound(&self, cue: Option<Cue>) {
        let (Some(listener), Some(cue)) = (self.listener.get(), cue) else { return };
        let session = self.session();
        if session.settings().sound {
            listener.hear(&sounds::of(cue, &Picture::of(&session).position));
        } else {
            listener.hush();
        }
    }

    fn dismiss_notice(self: &Rc<Self>) {
        self.app.borrow_mut().dismiss_notice();
        self.refresh();
    }

    fn refresh(self: &Rc<Self>) {
        self.time_computers_move();
        self.window.show(&self.app.borrow());
        if self.session().has_quit() {
            // This fails only where there is no event loop to leave.
            let _ = slint::quit_event_loop();
        }
    }

    /// The computer thinks during the pause, so a quick answer takes no longer than the pause.
    fn time_computers_move(self: &Rc<Self>) {
        let question = self.session().question();
        let awaited = question.filter(|asked| asked.task.is_move()).map(|asked| asked.ticket);
        if self.paused_for.replace(awaited) == awaited {
            return;
        }
        self.pause.stop();
        self.hurry.stop();
        if awaited.is_some() {
            self.pause.start(TimerMode::SingleShot, PAUSE, self.handler(Self::catch_up));
            if let Some(time) = self.thinking_time {
                let hurry = self.handler(|view| view.app.borrow().hurry());
                self.hurry.start(TimerMode::SingleShot, time, hurry);
            }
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
