use super::ReviewAction::*;
use super::*;
use crate::games::{Reason, Value};

/// O's first move gives away the tie, and X's third gives away the win.
const TWO_MISTAKES: &str = "1 2 5 9 6 4 3 7";

#[test]
fn undo_goes_back_to_the_humans_turn_and_redo_restores_the_reply() {
    let mut session = Session::started([]);
    let round = session.plays("5").thinks().series().round.clone();
    session.does(Undo);
    assert!(session.move_count() == 0 && session.series().is_humans_turn());
    assert_eq!(session.does(Redo).series().round, round);
    session.refuses(Redo);
}

#[test]
fn undo_while_the_computer_thinks_takes_back_one_move() {
    let mut session = Session::started([]);
    let late = session.plays("5 1 9").reply().unwrap();
    assert_eq!(session.does(Undo).move_count(), 2);
    session.refuses(late);
    assert_eq!(session.does(Redo).thinks().move_count(), 4);
}

#[test]
fn undo_leaves_the_computers_opening() {
    let mut session = Session::started([Choice::Starter(Starter::Second)]);
    session.plays("5").refuses(Undo);
    assert_eq!(session.plays("1 9").does(Undo).move_count(), 1);
    session.refuses(Undo);
}

#[test]
fn the_point_goes_with_undo_and_comes_back_once_with_redo() {
    let mut session = Session::between_friends(X_WINS);
    assert_eq!(session.does(Undo).points(), [0, 0, 0]);
    assert_eq!(session.does(Redo).points(), [1, 0, 0]);
    assert!(session.shows_result());
}

#[test]
fn an_undo_and_a_redo_are_told_from_a_move_until_the_position_changes() {
    let mut session = Session::between_friends("1 2");
    assert_eq!(session.last_step(), LastStep::Move);
    assert_eq!(session.does(Undo).does(rename(Seat::First, "Ada")).last_step(), LastStep::Undo);
    assert_eq!(session.does(Redo).does(Hint).thinks().last_step(), LastStep::Redo);
    assert_eq!(session.plays("5").last_step(), LastStep::Move);
    assert_eq!(session.does(Undo).does(Reset).does(Confirm).last_step(), LastStep::Move);
}

#[test]
fn a_hint_lasts_until_the_position_changes() {
    let mut session = Session::between_friends("1 2 5 9");
    assert!(!session.does(Hint).question().unwrap().task.is_move());
    assert_eq!(session.thinks().hint().unwrap().reason, Reason::Forks);
    assert_eq!(session.does(Hint).question(), None);
    assert_eq!(session.plays("3").hint(), None);
}

#[test]
fn there_is_no_hint_on_the_computers_turn_or_after_the_end() {
    assert_eq!(Session::started([]).plays("1").refuses(Hint), Refusal::NotNow);
    assert_eq!(Session::between_friends(X_WINS).refuses(Hint), Refusal::NotNow);
}

fn review(session: &Session) -> &Review {
    session.review().unwrap()
}

#[test]
fn a_review_opens_on_the_first_mistake_of_a_human() {
    let mut friends = Session::between_friends(TWO_MISTAKES);
    let mut against_computer = Session::started([]);
    against_computer.plays(TWO_MISTAKES);
    for (session, step, given_away) in
        [(&mut friends, 1, Value::Draw), (&mut against_computer, 4, Value::Win)]
    {
        if session.series().ending().is_none() {
            session.plays("8");
        }
        let review = review(session.does(OpenReview).thinks());
        assert_eq!(
            (review.step(), review.mistake(step).map(|mistake| mistake.lost)),
            (step, Some(given_away))
        );
        let favourites =
            [0, 1, 2, 3, 4, 5].map(|moves| review.forecast_after(moves).unwrap().winner);
        assert_eq!(favourites, [None, None, Some(Mark::X), Some(Mark::X), Some(Mark::X), None]);
    }
}

#[test]
fn trying_again_judges_each_guess_and_changes_nothing() {
    // X can win on 3; the move played, 9, lets O win on 6, and blocking there only ties.
    let mut session = Session::started([]);
    let progress = session.plays("1 4 2 5 9 6").progress().clone();
    session.does(OpenReview).thinks();
    assert!(session.does(Pick(cell("3"))).study().is_some());
    session.does(Back).does(TryAgain);
    assert_eq!(session.guesses("1"), Cue::Illegal(IllegalMove::Occupied(cell("1"))));
    assert_eq!(*session.stage(), Stage::Asking);
    for (guess, verdict) in [("7", Grade::NoBetter), ("6", Grade::Better), ("3", Grade::Best)] {
        session.does(Pick(cell(guess)));
        let (Stage::Wrong(judged, _) | Stage::Solved(judged)) = session.stage() else { panic!() };
        assert_eq!((judged.cell, judged.grade), (cell(guess), verdict));
    }
    session.does(ShowAnswer);
    assert_eq!(review(&session).better().unwrap().cell, cell("3"));
    assert!(session.does(Back).shows_result());
    assert_eq!(*session.progress(), progress);
}

#[test]
fn only_a_mistake_can_be_tried_again() {
    let mut session = Session::between_friends("5 1 9 3 2 8 4 6 7");
    session.does(OpenReview).refuses(GoTo(1));
    assert_eq!(review(session.thinks()).flagged(), [0; 0]);
    session.refuses(TryAgain);
    session.refuses(GoTo(9));
}

#[test]
fn back_puts_a_hint_away_and_leaves_the_round_open() {
    let mut session = Session::between_friends("1");
    session.does(Hint).thinks().does(Back);
    assert_eq!(session.overlay(), Some(&Overlay::None));
}

#[test]
fn a_review_goes_to_any_move_of_the_round() {
    let mut session = Session::between_friends(X_WINS);
    session.does(OpenReview).thinks().does(GoTo(4));
    assert_eq!(review(&session).moves()[review(&session).step()], cell("3"));
    session.refuses(ShowAnswer);
}

#[test]
fn a_review_tells_a_proof_from_an_estimate() {
    for game in [Game::default(), game("vanishing"), game("ultimate")] {
        let mut session = Session::started([Choice::Game(game)]);
        let review = review(session.plays_out().does(OpenReview).thinks());
        let is_proved = |moves| review.forecast_after(moves).unwrap().is_proved;
        assert_eq!([review.is_exact(), is_proved(0)], [game.is_solved(); 2]);
        assert!(is_proved(review.moves().len()));
        for step in 0..review.moves().len() {
            let has_proofs = is_proved(step) && is_proved(step + 1);
            assert!(review.mistake(step).is_none_or(|mistake| mistake.is_proved == has_proofs));
        }
    }
}
