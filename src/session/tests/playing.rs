use std::collections::BTreeSet;

use super::*;

#[test]
fn a_round_scores_once_and_ignores_later_moves() {
    let mut session = Session::between_friends(X_WINS);
    assert_eq!(session.refuses(Pick(cell("6"))), IllegalMove::RoundOver.into());
    assert_eq!(session.points(), [1, 0, 0]);
    session.does(PlayAgain).refuses(PlayAgain);
    session.plays(O_WINS).does(PlayAgain).plays(EARLY_TIE);
    assert_eq!(session.points(), [1, 1, 1]);
}

#[test]
fn a_taken_cell_keeps_the_turn_and_is_explained_until_the_next_move() {
    let mut session = Session::between_friends("5");
    let (progress, occupied) = (session.progress().clone(), IllegalMove::Occupied(cell("5")));
    assert_eq!(session.tries(Pick(cell("5"))), Ok(Cue::Illegal(occupied)));
    assert_eq!(
        (session.progress(), session.series().to_move().unwrap().mark),
        (&progress, Mark::O)
    );
    assert_eq!(session.does(Action::Saving(false)).illegal_move(), Some(occupied));
    assert_eq!(session.plays("1").illegal_move(), None);
}

#[test]
fn each_move_says_what_happened() {
    for (before, last, cue) in [
        ("1 4", "2", Cue::Played(Mark::X)),
        ("1 4 2 5", "3", Cue::Won),
        ("1 4 2 5 9", "6", Cue::Lost),
        ("1 2 3 7 8", "9", Cue::Tied),
    ] {
        let mut session = Session::started([]);
        // The first win earns a star, which has a cue of its own.
        session.plays(X_WINS).does(PlayAgain);
        let action = session.plays(before).move_by_either(cell(last));
        assert_eq!(session.tries(action), Ok(cue));
        assert_eq!(session.tries(Undo.into()), Ok(Cue::Quiet));
        assert!(session.tries(Redo.into()).is_ok_and(|again| again == cue));
    }
}

#[test]
fn the_computer_does_not_reply_to_a_win_or_a_full_board() {
    for moves in [X_WINS, "1 2 3 5 4 6 8 7 9"] {
        assert_eq!(Session::started([]).plays(moves).question(), None);
    }
}

#[test]
fn a_second_tap_while_the_computer_thinks_is_ignored() {
    assert_eq!(Session::started([]).plays("1").refuses(Pick(cell("2"))), Refusal::NotNow);
}

#[test]
fn the_computer_as_x_opens_every_round_with_one_mark() {
    let mut session = Session::started([Choice::Starter(Starter::Second)]);
    session.plays(X_WINS).does(PlayAgain).thinks();
    assert_eq!(session.points(), [0, 1, 0]);
    assert_eq!(session.move_count(), 1);
}

#[test]
fn the_computer_wins_at_once_when_it_can() {
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Perfect] {
        let mut session = Session::started([Choice::Level(level.into())]);
        session.plays("1 2 3 5 7").thinks();
        assert_eq!(session.series().round.played().last(), Some(&cell("8")));
    }
}

#[test]
fn a_hurried_proof_stops_and_still_gives_a_move() {
    let position = crate::games::notation::position("6x6", "a1");
    let positions_visited = |is_hurried| {
        let (task, cancel) =
            (Task::Move { position, step: Level::Perfect.into(), seed: 1 }, Cancel::default());
        if is_hurried {
            task.hurry(&cancel);
        }
        let mut thinker = Thinker::default();
        assert!(matches!(task.answer(&mut thinker, &cancel), Some(TaskAnswer::Move(_))));
        cancel.nodes()
    };
    assert!(positions_visited(true) < positions_visited(false));
}

#[test]
fn an_answer_belongs_only_to_the_position_it_was_asked_for() {
    let mut session = Session::started([]);
    let late = session.plays("1").reply().unwrap();
    session.does(Reset).does(Confirm).plays("1");
    assert_eq!(session.refuses(late), Refusal::Stale);
}

#[test]
fn renaming_does_not_make_the_computer_start_over() {
    let mut session = Session::started([]);
    let reply = session.plays("1").reply().unwrap();
    assert_eq!(session.does(rename(Seat::First, "Ada")).does(reply).move_count(), 2);
}

#[test]
fn the_computer_waits_behind_a_dialog_and_the_dashboard() {
    for (leave, come_back) in [(Exit, Back), (Menu.into(), Continue.into())] {
        let mut session = Session::started([]);
        assert_eq!(session.plays("1").does(leave).question(), None);
        assert_eq!(session.does(come_back).thinks().move_count(), 2);
    }
}

#[test]
fn a_seed_repeats_the_computers_choices_and_rounds_differ() {
    let openings = |seed| {
        let mut session = Session::new(Records::default(), Settings::default(), seed);
        session
            .does(Choose(Choice::Starter(Starter::Second)))
            .does(Choose(Choice::Level(Level::Random.into())));
        session.does(Start);
        [(); 100].map(|()| session.does(Reset).thinks().series().round.played()[0])
    };
    assert_eq!(openings(7), openings(7));
    assert_ne!(openings(7), openings(8));
    assert_eq!(BTreeSet::from_iter(openings(7)).len(), 9);
}

