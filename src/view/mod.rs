//! Connects the window to the session. Each screen has a file that binds its adapter, a Slint
//! global in `ui/`. It turns callbacks into actions, and session state into properties and rows.

// A designer may add fields to the structs of `ui/types.slint`, so every literal here ends in
// `..Default::default()`, even if it names all of today's fields.
#![allow(clippy::needless_update)]

mod binding;
mod board;
mod convert;
mod dashboard;
mod dialog;
mod exercise;
pub mod fonts;
mod game;
mod host;
#[cfg(all(interpreted, not(on_panel)))]
mod interpreted;
mod invitation;
mod learn;
mod names;
mod notice;
mod players;
mod records;
mod reentry;
mod rest;
mod review;
mod settings;
mod share;
mod staff;
mod study;

/// The code that `build.rs` makes from `ui/`.
pub mod ui {
    #[cfg(not(test))]
    slint::include_modules!();
    #[cfg(test)]
    pub use tic_tac_toe::view::ui::*;
}

pub use learn::{lessons, read_lesson};
pub use rest::Light;
pub use settings::offered;

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::{App, Network};
use crate::options::IdleTimes;
use crate::session::DashboardAction::OpenAbout;
use crate::session::{Action, PlayerAction, Reach, Screen, Session};
use binding::{Actions, Show};
use host::KeyPosition;
use reentry::Reentry;
use rest::IdleClock;
use staff::StaffPage;
use ui::{AppAdapter, AppWindow};

/// The window, bound to a running game.
pub struct View {
    ui: AppWindow,
    app: RefCell<App>,
    screens: RefCell<Vec<Show>>,
    staff_page: RefCell<Option<StaffPage>>,
    /// The rename to apply once the user has finished typing a name.
    typing: Cell<Option<Action>>,
    key_position: KeyPosition,
    idle: IdleClock,
    reentry: Reentry,
}

impl View {
    pub fn new(ui: AppWindow, app: App, idle: IdleTimes) -> Rc<Self> {
        let view = Rc::new_cyclic(|view| Self {
            reentry: Reentry::new(view.clone()),
            idle: IdleClock::new(idle, app.session().is_kiosk()),
            ui,
            app: RefCell::new(app),
            screens: RefCell::default(),
            staff_page: RefCell::default(),
            typing: Cell::default(),
            key_position: KeyPosition::default(),
        });
        view.bind();
        view.restart_idle_clock();
        view
    }

    /// Binds every adapter. The designers' kit calls this again after it loads a new design.
    pub fn bind(self: &Rc<Self>) {
        let view = Rc::downgrade(self);
        let actions = Actions::new(move |it| view.upgrade().map_or((), |view| view.apply(it)));
        let adapter = self.ui.global::<AppAdapter>();
        adapter.set_kiosk(self.session().is_kiosk());
        adapter.on_back(actions.sending(Action::Back));
        adapter.on_exit(actions.sending(Action::Exit));
        adapter.on_dismiss_notice(self.handler(|view| {
            view.app.borrow_mut().notices.dismiss();
            view.refresh();
        }));
        self.ui.global::<ui::RestAdapter>().on_still_here(self.handler(Self::note_visitor));
        self.ui.global::<ui::NamesAdapter>().on_commit(self.handler(|view| {
            view.finish_typing();
            view.refresh();
        }));
        host::bind(&self.ui, self.key_position.clone());
        // Settings comes first, because it sets the language that the other screens' text uses.
        let screens = [
            settings::bind,
            names::bind,
            board::bind,
            dashboard::bind,
            dialog::bind,
            exercise::bind,
            game::bind,
            invitation::bind,
            learn::bind,
            players::bind,
            records::bind,
            review::bind,
            share::bind,
            study::bind,
        ];
        self.screens.replace(screens.map(|bind| bind(&self.ui, &actions)).into());
        let has_staff_page = cfg!(not(on_web)) && self.session().has_staff_page();
        self.staff_page.replace(has_staff_page.then(|| StaffPage::bind(&self.ui, &actions)));
        self.show_session();
    }

    /// See [`App::go_online`].
    pub fn go_online(&self, network: Box<dyn Network>, reach: Reach) {
        self.app.borrow_mut().go_online(network, reach);
        self.refresh();
    }

    /// Returns the root component of `ui/app.slint`.
    pub fn ui(&self) -> &AppWindow {
        &self.ui
    }

