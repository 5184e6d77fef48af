use super::*;
use crate::computer::Value;
use crate::computer::coach::Reason;

/// O's first move gives away the tie, and X's third gives away the win.
const TWO_MISTAKES: &str = "1 2 5 9 6 4 3 7";

#[test]
fn undo_goes_back_to_the_humans_turn_and_redo_restores_the_reply() {
    let mut session = Session::started([]);
    let round = session.plays("5").thinks().series().round.clone();
    session.does([Action::Undo]);
    assert!(session.move_count() == 0 && session.series().is_humans_turn());
    assert_eq!(session.does([Action::Redo]).series().round, round);
    session.refuses(Action::Redo);
}

#[test]
fn undo_while_the_computer_thinks_takes_back_one_move() {
    let mut session = Session::started([]);
    let late = session.plays("5 1 9").reply().unwrap();
    assert_eq!(session.does([Action::Undo]).move_count(), 2);
    session.refuses(late);
    assert_eq!(session.does([Action::Redo]).thinks().move_count(), 4);
}

#[test]
fn undo_leaves_the_computers_opening() {
    let mut session = Session::started([Choice::Mark(Mark::O)]);
    session.plays("5").refuses(Action::Undo);
    assert_eq!(session.plays("1 9").does([Action::Undo]).move_count(), 1);
    session.refuses(Action::Undo);
}

#[test]
fn the_point_goes_with_undo_and_comes_back_once_with_redo() {
    let mut session = Session::between_friends(X_WINS);
    assert_eq!(session.does([Action::Undo]).points(), [0, 0, 0]);
    assert_eq!(session.does([Action::Redo]).points(), [1, 0, 0]);
    assert!(session.shows_result());
}

#[test]
fn a_hint_lasts_until_the_position_changes() {
    let mut session = Session::between_friends("1 2 5 9");
    assert_eq!(session.does([Action::Hint]).thinks().hint().unwrap().reason, Reason::Forks);
    assert_eq!(session.does([Action::Hint]).question(), None);
    assert_eq!(session.plays("3").hint(), None);
}

#[test]
fn there_is_no_hint_on_the_computers_turn_or_after_the_end() {
    assert_eq!(Session::started([]).plays("1").refuses(Action::Hint), Refusal::NotNow);
    assert_eq!(Session::between_friends(X_WINS).refuses(Action::Hint), Refusal::NotNow);
}

fn review(session: &Session) -> &Review {
    let Screen::Review(review) = session.screen() else { panic!("not in a review") };
    review
}

#[test]
fn a_review_opens_on_the_first_mistake_of_a_human() {
    let mut friends = Session::between_friends(TWO_MISTAKES);
    let mut against_computer = Session::started([]);
    against_computer.plays(TWO_MISTAKES);
    for (session, step, given_away) in
        [(&mut friends, 1, Value::Draw), (&mut against_computer, 4, Value::Win)]
    {
        if session.series().outcome().is_none() {
            session.plays("8");
        }
        let review = review(session.does([Action::OpenReview]).thinks());
        assert_eq!((review.step(), review.given_away(step)), (step, Some(given_away)));
        let favourites = [0, 1, 2, 3, 4, 5].map(|moves| review.favourite_after(moves));
        assert_eq!(favourites, [None, None, Some(Mark::X), Some(Mark::X), Some(Mark::X), None]);
    }
}

#[test]
fn trying_again_judges_each_guess_and_changes_nothing() {
    // X can win on 3; the move played, 9, lets O win on 6, and blocking there only ties.
    let mut session = Session::started([]);
    let progress = session.plays("1 4 2 5 9 6").progress().clone();
    session.does([Action::OpenReview]).thinks();
    session.refuses(Action::Review(ReviewAction::Guess(cell("3"))));
    session.does([Action::Review(ReviewAction::TryAgain)]);
    session.refuses(Action::Review(ReviewAction::Guess(cell("1"))));
    for (guess, verdict) in [("7", Verdict::NoBetter), ("6", Verdict::Better), ("3", Verdict::Best)]
    {
        session.does([Action::Review(ReviewAction::Guess(cell(guess)))]);
        assert_eq!(review(&session).attempt(), Some(Attempt::Guessed(cell(guess), verdict)));
    }
    session.does([Action::Review(ReviewAction::ShowAnswer)]);
    assert_eq!(review(&session).missed().unwrap().cell, cell("3"));
    assert!(session.does([Action::Back]).shows_result());
    assert_eq!(*session.progress(), progress);
}

#[test]
fn only_a_mistake_can_be_tried_again() {
    let mut session = Session::between_friends("5 1 9 3 2 8 4 6 7");
    session.does([Action::OpenReview]).refuses(Action::Review(ReviewAction::GoTo(1)));
    assert_eq!(review(session.thinks()).first_human_mistake(), None);
    session.refuses(Action::Review(ReviewAction::TryAgain));
    session.refuses(Action::Review(ReviewAction::GoTo(9)));
}

#[test]
fn back_puts_a_hint_away_and_leaves_the_round_open() {
    let mut session = Session::between_friends("1");
    session.does([Action::Hint]).thinks().does([Action::Back]);
    assert_eq!(*session.screen(), Screen::Game(Aside::Nothing));
}

#[test]
fn a_review_goes_to_any_move_of_the_round() {
    let mut session = Session::between_friends(X_WINS);
    session.does([Action::OpenReview]).thinks().does([Action::Review(ReviewAction::GoTo(4))]);
    assert_eq!(review(&session).moves()[review(&session).step()], cell("3"));
    session.refuses(Action::Review(ReviewAction::ShowAnswer));
}
