//! Tests which players a match belongs to, and how a match ends.

use super::*;

fn first_to(length: MatchLength) -> Session {
    let friends = Choice::Mode(Mode::TwoPlayers);
    Session::started([friends, Choice::Starter(Starter::First), Choice::Length(length)])
}

#[test]
fn the_next_child_never_finishes_somebody_elses_round() {
    let mut session = Session::fresh();
    session.round_of(&["Ada"], "1 4 2 5").types(Seat::First, "Ben").does(Continue);
    assert_eq!((session.screen(), session.choices_differ()), (&Screen::Waiting, true));
    assert_eq!((session.does(Back).does(Start).dialog(), session.move_count()), (None, 0));

    let mut session = session.plays("5").restarted();
    let waiting = session.types(Seat::First, "ada").waiting_match().unwrap();
    assert_eq!(waiting.lineup.first_name.as_str(), "Ada");
    assert_eq!(session.resumes().finishes("3"), Cue::Star);
    assert_eq!(session.does(Menu).types(Seat::First, "Ben").resumes().move_count(), 1);
    assert_eq!(["Ada", "Ben"].map(|name| session.records().total_stars(&who(name))), [1, 0]);
}

#[test]
fn each_pair_has_one_match_whatever_their_seats_or_the_computers_level() {
    let mut session = Session::fresh();
    session
        .round_of(&["Ada", "Ben"], X_WINS)
        .round_of(&["Ada"], O_WINS)
        .round_of(&["Ada", "Eve"], EARLY_TIE);
    session.types(Seat::First, "Ben").types(Seat::Second, "Ada");
    assert_eq!(session.waiting_points(), Some([1, 0]));
    assert_eq!(session.does(Start).dialog(), Some(Dialog::NewMatch));
    assert_eq!(session.does(Confirm).does(Menu).waiting_points(), None);

    session
        .does(Choose(Choice::Mode(Mode::AgainstComputer)))
        .does(Choose(Choice::Level(Level::Hard.into())));
    assert_eq!(session.types(Seat::First, "Ada").waiting_points(), Some([0, 1]));
    assert!(session.choices_differ());
    assert_eq!(
        session.does(Continue).does(Resume(0)).series().lineup.level(),
        Some(Level::Medium.into())
    );
}

#[test]
fn a_match_ends_at_its_length_and_play_again_starts_another() {
    for (length, wins) in MatchLength::ALL.iter().copied().skip(1).zip([2, 3, 5]) {
        let mut session = first_to(length);
        for _ in 1..wins {
            assert_eq!([X_WINS, EARLY_TIE].map(|it| session.finishes(it)), [Cue::Won, Cue::Tied]);
            session.finishes(O_WINS);
        }
        assert_eq!((session.points(), session.series().champion()), ([wins - 1; 3], None));
        assert_eq!(session.finishes(O_WINS), Cue::MatchWon);
        assert_eq!(session.series().champion().unwrap().seat, Seat::Second);
        assert_eq!(session.clone().does(Menu).restarted().waiting_match(), None);
        assert_eq!(session.restarted().does(Start).dialog(), None);
        assert_eq!(
            (session.does(PlayAgain).points(), session.series().lineup.terms.length),
            ([0; 3], length)
        );
    }
    let mut endless = first_to(MatchLength::Endless);
    assert!((0..9).all(|_| endless.finishes(X_WINS) == Cue::Won));
}

#[test]
fn the_computer_winning_a_match_is_no_celebration() {
    let choices = [Choice::Starter(Starter::First), Choice::Length(MatchLength::Two)];
    let mut session = Session::started(choices);
    assert_eq!([O_WINS; 2].map(|moves| session.finishes(moves)), [Cue::Lost; 2]);
    assert!(session.series().champion().is_some());
}

#[test]
fn undo_reset_and_a_restart_keep_the_count_true() {
    let mut session = first_to(MatchLength::Two);
    session.plays(X_WINS).does(PlayAgain).plays(X_WINS).does(Undo);
    assert_eq!((session.points(), session.series().champion()), ([1, 0, 0], None));
    let mut session = session.restarted();
    assert_eq!(session.resumes().clone().tries(Redo.into()), Ok(Cue::MatchWon));
    assert_eq!(session.does(Reset).does(ResetBoardOnly).points(), [1, 0, 0]);
    assert_eq!(session.clone().does(Reset).does(Confirm).finishes(X_WINS), Cue::Won);
    assert_eq!(session.finishes(X_WINS), Cue::MatchWon);
}

#[test]
fn reset_does_not_offer_to_keep_the_score_of_a_won_match() {
    let mut session = first_to(MatchLength::Two);
    session.plays(X_WINS).does(PlayAgain).plays(X_WINS).does(Reset).refuses(ResetBoardOnly);
    assert_eq!(session.dialog(), Some(Dialog::Rematch));
    assert_eq!(session.does(Back).points(), [2, 0, 0]);
    assert_eq!((session.does(Reset).does(Confirm).points(), session.move_count()), ([0; 3], 0));
}

