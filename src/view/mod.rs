//! The window's side of the game. Each screen's file binds its adapter in `ui/`: it turns the
//! callbacks into actions, and the session into properties and rows.

// A designer may add fields to the structs of `ui/types.slint`, so none is built whole here.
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
#[cfg(interpreted)]
mod interpreted;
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

/// The code that `build.rs` makes from `ui/`.
pub mod ui {
    #[cfg(not(test))]
    slint::include_modules!();
    #[cfg(test)]
    pub use tic_tac_toe::view::ui::*;
}

pub use learn::read_lesson;
pub use rest::Light;
pub use settings::offered;

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::App;
use crate::options::IdleTimes;
use crate::session::{Action, PlayerAction, Screen, Session};
use binding::{Actions, Show};
use host::KeyPosition;
use reentry::Reentry;
use rest::IdleClock;
use ui::{AppAdapter, AppWindow};

/// The window, bound to a running game.
pub struct View {
    ui: AppWindow,
    app: RefCell<App>,
    screens: RefCell<Vec<Show>>,
    /// What a name that is being typed will do, once the typing is over.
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
            typing: Cell::default(),
            key_position: KeyPosition::default(),
        });
        view.bind();
        view.restart_idle_clock();
        view
    }

    /// Binds every adapter. The designers' kit does so again when it has loaded another design.
    pub fn bind(self: &Rc<Self>) {
        let view = Rc::downgrade(self);
        let actions = Actions::new(move |it| view.upgrade().map_or((), |view| view.apply(it)));
        let adapter = self.ui.global::<AppAdapter>();
        adapter.set_kiosk(self.session().is_kiosk());
        adapter.on_back(actions.sending(Action::Back));
        adapter.on_exit(actions.sending(Action::Exit));
        adapter.on_dismiss_notice(self.handler(|view| {
            view.app.borrow_mut().dismiss_notice();
            view.refresh();
        }));
        self.ui.global::<ui::RestAdapter>().on_still_here(self.handler(Self::restart_idle_clock));
        self.ui.global::<ui::NamesAdapter>().on_commit(self.handler(|view| {
            view.finish_typing();
            view.refresh();
        }));
        host::bind(&self.ui, self.key_position.clone());
        // Settings comes first, since the others' words depend on the language.
        let screens = [
            settings::bind,
            names::bind,
            board::bind,
            dashboard::bind,
            dialog::bind,
            exercise::bind,
            game::bind,
            learn::bind,
            players::bind,
            records::bind,
            review::bind,
            share::bind,
        ];
        self.screens.replace(screens.map(|bind| bind(&self.ui, &actions)).into());
        self.show_session();
    }

    /// The compiled `ui/app.slint`.
    pub fn ui(&self) -> &AppWindow {
        &self.ui
    }

    /// The state that the window shows.
    pub fn session(&self) -> Ref<'_, Session> {
        Ref::map(self.app.borrow(), App::session)
    }

    /// The text of the save, as another device would import it.
    pub fn export(&self) -> Vec<u8> {
        self.app.borrow().export()
    }

    /// Tells shortcuts what a US keyboard has on the key whose event comes next.
    pub fn set_key_position(&self, position: Option<char>) {
        self.key_position.set(position);
    }

    /// Takes whatever the host has for the game.
    pub fn catch_up(&self) {
        self.app.borrow_mut().catch_up();
        self.refresh();
    }

    /// Does what a person asked for.
    pub fn apply(self: &Rc<Self>, action: Action) {
        let screen = self.session().screen().clone();
        match (action, screen) {
            // "Mia" passes through "Mi", who may be somebody else, so a rename waits for its end.
            (Action::Rename(seat, name), Screen::Game(_)) => {
                self.typing.set(Some(Action::CommitName(seat, name)))
            }
            (Action::Rename(_, name), Screen::Player(..) | Screen::NewPlayer(..)) => {
                self.typing.set(Some(PlayerAction::Name(name).into()))
            }
            // The name may raise a question, and the new player's face must not be lost to it.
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
        self.restart_idle_clock();
        self.refresh();
    }

    fn finish_typing(&self) {
        self.typing.take().map(|rename| self.app.borrow_mut().apply(rename));
    }

    /// The Back that ends the typing of a name must not also say no to the question about that name.
    fn would_answer_unseen_question(&self, action: &Action) -> bool {
        let is_shown = self.ui.global::<ui::DialogAdapter>().get_kind() != ui::DialogKind::None;
        *action == Action::Back && self.session().dialog().is_some() && !is_shown
    }

    /// Brings the window up to date, as soon as that is safe. Every callback and timer comes by here.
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
        adapter.set_notice(app.notice().map(notice::notice).unwrap_or_default());
        adapter.set_outage(app.outage().map(notice::outage).unwrap_or_default());
        adapter.set_screen(match session.screen() {
            Screen::Dashboard => ui::Screen::Dashboard,
            Screen::Games => ui::Screen::Games,
            Screen::Levels => ui::Screen::Levels,
            Screen::Game(_) => ui::Screen::Game,
            Screen::Review(_) if session.exercise().is_none() => ui::Screen::Review,
            Screen::Review(_) | Screen::Practice(_) => ui::Screen::Exercise,
            Screen::Learn => ui::Screen::Learn,
            Screen::Players(_) => ui::Screen::Players,
            Screen::Player(..) | Screen::NewPlayer(..) => ui::Screen::Player,
            Screen::Records(_) => ui::Screen::Records,
            Screen::Settings => ui::Screen::Settings,
            Screen::Page => ui::Screen::Page,
            Screen::Waiting => ui::Screen::Waiting,
            Screen::Share(..) => ui::Screen::Share,
        });
        #[cfg(interpreted)]
        interpreted::renew_accessibility_tree(self.ui.window());
        if session.has_quit() {
            // This fails only where there is no event loop to leave.
            let _ = slint::quit_event_loop();
        }
    }

    /// A closure that calls `method`. It doesn't keep the view alive, which would delay the save.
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
