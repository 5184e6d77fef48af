//! What a review points out, and trying a move again.

use super::ExerciseAction::*;
use super::ReviewAction::*;
use super::*;
use crate::coach::{AnswerKey, ExerciseGoal, Nudge, Slip, Upshot, missed_goal};
use crate::games::Reason;
use crate::session::review::Praise;

/// O's second move, in a corner, leaves X a fork. X makes it and wins.
const FORKED: &str = "1 5 9 3 7 4 8";

fn reviewed(mut session: Session, moves: &str) -> Session {
    session.plays(moves).does(OpenReview).thinks();
    session
}

fn between_friends_in(game: &str) -> Session {
    Session::started([Choice::Mode(Mode::TwoPlayers), Choice::Game(game.parse().unwrap())])
}

#[test]
fn a_missed_block_and_a_missed_win_are_flagged_ahead_of_other_mistakes() {
    let mut session = reviewed(between_friends_in("3x3"), "5 2 1 3 4 7 9");
    let review = session.review().unwrap();
    assert_eq!((review.flagged(), review.step()), (vec![3, 4, 1], 1));
    assert_eq!(
        [3, 4].map(|step| review.slip(step)),
        [Some(Slip::MissedBlock), Some(Slip::MissedWin)]
    );
    assert_eq!((review.mistake(3), review.praise()), (None, None));
    let better = session.does(GoTo(3)).thinks().review().unwrap().better().unwrap();
    assert_eq!((better.cell, better.reason, better.lines.len()), (cell("9"), Reason::Blocks, 1));
}

#[test]
fn a_review_opens_where_the_round_was_lost() {
    let mut session = reviewed(Session::started([Choice::Game(game("vanishing"))]), "5 1 3 7 6 4");
    let review = session.review().unwrap();
    assert_eq!((review.step(), review.lost_at()), (2, Some(2)));
    let later = session.does(GoTo(4)).thinks().review().unwrap();
    assert_eq!((later.slip(4), later.mistake(4)), (Some(Slip::MissedBlock), None));

    // O makes a mistake at once, X gives the win away, and O then makes the losing move.
    let session = reviewed(between_friends_in("3x3"), "1 2 5 9 6 7 4");
    assert_eq!(session.review().unwrap().step(), 5);
}

/// A round of Ultimate. X's last move throws away a forced win at g7 or h9, and O wins at once.
const THROWN_AWAY: &str = "d4 b2 d6 b9 d8 a5 c4 g2 c5 i4 h3 e7 d1 a1 c1 g3 c7 g1 c3 i9 g8 c6 h7 f2 \
    h4 f3 i8 g5 a6 c8 h5 d5 b4 f1 c2 h6 f8 g6 b8 e5 e6 e8 f6 h8 a9 i6 g9 g7";

#[test]
fn a_win_thrown_away_is_named_ahead_of_the_block_and_each_way_to_win_is_right() {
    THINKER.set(Thinker::with_budget(120_000));
    for (game, moves, step, wins) in
        [("ultimate", THROWN_AWAY, 46, "g7 h9"), ("3x3", "1 5 9 3 2 7", 4, "7")]
    {
        let mut session = reviewed(between_friends_in(game), moves);
        let review = session.review().unwrap();
        assert!(review.step() == step && review.slip(step).is_some_and(Slip::lost_a_win), "{game}");
        let better = review.better().unwrap();
        assert!(matches!(better.reason, Reason::Forks | Reason::ForcesWin), "{game}");
        assert!(better.lines.iter().all(|line| line.mark == Mark::X));
        assert_eq!(review.punishment_shown(), None);

        let (position, played) = (review.position_before(step), review.moves()[step]);
        let (thinker, cancel) = (&mut Thinker::default(), &Cancel::default());
        let block = AnswerKey::of(thinker, position, ExerciseGoal::Block, cancel).unwrap().unwrap();
        assert!(block.right_moves().eq(cells(wins)));
        let to_practise = missed_goal(thinker, position, played, cancel).unwrap();
        assert!(matches!(to_practise, Some(ExerciseGoal::WinIn(_))), "{game} {to_practise:?}");

        session.does(TryAgain);
        for win in wins.split(' ') {
            assert_eq!(session.clone().guesses(win), Cue::Solved);
        }
    }
}

