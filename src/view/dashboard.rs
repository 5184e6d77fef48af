//! Binds the dashboard, the game and level choosers, and the list of waiting matches.

use slint::{ComponentHandle, SharedString};

use super::binding::{Actions, LazyRows, Rows, Show};
use super::board::picture;
use super::convert::{self, find, int, or_none};
use super::players::{self, target};
use super::ui::{self, AppWindow, DashboardAdapter};
use crate::games::{Game, Level, Round};
use crate::session::{Challenge, Choice, DashboardAction, MatchLength, Screen};

pub fn bind(ui: &AppWindow, actions: &Actions) -> Show {
    let adapter = ui.global::<DashboardAdapter>();
    let choose = |choice| Some(DashboardAction::Choose(choice));
    adapter.on_choose_mode(actions.made_by(move |to| choose(Choice::Mode(find(to)?))));
    adapter
        .on_choose_level(actions.made_by(move |to| choose(Choice::Level(convert::challenge(to)?))));
    adapter.on_choose_starter(actions.made_by(move |to| choose(Choice::Starter(find(to)?))));
    adapter.on_choose_game(
        actions.made_by(move |id: SharedString| choose(Choice::Game(id.parse().ok()?))),
    );
    adapter.on_choose_target(actions.made_by(move |wins: i32| {
        choose(Choice::Length(MatchLength::ALL.iter().copied().find(|&it| target(it) == wins)?))
    }));
    adapter.on_open_seat(
        actions.made_by(|seat| convert::seat(seat).map(DashboardAction::OpenPlayers)),
    );
    adapter.on_start(actions.sending(DashboardAction::Start));
    adapter.on_resume(actions.sending(DashboardAction::Continue));
    adapter
        .on_resume_one(actions.made_by(|at: i32| at.try_into().ok().map(DashboardAction::Resume)));
    adapter.on_open_about(actions.sending(DashboardAction::OpenAbout));
    adapter.on_open(actions.made_by(|screen| match screen {
        ui::Screen::Games => Some(DashboardAction::OpenGames),
        ui::Screen::Levels => Some(DashboardAction::OpenLevels),
        ui::Screen::Learn => Some(DashboardAction::OpenLearn),
        ui::Screen::Records => Some(DashboardAction::OpenRecords),
        ui::Screen::Settings => Some(DashboardAction::OpenSettings),
        ui::Screen::Page => Some(DashboardAction::OpenPage),
        _ => None,
    }));

    let seats = Rows::new(|model| adapter.set_players(model));
    let waiting = Rows::new(|model| adapter.set_waiting(model));
    let window = ui.as_weak();
    let all_waiting = LazyRows::new(
        |model| adapter.set_all_waiting(model),
        move |session, series| Some(players::match_row(&window.upgrade()?, session, series)),
    );
    let kinds = Rows::new(|model| adapter.set_kinds(model));
    let games = Rows::new(|model| adapter.set_games(model));
    let level_stars = Rows::new(|model| adapter.set_level_stars(model));
    let pictures: Vec<_> = Game::offered().map(|game| (game, tile(game))).collect();
    Box::new(move |ui, session| {
        let (setup, matches) = (&session.progress().setup, session.waiting_matches());
        ui.global::<DashboardAdapter>().set_choices(ui::Choices {
            mode: setup.mode.into(),
            game: setup.game.into(),
            starter: setup.terms.starter().into(),
            stars: or_none(setup.level.level().map(|level| session.stars(level))),
            target: target(setup.terms.length),
            can_continue: !matches.is_empty(),
            waiting: int(matches.len()),
            is_your_turn: session.matches_owed_a_move().next().is_some(),
            differs: session.choices_differ(),
            ..Default::default()
        });
        let level = setup.level.into();
        let players = players::seated(ui, session, &setup.lineup());
        let step = convert::step(session.step_on_dashboard(setup.game, Some(Challenge::JustRight)));
        seats.update(players.map(|player| ui::PlayerRow { level, step: step.clone(), ..player }));
        ui.global::<DashboardAdapter>().set_chosen_game(or_none(session.chosen_game()));
        ui.global::<DashboardAdapter>().set_chooses_puzzles(session.chooses_puzzles());
        waiting.update(matches.iter().take(1).flat_map(|it| players::in_match(ui, session, it)));
        if *session.screen() == Screen::Waiting {
            all_waiting.update(session, matches.iter().copied().cloned());
        } else {
            all_waiting.clear();
        }
        level_stars.update(Level::ALL.iter().map(|&level| session.stars(level).into()));

        let on_offer = pictures.iter().filter(|(game, _)| session.offers(*game));
        games.update(on_offer.clone().map(|(_, picture)| picture.clone()));
        // Each kind of game has one tile. It shows the chosen board size if that kind is chosen,
        // and otherwise the first size on offer.
        kinds.update(Game::KINDS.into_iter().filter_map(|kind| {
            let boards = on_offer.clone().filter(|(game, _)| game.id() == kind.id());
            Some(boards.min_by_key(|(game, _)| *game != setup.game)?.1.clone())
        }));
    })
}

/// Returns a thumbnail of the game's sample round, just before the move that shows its rule.
pub fn tile(game: Game) -> ui::Picture {
    let mut sample = Round::sample(game);
    sample.undo();
    picture(sample.position(), None)
}
