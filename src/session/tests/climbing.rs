//! Stars, and the offer of another level.

use super::*;
use crate::games::{Position, Value, Verdict};
use crate::records::ties_earn_stars;

#[test]
fn one_three_and_five_wins_earn_the_stars() {
    let mut session = Session::started([]);
    for (stars, is_new) in [(1, true), (1, false), (2, true), (2, false), (3, true), (3, false)] {
        assert_eq!(session.finishes(X_WINS), if is_new { Cue::Star } else { Cue::Won });
        let reward = session.reward().unwrap();
        assert_eq!((reward.stars, reward.is_new_star), (stars, is_new));
    }
    assert_eq!(session.does(PlayAgain).reward(), None);
    assert_eq!(Session::between_friends(X_WINS).reward(), None);
}

#[test]
fn a_result_says_how_near_the_next_star_is() {
    let next = |session: &Session| {
        let Reward { stars, next_star, .. } = session.reward().unwrap();
        next_star.map(|next| (stars + 1, next.wins_to_go, next.ties_count))
    };
    let mut session = Session::started([]);
    assert_eq!(next(session.does(Hint).thinks().plays(X_WINS)), Some((1, 1, false)));
    for expected in [Some((2, 2)), Some((2, 1)), Some((3, 2)), Some((3, 1)), None] {
        session.finishes(X_WINS);
        assert_eq!(next(&session), expected.map(|(star, wins)| (star, wins, false)));
    }
    let mut perfect = Session::started([Choice::Level(Level::Perfect.into())]);
    assert_eq!(next(perfect.plays(EARLY_TIE)), Some((2, 2, true)));
}

#[test]
fn stars_belong_to_a_name_a_game_and_a_level() {
    let mut session = Session::started([]);
    session.does(rename(Seat::First, "Ada")).plays(X_WINS).does(Menu);
    assert_eq!(
        Vec::from_iter(Level::ALL.iter().map(|&level| session.stars(level))),
        [0, 0, 1, 0, 0]
    );
    assert_eq!(session.does(rename(Seat::First, "Ben")).stars(Level::Medium), 0);
    session.does(rename(Seat::First, "ada")).does(Choose(Choice::Game(game("vanishing"))));
    assert_eq!(session.stars(Level::Medium), 0);

    session.does(Start).does(Confirm).plays(O_WINS);
    let (records, ada) = (session.records(), session.series().lineup.first());
    assert_eq!(
        Vec::from_iter(Level::ALL.iter().map(|&it| records.stars(&ada, Game::default(), it))),
        [0, 0, 1, 0, 0]
    );
    assert_eq!(records.total_stars(&ada), 1);
}

#[test]
fn a_win_with_help_earns_no_star_and_a_star_is_new_only_once() {
    let mut session = Session::started([]);
    assert_eq!(session.does(Hint).thinks().finishes(X_WINS), Cue::Won);
    assert_eq!(session.finishes(X_WINS), Cue::Star);
    assert_eq!(session.does(Undo).tries(Redo.into()), Ok(Cue::Won));
    assert!(!session.reward().unwrap().is_new_star);
}

#[test]
fn a_tie_earns_a_star_only_where_perfect_cannot_be_beaten() {
    assert_eq!(
        Session::started([Choice::Level(Level::Perfect.into())]).finishes(EARLY_TIE),
        Cue::Star
    );
    assert_eq!(
        Session::started([Choice::Level(Level::Hard.into())]).finishes(EARLY_TIE),
        Cue::Tied
    );
    let mut thinker = Thinker::with_budget(2_400);
    for game in all_games() {
        let verdict = thinker.verdict(&Position::new(game, true), &Cancel::default());
        let is_tied = verdict == Ok(Verdict::Proved(Value::Draw));
        assert_eq!(ties_earn_stars(game, Level::Perfect), is_tied, "{game}");
    }
}

#[test]
fn a_win_with_two_stars_offers_the_next_level() {
    let mut session = Session::started([]);
    for _ in 0..2 {
        session.finishes(X_WINS);
        session.refuses(TakeOffer);
    }
    session.finishes(X_WINS);
    assert_eq!(session.offer(), Some(Offer::Harder(Level::Hard)));
    assert_eq!(session.does(TakeOffer).dialog(), Some(Dialog::NewLevel));
    assert_eq!(session.does(Back).points(), [3, 0, 0]);
    session.does(TakeOffer).does(Confirm);
    assert_eq!(
        (session.series().lineup.level().unwrap(), session.points()),
        (Level::Hard.into(), [0, 0, 0])
    );
    assert!(session.move_count() == 0 && !session.choices_differ());
}

#[test]
fn falling_three_rounds_behind_offers_an_easier_level() {
    let mut session = Session::started([]);
    let offers = [O_WINS, X_WINS, O_WINS, O_WINS, O_WINS, EARLY_TIE].map(|moves| {
        session.finishes(moves);
        session.offer()
    });
    assert_eq!(offers, [None, None, None, None, Some(Offer::Easier(Level::Easy)), None]);
}

#[test]
fn nothing_is_offered_beyond_the_ends_of_the_ladder() {
    for (level, moves) in [(Level::Perfect, X_WINS), (Level::Random, O_WINS)] {
        let mut session = Session::started([Choice::Level(level.into())]);
        (0..5).for_each(|_| _ = session.finishes(moves));
        assert_eq!(session.offer(), None);
    }
}

#[test]
fn a_kiosks_visitor_earns_stars_for_the_visit_and_never_sees_the_saved_ones() {
    let saved = Session::started([]).plays(X_WINS).records().clone();
    let mut session = Session::new(saved.clone(), Settings::default(), 1).into_kiosk();
    assert_eq!(session.does(Idle).does(Start).finishes(X_WINS), Cue::Star);
    assert_eq!(session.stars(Level::Medium), 1);
    assert_eq!(session.does(Idle).stars(Level::Medium), 0);
    assert_eq!(session.saved().profile(&who("")), saved.profile(&who("")));
}

#[test]
fn a_star_that_was_cleared_with_the_records_is_not_shown_as_new() {
    let mut session = Session::started([]);
    session.plays(X_WINS).does(Menu).does(OpenSettings).does(ClearRecords).does(Confirm);
    let reward = session.does(Back).resumes().reward().unwrap();
    assert_eq!((reward.stars, reward.is_new_star), (0, false));
}