#[test]
fn ignoring_two_in_a_row_is_flagged_even_when_the_round_was_lost() {
    let session = reviewed(between_friends_in("3x5"), "c2 a1 d2 e3 b2");
    let review = session.review().unwrap();
    assert_eq!((review.flagged(), review.slip(3)), (vec![3], Some(Slip::MissedBlock)));
}

#[test]
fn a_win_with_no_slip_is_praised_and_the_computers_slips_are_not_flagged() {
    for (moves, step, is_fork, lines) in [(FORKED, 4, true, 2), ("1 5 2 9 3", 4, false, 1)] {
        let session = reviewed(Session::started([]), moves);
        let review = session.review().unwrap();
        assert_eq!(review.praise(), Some(Praise { step, is_fork }));
        assert_eq!((review.flagged().len(), review.step()), (0, step));
        assert_eq!(review.lines_made(step).len(), lines);
    }
    let lost = reviewed(Session::started([Choice::Starter(Starter::Second)]), FORKED);
    assert_eq!(lost.review().unwrap().praise(), None);
}

#[test]
fn a_mistake_comes_with_its_punishment() {
    let session = reviewed(between_friends_in("3x3"), FORKED);
    let punishment = session.review().unwrap().punishment().unwrap();
    assert_eq!(punishment.moves, [(cell("7"), Mark::X)]);
    assert_eq!((punishment.upshot, punishment.lines.len()), (Upshot::Fork, 2));
}

#[test]
fn values_are_shown_on_request_as_the_mark_that_would_win() {
    let mut session = reviewed(between_friends_in("3x3"), FORKED);
    let winners = |session: &Session| -> Vec<_> {
        let review = session.review().unwrap();
        let mover = review.position_before(review.step()).to_move();
        let ratings = review.advice().into_iter().flat_map(|shown| &shown.advice.ratings);
        ratings.map(|&(_, verdict)| Forecast::of(verdict, mover).winner).collect()
    };
    assert_eq!(winners(&session), []);
    let x = Some(Mark::X);
    assert_eq!(winners(session.does(ShowValues(true))), [None, x, None, None, x, None]);
    assert_eq!(winners(session.does(TryAgain)), []);
    assert_eq!(winners(session.does(Back).does(ShowValues(true)).does(GoTo(5)).thinks()), [x; 4]);
}

#[test]
fn a_wrong_guess_is_answered_on_the_board_and_never_played() {
    let mut session = reviewed(between_friends_in("3x3"), FORKED);
    let position = session.does(TryAgain).exercise().unwrap().position();
    assert_eq!(session.guesses("7"), Cue::Guessed(Grade::NoBetter));
    let Stage::Wrong(_, Some(punishment)) = session.stage() else { panic!() };
    assert_eq!(punishment.moves, [(cell("3"), Mark::X)]);
    assert_eq!(session.exercise().unwrap().lines().len(), 2);
    assert_eq!(*session.does(Help).stage(), Stage::Asking);
    assert_eq!(session.exercise().unwrap().position(), position);
    assert!(session.does(Back).exercise().is_none() && session.review().is_some());
}

#[test]
fn help_comes_as_a_nudge_then_the_area_then_the_answer() {
    let mut session = reviewed(between_friends_in("3x3"), "1 5 2 9 3");
    let help = |session: &Session| {
        let exercise = session.exercise().unwrap();
        (exercise.nudge(), exercise.area(), exercise.answer())
    };
    let (nudge, area) = (Some(Nudge::Block), Some(Area::Column(2)));
    assert_eq!(help(session.does(TryAgain)), (None, None, None));
    assert_eq!(help(session.does(Help)), (nudge, None, None));
    assert_eq!(help(session.does(Help)), (nudge, area, None));
    assert_eq!(help(session.does(Help)), (nudge, area, Some(cell("3"))));
    session.refuses(Help);
}

#[test]
fn after_the_right_move_the_round_is_played_on_for_no_score() {
    let mut session = reviewed(between_friends_in("3x3"), FORKED);
    let progress = session.progress().clone();
    session.does(TryAgain).refuses(PlayOn);
    assert_eq!(session.guesses("2"), Cue::Solved);
    session.refuses(Pick(cell("8")));
    session.does(PlayOn).refuses(Pick(cell("8")));
    assert_eq!(session.thinks().exercise().unwrap().last_move(), Some(cell("8")));
    let reply = session.does(Pick(cell("3"))).reply().unwrap();
    assert_eq!(session.tries(reply), Ok(Cue::Lost));
    assert_eq!(*session.catches_up().progress(), progress);
}

