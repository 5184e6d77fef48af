//! Tests the dashboard, its lists of choices, and the rules dialog shown for an unfamiliar game.

use super::*;

#[test]
fn an_unfamiliar_game_is_explained_once_and_any_game_on_request() {
    let mut session = Session::fresh();
    for game in all_games() {
        let first_time = ["vanishing", "ultimate"].contains(&game.id()).then_some(Dialog::Rules);
        session.does(Choose(Choice::Game(game)));
        assert_eq!(session.does(Start).dialog(), first_time);
        assert_eq!(session.does(Back).does(Menu).does(Start).dialog(), None);
        assert_eq!(session.does(ShowRules).dialog(), Some(Dialog::Rules));
        session.does(Confirm).does(Menu);
    }
}

#[test]
fn the_rules_hold_the_computer_back_and_another_games_match_waits_unasked() {
    let mut session = Session::started([]);
    session.plays("1").does(Menu).does(Choose(Choice::Game(game("vanishing"))));
    session.does(Choose(Choice::Starter(Starter::Second))).does(Start);
    assert_eq!((session.dialog(), session.question()), (Some(Dialog::Rules), None));
    assert_eq!(session.does(Back).thinks().move_count(), 1);
    assert_eq!(session.does(Menu).waiting_matches().len(), 2);
}

#[test]
fn a_kiosk_explains_a_game_to_each_visitor() {
    let mut session = Session::fresh().into_kiosk();
    for _ in 0..2 {
        session.does(Choose(Choice::Game(game("ultimate")))).does(Start);
        assert_eq!(session.dialog(), Some(Dialog::Rules));
        session.does(Idle);
    }
}

#[test]
fn a_chooser_takes_its_own_choice_and_closes() {
    let (vanishing, level) =
        (Choose(Choice::Game(game("vanishing"))), Choose(Choice::Level(Level::Hard.into())));
    let mut session = Session::fresh();
    for (open, own, other) in [(OpenGames, vanishing, level), (OpenLevels, level, vanishing)] {
        assert_eq!(*session.does(open).does(Back).screen(), Screen::Dashboard);
        session.does(open).refuses(other);
        session.refuses(Start);
        assert_eq!(*session.does(own).screen(), Screen::Dashboard);
    }
    let series = session.does(Start).series();
    assert_eq!(
        (series.game(), series.lineup.level().unwrap()),
        (game("vanishing"), Level::Hard.into())
    );
}

#[test]
fn who_starts_is_one_choice_in_both_modes() {
    use Seat::{First, Second};
    for mode in [Mode::AgainstComputer, Mode::TwoPlayers] {
        for (starter, expected) in [
            (Starter::First, [First, First, First]),
            (Starter::Second, [Second, Second, Second]),
            (Starter::TakeTurns, [First, Second, First]),
        ] {
            let mut session = Session::started([Choice::Mode(mode), Choice::Starter(starter)]);
            let openers = [(); 3].map(|()| {
                let opener = session.series().to_move().unwrap().seat;
                session.plays(X_WINS).does(PlayAgain);
                opener
            });
            assert_eq!((openers, session.starter()), (expected, starter));
        }
    }
}

#[test]
fn the_swap_setting_has_the_dashboard_open_on_taking_turns() {
    let settings = Settings { default_starter: Starter::TakeTurns, ..Settings::default() };
    let session = Session::new(Records::default(), settings, 1);
    assert_eq!(session.starter(), Starter::TakeTurns);
    let mut kiosk = session.into_kiosk();
    kiosk.does(Choose(Choice::Starter(Starter::First))).does(Idle);
    assert_eq!(kiosk.starter(), Starter::TakeTurns);
}

#[test]
fn no_choice_reaches_the_match_that_is_saved() {
    for (starter, other) in
        [(Starter::First, Starter::TakeTurns), (Starter::TakeTurns, Starter::Second)]
    {
        for choice in [
            Choice::Starter(other),
            Choice::Mode(Mode::TwoPlayers),
            Choice::Level(Level::Hard.into()),
            Choice::Game(game("vanishing")),
        ] {
            let mut session = Session::started([Choice::Starter(starter)]);
            let mut undisturbed = session.plays(X_WINS).clone();
            let mut session = session.does(Menu).does(Choose(choice)).restarted();
            session.resumes().does(PlayAgain);
            assert_eq!(session.series(), undisturbed.does(PlayAgain).series(), "{choice:?}");
        }
    }
}

#[test]
fn a_kiosks_visitor_chooses_who_starts_and_the_sound_for_the_visit() {
    let mut session = Session::fresh().into_kiosk();
    session.does(Choose(Choice::Starter(Starter::TakeTurns))).does(Setting::Sound(false));
    assert_eq!((session.starter(), session.settings().sound), (Starter::TakeTurns, false));
    assert_eq!((session.does(Idle).starter(), session.settings().sound), (Starter::First, true));
}

#[test]
fn the_sound_can_be_turned_off_anywhere_without_disturbing_the_computer() {
    let mut session = Session::started([]);
    let reply = session.plays("1").reply().unwrap();
    assert!(!session.does(Setting::Sound(false)).does(reply).settings().sound);
    session.does(Exit).does(Setting::Sound(true));
    assert_eq!((session.settings().sound, session.dialog()), (true, Some(Dialog::Quit)));
}

#[test]
fn the_choices_differ_when_start_would_begin_another_kind_of_match() {
    for (choice, differs) in [
        (Choice::Game(game("vanishing")), true),
        (Choice::Level(Level::Hard.into()), true),
        (Choice::Mode(Mode::TwoPlayers), true),
        (Choice::Starter(Starter::Second), true),
        (Choice::Starter(Starter::TakeTurns), true),
        (Choice::Starter(Starter::First), false),
    ] {
        let mut session = Session::started([]);
        assert!(!session.plays("1").does(Menu).choices_differ());
        assert_eq!(session.does(Choose(choice)).choices_differ(), differs, "{choice:?}");
    }
    let choices = [Choice::Mode(Mode::TwoPlayers), Choice::Starter(Starter::TakeTurns)];
    let mut friends = Session::started(choices);
    friends
        .plays(X_WINS)
        .does(PlayAgain)
        .does(Menu)
        .does(Choose(Choice::Level(Level::Hard.into())));
    assert!(!friends.choices_differ());
}

#[test]
fn start_asks_before_it_drops_a_score() {
    for (moves, points) in [(X_WINS, [1, 0, 0]), (EARLY_TIE, [0, 0, 1])] {
        let over = Session::between_friends(moves);
        let between_rounds = over.clone().does(PlayAgain).clone();
        let in_mid_round = between_rounds.clone().plays("5").clone();
        for mut session in [over, between_rounds, in_mid_round] {
            session.does(Menu).does(Choose(Choice::Length(MatchLength::Five)));
            assert_eq!(session.does(Start).dialog(), Some(Dialog::NewMatch));
            assert_eq!(session.does(Back).points(), points);
            assert_eq!(session.does(Start).does(Confirm).points(), [0, 0, 0]);
            assert_eq!(session.does(Menu).does(Start).dialog(), None);
        }
    }
}
