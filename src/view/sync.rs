//! Puts the state of the game in the window, touching only what differs.

use std::cell::RefCell;
use std::rc::Rc;

use slint::{Model, ModelRc, PlatformError, SharedString, VecModel};

use super::convert::or_none;
use super::{ON_PANEL, language, present, ui};
use crate::app::App;
use crate::game::Shape;
use crate::session::Screen;

/// The window and its models. Each model is made once, because a new one would rebuild its
/// elements and lose their animation and focus.
pub struct Window {
    ui: ui::AppWindow,
    setup_players: Rows<ui::PlayerRow>,
    players: Rows<ui::PlayerRow>,
    cells: Rows<ui::CellRow>,
    lines: Rows<ui::LineRow>,
    moves: Rows<ui::MoveRow>,
    records: Rows<ui::RecordRow>,
    keys: Rows<SharedString>,
    /// The language setting in force, once there is one.
    language: RefCell<Option<SharedString>>,
}

impl Window {
    pub fn new(kiosk: bool) -> Result<Self, PlatformError> {
        let ui = ui::AppWindow::new()?;
        ui.set_version(env!("CARGO_PKG_VERSION").into());
        ui.set_kiosk(kiosk);
        ui.set_on_screen_keyboard(kiosk || ON_PANEL);
        ui.set_shapes(Shape::OFFERED.map(ui::Shape::from).into());
        ui.set_languages(ModelRc::new(present::languages().collect::<VecModel<_>>()));
        Ok(Self {
            setup_players: Rows::new(|model| ui.set_setup_players(model)),
            players: Rows::new(|model| ui.set_players(model)),
            cells: Rows::new(|model| ui.set_cells(model)),
            lines: Rows::new(|model| ui.set_lines(model)),
            moves: Rows::new(|model| ui.set_moves(model)),
            records: Rows::new(|model| ui.set_records(model)),
            keys: Rows::new(|model| ui.set_keyboard_keys(model)),
            language: RefCell::default(),
            ui,
        })
    }

    pub fn ui(&self) -> &ui::AppWindow {
        &self.ui
    }

    pub fn show(&self, app: &App) {
        let (ui, session) = (&self.ui, app.session());
        let settings = present::settings(session.settings());
        if self.language.replace(Some(settings.language.clone())).as_ref()
            != Some(&settings.language)
        {
            language::select(session.settings().language.as_deref());
            self.keys.update(ui.get_keyboard_letters().split_whitespace().map(Into::into));
        }
        ui.set_settings(settings);
        ui.set_screen(present::screen(session.screen()));
        ui.set_dialog(or_none(session.dialog()));
        ui.set_notice(app.notice().map(present::notice).unwrap_or_default());

        ui.set_setup(present::setup(session.progress()));
        self.setup_players.update(present::setup_players(&session.progress().setup));

        ui.set_terms(present::terms(session.series()));
        ui.set_game(present::game(session, app.occupied()));
        self.players.update(present::players(session.series()));
        self.moves.update(present::moves(session));
        let picture = present::picture(session);
        self.cells.update(picture.cells());
        self.lines.update(picture.lines());

        match session.screen() {
            Screen::Review(review) => ui.set_review(present::review(review)),
            Screen::Records => self.records.update(present::records(&session.progress().records)),
            _ => {}
        }
    }
}

struct Rows<T>(Rc<VecModel<T>>);

impl<T: Clone + PartialEq + 'static> Rows<T> {
    fn new(attach: impl FnOnce(ModelRc<T>)) -> Self {
        let model = Rc::new(VecModel::default());
        attach(model.clone().into());
        Self(model)
    }

    fn update(&self, rows: impl IntoIterator<Item = T>) {
        let mut count = 0;
        for row in rows {
            match self.0.row_data(count) {
                Some(shown) if shown == row => {}
                Some(_) => self.0.set_row_data(count, row),
                None => self.0.push(row),
            }
            count += 1;
        }
        for surplus in (count..self.0.row_count()).rev() {
            self.0.remove(surplus);
        }
    }
}
