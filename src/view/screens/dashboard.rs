//! The dashboard, and its two choosers: of the game and of the level.

use crate::computer::Level;
use crate::game::Game;
use crate::session::{Choice, DashboardAction, Progress, Seat, Session};
use crate::view::actions::Actions;
use crate::view::convert::{self, list};
use crate::view::rows::Rows;
use crate::view::ui::{self, AppWindow};

pub struct Dashboard {
    players: Rows<ui::PlayerRow>,
    level_stars: Rows<i32>,
}

impl Dashboard {
    pub fn bind(ui: &AppWindow, actions: &Actions, games: &[Game]) -> Self {
        ui.on_choose_mode(choosing(actions, convert::mode, Choice::Mode));
        ui.on_choose_mark(choosing(actions, convert::mark, Choice::Mark));
        ui.on_choose_level(choosing(actions, convert::level, Choice::Level));
        ui.on_choose_shape(choosing(actions, convert::game, Choice::Game));
        ui.on_choose_starter(choosing(actions, convert::starter, Choice::Starter));
        ui.on_start(actions.sending(DashboardAction::Start));
        ui.on_resume(actions.sending(DashboardAction::Continue));
        ui.on_open_games(actions.sending(DashboardAction::OpenGames));
        ui.on_open_levels(actions.sending(DashboardAction::OpenLevels));
        ui.on_open_about(actions.sending(DashboardAction::OpenAbout));
        ui.on_open_records(actions.sending(DashboardAction::OpenRecords));
        ui.on_open_settings(actions.sending(DashboardAction::OpenSettings));

        // A design may pick a Classic board by its place in the list, so those come first.
        let mut games = games.to_vec();
        games.sort_by_key(|game| !matches!(game, Game::Classic(_)));
        ui.set_shapes(list(games.into_iter().map(ui::Shape::from)));
        Self {
            players: Rows::new(|model| ui.set_setup_players(model)),
            level_stars: Rows::new(|model| ui.set_level_stars(model)),
        }
    }

    pub fn show(&self, ui: &AppWindow, session: &Session) {
        let Progress { setup, series, .. } = session.progress();
        ui.set_setup(ui::SetupState {
            mode: setup.lineup.mode.into(),
            mark: setup.lineup.first_mark.into(),
            level: setup.lineup.level.into(),
            shape: setup.game.into(),
            starter: session.starter().into(),
            stars: session.stars(setup.lineup.level).into(),
            can_continue: series.is_under_way(),
            differs: session.choices_differ(),
            ..Default::default()
        });
        let lineup = setup.starting_lineup();
        self.players.update(Seat::BOTH.map(|seat| ui::PlayerRow {
            name_is_fixed: !session.takes_names(),
            ..lineup.player(seat).into()
        }));
        self.level_stars.update(Level::ALL.map(|level| session.stars(level).into()));
    }
}

/// The handler for a callback whose argument, once `read`, is one of the dashboard's choices.
fn choosing<Theirs, Ours>(
    actions: &Actions,
    read: fn(Theirs) -> Option<Ours>,
    choice: fn(Ours) -> Choice,
) -> impl Fn(Theirs) + use<Theirs, Ours> {
    actions.made_by(move |chosen| read(chosen).map(choice).map(DashboardAction::Choose))
}
