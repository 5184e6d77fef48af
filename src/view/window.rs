//! All the screens together, and what lies around them.

use std::cell::RefCell;

use super::actions::Actions;
use super::screens::dashboard::Dashboard;
use super::screens::game::Game;
use super::screens::learn::Learn;
use super::screens::name_entry::NameEntry;
use super::screens::records::RecordList;
use super::screens::{dialog, exercise, review, settings};
use super::ui::{self, AppWindow};
use super::{language, notice};
use crate::app::App;
use crate::session::{Action, Screen, Session};

pub struct Window {
    ui: AppWindow,
    dashboard: Dashboard,
    game: Game,
    learn: Learn,
    records: RecordList,
    name_entry: NameEntry,
    /// The language setting in force, once one has been shown.
    language: RefCell<Option<Option<String>>>,
}

impl Window {
    pub fn bind(ui: AppWindow, actions: &Actions, session: &Session) -> Self {
        let kiosk = session.is_kiosk();
        ui.set_kiosk(kiosk);
        ui.set_on_screen_keyboard(kiosk || cfg!(on_panel));
        ui.on_back(actions.sending(Action::Back));
        ui.on_exit(actions.sending(Action::Exit));
        dialog::bind(&ui, actions);
        exercise::bind(&ui, actions);
        review::bind(&ui, actions);
        settings::bind(&ui, actions);
        Self {
            dashboard: Dashboard::bind(&ui, actions, session.games()),
            game: Game::bind(&ui, actions),
            learn: Learn::bind(&ui, actions),
            records: RecordList::bind(&ui, actions),
            name_entry: NameEntry::bind(&ui, actions),
            language: RefCell::default(),
            ui,
        }
    }

    pub fn ui(&self) -> &AppWindow {
        &self.ui
    }

    pub fn show(&self, app: &App) {
        let (ui, session) = (&self.ui, app.session());
        let language = &session.settings().language;
        if self.language.replace(Some(language.clone())).as_ref() != Some(language) {
            language::select(language.as_deref());
            self.name_entry.show_letters(ui);
        }
        ui.set_notice(app.notice().map(notice::notice).unwrap_or_default());
        ui.set_outage(app.outage().map(notice::outage).unwrap_or_default());
        settings::show(ui, session.settings());
        dialog::show(ui, session);
        self.dashboard.show(ui, session);
        self.game.show(ui, session);
        exercise::show(ui, session, &self.learn);
        ui.set_screen(match session.screen() {
            Screen::Dashboard => ui::Screen::Dashboard,
            Screen::Games => ui::Screen::Games,
            Screen::Levels => ui::Screen::Levels,
            Screen::Game(_) => ui::Screen::Game,
            Screen::Settings => ui::Screen::Settings,
            Screen::Review(review) => {
                review::show(ui, session, review);
                ui::Screen::Review
            }
            Screen::Learn => {
                self.learn.show(ui, session.learner());
                ui::Screen::Learn
            }
            Screen::Practice(_) => ui::Screen::Exercise,
            Screen::Records => {
                self.records.show(ui, session.records());
                ui::Screen::Records
            }
        });
    }
}