    /// The state that the window shows.
    pub fn session(&self) -> Ref<'_, Session> {
        Ref::map(self.app.borrow(), App::session)
    }

    pub fn has_quit(&self) -> bool {
        self.app.borrow().has_quit()
    }

    /// Returns the contents of an export file, which another device can import.
    pub fn export(&self) -> Vec<u8> {
        self.app.borrow().export()
    }

    /// Records the character that the next key event's key would type in a US layout, so that
    /// shortcuts work in any keyboard layout.
    pub fn set_key_position(&self, position: Option<char>) {
        self.key_position.set(position);
    }

    /// Handles pending storage events, timers and search results, and updates the window.
    pub fn poll_host(&self) {
        self.app.borrow_mut().poll_host();
        self.refresh();
    }

    /// Applies a user action and updates the window.
    pub fn apply(self: &Rc<Self>, action: Action) {
        let screen = self.session().screen().clone();
        // The staff come in by way of About, and are no visitors.
        let may_be_staff = matches!(action, Action::Staff(_) | Action::Dashboard(OpenAbout));
        if !may_be_staff && !self.session().is_with_staff() {
            self.count_use();
        }
        match (action, screen) {
            // Typing "Mia" passes through "Mi", who may be another player. So the rename waits
            // until the typing is over.
            (Action::Rename(seat, name), Screen::Game(_)) => {
                self.typing.set(Some(Action::CommitName(seat, name)))
            }
            (
                Action::Rename(_, name),
                Screen::Player(..) | Screen::NewPlayer(..) | Screen::Friend(_),
            ) => self.typing.set(Some(PlayerAction::Name(name).into())),
            // Apply the face first, because the name may open a dialog, which would block any later
            // action.
            (face @ Action::Player(PlayerAction::Face(_)), Screen::NewPlayer(..)) => {
                self.app.borrow_mut().apply(face);
                self.finish_typing();
            }
            (action, _) => {
                self.finish_typing();
                if !self.would_answer_unseen_question(&action) {
                    self.app.borrow_mut().apply(action);
                }
            }
        }
        self.note_visitor();
        self.time_pin_pause();
        self.refresh();
    }

    fn finish_typing(&self) {
        if let Some(rename) = self.typing.take() {
            self.app.borrow_mut().apply(rename);
        }
    }

    /// Whether `action` would cancel a dialog that has not been shown yet. Pressing Back commits a
    /// name that is being typed, which may open a dialog. The same press must not also close it.
    fn would_answer_unseen_question(&self, action: &Action) -> bool {
        let is_shown = self.ui.global::<ui::DialogAdapter>().get_kind() != ui::DialogKind::None;
        matches!(action, Action::Back | Action::BrowserBack)
            && self.session().dialog().is_some()
            && !is_shown
    }

    /// Updates the window as soon as that is safe. Every callback and timer ends by calling this.
    fn refresh(&self) {
        if self.reentry.is_possible(self.ui.window()) {
            self.reentry.show_session_later();
        } else {
            self.show_session();
        }
    }

    fn show_session(&self) {
        let (app, adapter) = (self.app.borrow(), self.ui.global::<AppAdapter>());
        let session = app.session();
        self.screens.borrow().iter().for_each(|show| show(&self.ui, session));
        if let Some(page) = self.staff_page.borrow().as_ref().filter(|_| cfg!(not(on_web))) {
            page.show(&self.ui, &app);
        }
        adapter.set_notice(app.notices.current().map(notice::notice).unwrap_or_default());
        adapter.set_outage(app.notices.outage().map(notice::outage).unwrap_or_default());
        adapter.set_screen(match session.screen() {
            Screen::Dashboard => ui::Screen::Dashboard,
            Screen::Games => ui::Screen::Games,
            Screen::Levels => ui::Screen::Levels,
            Screen::Game(_) => ui::Screen::Game,
            Screen::Review(_) => ui::Screen::Review,
            Screen::Study(_) => ui::Screen::Study,
            Screen::Retry(_) | Screen::Practice(_) => ui::Screen::Exercise,
            Screen::Learn => ui::Screen::Learn,
            Screen::Players(_) => ui::Screen::Players,
            Screen::Invitation(_) => ui::Screen::Invitation,
            Screen::Player(..) | Screen::NewPlayer(..) | Screen::Friend(_) => ui::Screen::Player,
            Screen::Records(_) => ui::Screen::Records,
            Screen::Settings => ui::Screen::Settings,
            Screen::Pin(_) => ui::Screen::Pin,
            Screen::Staff => ui::Screen::Staff,
            Screen::Page => ui::Screen::Page,
            Screen::Waiting => ui::Screen::Waiting,
            Screen::Share(_) => ui::Screen::Share,
        });
        #[cfg(all(interpreted, not(on_panel)))]
        interpreted::renew_accessibility_tree(self.ui.window());
        if app.has_quit() {
            // This fails only where there is no event loop to leave.
            let _ = slint::quit_event_loop();
        }
    }

    /// Returns a closure that calls `method`. The closure holds a weak reference, so that the view
    /// is dropped at exit, which completes the last save.
    fn handler<F: Fn(&Rc<Self>)>(self: &Rc<Self>, method: F) -> impl Fn() + use<F> {
        let view = Rc::downgrade(self);
        move || view.upgrade().iter().for_each(&method)
    }
}

impl Drop for View {
    fn drop(&mut self) {
        self.finish_typing();
    }
}