#[test]
fn the_result_of_a_won_match_outlasts_a_restart_until_it_is_left() {
    let mut session = first_to(MatchLength::Two);
    let mut session = session.plays(X_WINS).does(PlayAgain).plays(X_WINS).restarted();
    assert_eq!(session.waiting_points(), Some([2, 0]));
    assert!(session.resumes().shows_result() && session.series().champion().is_some());
    assert_eq!(session.records().profile(&who("")).total().wins, 2);
    assert_eq!(session.does(Menu).waiting_match(), None);
}

#[test]
fn a_match_with_an_end_takes_turns_unless_the_players_choose_otherwise() {
    let [endless, two, three] =
        [MatchLength::Endless, MatchLength::Two, MatchLength::Three].map(Choice::Length);
    let [first, turns] = [Starter::First, Starter::TakeTurns].map(Choice::Starter);
    for (choices, starter) in [
        (vec![two], Starter::TakeTurns),
        (vec![two, endless], Starter::First),
        (vec![first, two], Starter::First),
        (vec![two, first, three], Starter::First),
        (vec![turns, two, endless], Starter::TakeTurns),
    ] {
        assert_eq!(Session::started(choices).series().lineup.terms.starter(), starter);
    }
}

#[test]
fn three_ties_running_offer_the_games_that_best_play_does_not_tie() {
    let others = [game("vanishing"), game("ultimate")];
    let mut session = Session::between_friends("");
    for moves in [EARLY_TIE, EARLY_TIE, X_WINS, EARLY_TIE, EARLY_TIE] {
        session.finishes(moves);
        session.refuses(TryGame(others[0]));
    }
    let mut session = session.restarted();
    session.resumes().finishes(EARLY_TIE);
    assert_eq!(session.games_to_try(), others);
    assert_eq!(session.clone().does(Undo).games_to_try(), []);
    assert_eq!(session.does(TryGame(others[1])).dialog(), Some(Dialog::Rules));
    assert_eq!((session.series().game(), session.points()), (others[1], [0; 3]));
    assert!(!session.does(Back).plays("e5").choices_differ());

    // Trying another game asks for confirmation only if a match is waiting in that game.
    session.does(Menu).does(Continue).does(Resume(0));
    assert_eq!(session.does(TryGame(others[1])).dialog(), Some(Dialog::NewGame(others[1])));
    assert_eq!(session.match_at_stake().game(), others[1]);
    assert_eq!(session.does(Confirm).move_count(), 0);
}

#[test]
fn a_kiosk_offers_only_its_own_games_after_ties() {
    let venue = Venue { games: vec![Game::default(), game("ultimate")], ..Venue::default() };
    let settings = Settings { venue, ..Settings::default() };
    let mut session = Session::new(Records::default(), settings, 1).into_kiosk();
    session.does(Start);
    (0..3).for_each(|_| _ = session.finishes(EARLY_TIE));
    assert_eq!(session.games_to_try(), [game("ultimate")]);
}

#[test]
fn a_pair_has_a_match_for_each_game_and_continue_lists_them_all_in_a_steady_order() {
    let mut session = Session::fresh();
    session.round_of(&["Ada", "Ben"], X_WINS).round_of(&["Cy", "Ada"], "1").round_of(&["Cy"], "1");
    for (name, first_move) in [("five", "h8"), ("ultimate", "e5")] {
        session.types(Seat::First, "Ada").does(Choose(Choice::Game(game(name)))).does(Start);
        assert!(matches!(session.dialog(), None | Some(Dialog::Rules)));
        session.does(Back).plays(first_move).does(Menu);
    }
    let listed = |session: &Session| {
        let row =
            |it: &&Series| format!("{} {} {}", it.game(), it.lineup.mode(), it.lineup.first_name);
        Vec::from_iter(session.waiting_matches().iter().map(row))
    };
    let expected = [
        "ultimate against-computer Ada",
        "five against-computer Ada",
        "3x3x3 two-players Ada",
        "3x3x3 two-players Cy",
        "3x3x3 against-computer Cy",
    ];
    assert_eq!(listed(&session), expected);
    session.does(Continue).does(Resume(3)).plays("2").does(Menu);
    assert_eq!([listed(&session), listed(&session.restarted())], [expected; 2]);
}

#[test]
fn two_windows_on_one_match_against_the_computer_record_its_round_once() {
    let mut one = Session::started([]);
    one.plays("1 4 2 5 9");
    let mut other = one.restarted();
    other.resumes().plays("6");
    one.plays("6").does(Action::Merge(other.all_records()));
    assert_eq!(one.records().profile(&who("")).total().losses, 1);
}

#[test]
fn a_window_leaves_the_computers_move_to_the_window_that_is_playing() {
    let mut one = Session::started([]);
    one.plays("1 4");
    let mut other = one.restarted();
    other.resumes().does(Action::Merge(one.plays("2").all_records()));
    assert_eq!((other.move_count(), other.question()), (2, None));
    assert_eq!(other.does(Action::Merge(one.plays("5").all_records())).move_count(), 4);
}
