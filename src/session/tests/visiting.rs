//! What a venue offers, and what a kiosk's visitor finds.

use super::*;

fn kiosk(records: Records, venue: Venue) -> Session {
    Session::new(records, Settings { venue, ..Settings::default() }, 1).into_kiosk()
}

fn offering(games: &[Game]) -> Venue {
    Venue { games: games.into(), ..Venue::default() }
}

#[test]
fn each_visitor_starts_with_the_venues_game_level_and_mode() {
    let (game, level, mode) = (game("ultimate"), Challenge::Level(Level::Easy), Mode::TwoPlayers);
    let mut session = kiosk(Records::default(), Venue { game, level, mode, ..Venue::default() });
    for _ in 0..2 {
        let setup = &session.progress().setup;
        assert_eq!((setup.game, setup.level, setup.mode), (game, level, mode));
        session.does(Choose(Choice::Game("vanishing".parse().unwrap()))).does(Idle);
    }
}

#[test]
fn a_game_that_is_withheld_is_neither_chosen_nor_started_with() {
    let mut session = kiosk(Records::default(), offering(&[game("vanishing"), game("ultimate")]));
    assert_eq!(session.progress().setup.game, game("vanishing"));
    session.refuses(Choose(Choice::Game(Game::default())));
    session.does(Choose(Choice::Game(game("ultimate"))));
}

#[test]
fn a_match_outlasts_a_power_cut_if_it_is_under_way_and_its_game_is_on_offer() {
    for (moves, game, goes_on) in
        [("5", Game::default(), true), ("", Game::default(), false), ("5", game("ultimate"), false)]
    {
        let mut before = Session::between_friends(moves);
        let after = kiosk(before.does(rename(Seat::First, "Ada")).saved(), offering(&[game]));
        assert_eq!((after.waiting_match().is_some(), after.has_visitor()), (goes_on, goes_on));
        assert_eq!(after.series().lineup.first_name, Name::default());
    }
    assert!(!Session::between_friends("5").has_visitor());
}

#[test]
fn a_kiosk_saves_the_round_and_no_name() {
    let mut session = Session::fresh().into_kiosk();
    session.does(rename(Seat::First, "Ada")).does(rename(Seat::Second, "Ada")).does(Start);
    let saved = session.plays(X_WINS).saved();
    assert_eq!(saved.progress().series.round, session.series().round);
    assert!(!format!("{saved:?}").to_lowercase().contains("ada"));
}

#[test]
fn a_venue_can_take_no_names() {
    let venue = Venue { takes_names: false, ..Venue::default() };
    let mut session = kiosk(Records::default(), venue);
    session.refuses(rename(Seat::First, "Ada"));
    session.does(Start).refuses(rename(Seat::First, "Ada"));
}

#[test]
fn only_a_kiosk_forgets_its_visitor() {
    Session::between_friends("1").refuses(Idle);
    let mut session = Session::fresh().into_kiosk();
    session.does(rename(Seat::First, "Ada")).does(Start).plays(X_WINS);
    session.sets(Setting::Language(Some("de".into()))).does(Reset).does(Idle);
    assert_eq!(
        (session.progress(), session.settings()),
        (&Progress::default(), &Settings::default())
    );
    assert_eq!((session.screen(), session.dialog()), (&Screen::Dashboard, None));
}

fn taken_from_a_kiosk(moves: &str) -> Action {
    let mut visit = kiosk(Records::default(), Venue::default());
    let Screen::Share(link) = visit.does(Start).plays(moves).does(Action::Share).screen() else {
        panic!("no link is shown")
    };
    Action::OpenLink(link.to_string().parse())
}

#[test]
fn a_round_that_is_taken_along_counts_in_the_score_but_earns_no_star() {
    let mut phone = Session::fresh();
    phone.does(taken_from_a_kiosk("1 4 2 5")).plays("3");
    assert_eq!((phone.series().score().first, phone.stars(Level::Medium)), (1, 0));
    assert_eq!(phone.finishes("1 4 2 5 3"), Cue::Star);
}

#[test]
fn a_round_that_is_taken_along_asks_before_it_replaces_another() {
    let mut phone = Session::fresh();
    phone.does(taken_from_a_kiosk("5")).does(taken_from_a_kiosk("5"));
    assert!(phone.dialog().is_none() && phone.question().is_some(), "the computer is to move");
    phone.does(taken_from_a_kiosk("")).does(Back).resumes();
    assert_eq!(phone.move_count(), 1);
    assert_eq!(phone.does(taken_from_a_kiosk("1 2")).does(Confirm).move_count(), 2);
}