#[test]
fn in_every_game_each_flagged_move_can_be_put_right() {
    for game in ["3x5", "4x4", "vanishing", "ultimate"] {
        let mut session = between_friends_in(game);
        let flagged = session.plays_out().does(OpenReview).thinks().review().unwrap().flagged();
        assert!(!flagged.is_empty(), "{game}");
        for step in flagged.into_iter().take(4) {
            let review = session.does(GoTo(step)).thinks().review().unwrap();
            let (played, better) = (review.moves()[step], review.better().unwrap().cell);
            session.does(TryAgain);
            assert_eq!(session.tries(Pick(played)), Ok(Cue::Guessed(Grade::NoBetter)));
            assert_eq!(session.thinks().tries(Pick(better)), Ok(Cue::Solved));
            session.does(Back);
        }
    }
}

#[test]
fn only_the_winners_own_slips_cost_them_the_praise() {
    for (moves, is_praised) in [(FORKED, true), ("5 2 1 3 4 7 9", false), ("1 4 2 5 9 8 3", false)]
    {
        let session = reviewed(between_friends_in("3x3"), moves);
        assert_eq!(session.review().unwrap().praise().is_some(), is_praised, "{moves}");
    }
    let session = reviewed(Session::started([]), "1 4 2 5 9 8 3");
    assert_eq!(session.review().unwrap().praise(), None);
}

#[test]
fn the_punishment_gives_way_to_a_missed_win_and_to_the_answer() {
    let is_shown = |session: &Session| session.review().unwrap().punishment_shown().is_some();
    let mut forked = reviewed(between_friends_in("3x3"), FORKED);
    assert!(is_shown(&forked));
    assert!(!is_shown(forked.does(TryAgain).does(ShowAnswer)));
    let missed_win = reviewed(Session::started([]), O_WINS);
    assert!(missed_win.review().unwrap().punishment().is_some() && !is_shown(&missed_win));
}

#[test]
fn a_review_needs_a_finished_round_and_values_need_its_appraisal() {
    let mut session = Session::between_friends("1 4 2 5 9");
    let last_position = session.series().position();
    session.refuses(OpenReview);
    session.plays("6").does(OpenReview).refuses(ShowValues(true));
    assert_eq!(session.review().unwrap().position_before(5), last_position);
    session.thinks().does(TryAgain).refuses(ShowValues(true));
}

#[test]
fn lines_show_the_point_of_the_answer_unless_it_has_won_the_round() {
    for (moves, step, lines_after) in [("1 5 2 9 3", 3, 2), (O_WINS, 4, 0)] {
        let mut session = reviewed(between_friends_in("3x3"), moves);
        session.does(GoTo(step)).thinks();
        let lines = |session: &Session| session.exercise().unwrap().lines().len();
        assert_eq!(lines(session.does(TryAgain).does(Help).does(Help)), 0);
        assert_ne!(lines(session.does(Help)), 0);
        let answer = session.exercise().unwrap().answer().unwrap();
        assert_eq!(lines(session.does(Pick(answer))), lines_after);
    }
}

#[test]
fn an_area_is_the_row_unless_the_column_leaves_more_to_choose_from() {
    let around = |moves| Area::around(cell("2"), crate::games::notation::position("3x3", moves));
    assert_eq!([around(""), around("1")], [Area::Row(0), Area::Column(1)]);
    for (area, inside) in [(Area::Row(0), "1 2 3"), (Area::Column(1), "2 5 8")] {
        assert!(Game::default().cells().filter(|&cell| area.contains(cell)).eq(cells(inside)));
    }
}

#[test]
fn a_round_is_played_on_against_the_matchs_level_and_can_be_won() {
    let choices = [Choice::Level(Level::Easy.into()), Choice::Starter(Starter::Second)];
    let mut session = reviewed(Session::started(choices), "1 5 2 9 3");
    assert_eq!(session.does(TryAgain).exercise().unwrap().player(), Mark::O);
    let task = session.does(Pick(cell("3"))).does(PlayOn).question().unwrap().task;
    assert!(matches!(task, Task::Move { step, .. } if step == Level::Easy.into()));
    assert_eq!(session.plays("9").tries(Pick(cell("7"))), Ok(Cue::Won));
}