#[test]
fn renaming_in_mid_match_keeps_board_and_scores() {
    let mut session = Session::between_friends(X_WINS);
    session.does(PlayAgain).plays("5").does(rename(Seat::Second, "Ben"));
    assert_eq!((session.points(), session.move_count()), ([1, 0, 0], 1));
    assert_eq!(session.series().lineup.player(Seat::Second).name.as_str(), "Ben");
    assert_eq!(session.progress().setup.second_name.as_str(), "Ben");
}

#[test]
fn the_computer_does_not_take_a_friends_name() {
    let mut session = Session::fresh();
    session.does(Choose(Choice::Mode(Mode::TwoPlayers))).does(rename(Seat::Second, "Ben"));
    session.does(Choose(Choice::Mode(Mode::AgainstComputer))).does(Start);
    assert_eq!(session.series().lineup.player(Seat::Second).name.as_str(), "");
}

#[test]
fn the_mark_against_the_computer_does_not_decide_who_starts_between_friends() {
    let session =
        Session::started([Choice::Starter(Starter::Second), Choice::Mode(Mode::TwoPlayers)]);
    assert_eq!(session.series().to_move().unwrap().seat, Seat::First);
}

#[test]
fn reset_asks_only_if_there_is_a_move_or_a_score_to_lose() {
    assert_eq!(Session::between_friends("").does(Reset).dialog(), None);
    assert_eq!(
        Session::between_friends("1").does(Undo).does(Reset).dialog(),
        Some(Dialog::ClearBoard)
    );
    let mut session = Session::between_friends("1 2");
    assert_eq!(session.does(Reset).does(Back).move_count(), 2);
    session.does(Reset).does(Confirm);
    assert_eq!((session.dialog(), session.move_count()), (None, 0));

    for (answer, points, moves) in
        [(Confirm.into(), 0, 0), (ResetBoardOnly.into(), 1, 0), (Back, 1, 5)]
    {
        let mut session = Session::between_friends(X_WINS);
        assert_eq!(session.does(Reset).dialog(), Some(Dialog::Reset));
        session.does(answer);
        assert_eq!(
            (session.dialog(), session.points(), session.move_count()),
            (None, [points, 0, 0], moves)
        );
    }
}

#[test]
fn continue_resumes_the_match_whatever_the_dashboard_says() {
    let mut session = Session::between_friends("1 2");
    let series = session.series().clone();
    session.does(Menu).does(Choose(Choice::Mode(Mode::AgainstComputer)));
    assert_eq!(*session.resumes().series(), series);
}

#[test]
fn start_asks_before_it_discards_a_match() {
    let mut session = Session::between_friends("1 2");
    assert_eq!(session.does(Menu).does(Start).dialog(), Some(Dialog::Discard));
    assert_eq!(session.does(Back).move_count(), 2);
    assert_eq!(session.does(Start).does(Confirm).move_count(), 0);
    assert_eq!(session.does(Menu).refuses(Continue), Refusal::NotNow);
}

#[test]
fn exit_asks_in_a_game_but_not_on_the_dashboard() {
    assert!(Session::fresh().quits_on(Exit));
    let mut session = Session::between_friends("");
    assert!(!session.does(Exit).does(Back).quits_on(Exit));
    assert!(session.quits_on(Confirm));
}

#[test]
fn the_result_can_be_put_away() {
    let mut session = Session::between_friends(X_WINS);
    assert!(session.shows_result());
    assert!(!session.does(Back).shows_result());
    assert_eq!(session.does(PlayAgain).points(), [1, 0, 0]);
}

#[test]
fn an_answer_of_the_wrong_kind_is_refused() {
    let mut session = Session::between_friends("1");
    let ticket = session.does(Hint).question().unwrap().ticket;
    assert_eq!(
        session.refuses(Action::Answer(ticket, TaskAnswer::Move(cell("5")))),
        Refusal::Stale
    );
}

#[test]
fn every_round_is_on_the_chosen_board() {
    let game = "5x5x4".parse().unwrap();
    let mut session = Session::started([Choice::Game(game)]);
    assert_eq!(session.does(Reset).series().position().game(), game);
}

#[test]
fn about_opens_over_the_dashboard() {
    assert_eq!(Session::fresh().does(OpenAbout).dialog(), Some(Dialog::About));
}

#[test]
fn resetting_the_scores_keeps_the_players() {
    let mut session = Session::between_friends(X_WINS);
    let lineup = session.does(rename(Seat::Second, "Ben")).series().lineup.clone();
    assert_eq!(session.does(Reset).does(Confirm).series().lineup, lineup);
}

#[test]
fn a_dialog_holds_back_the_screen_under_it() {
    Session::between_friends("1").does(Exit).refuses(Pick(cell("5")));
}
