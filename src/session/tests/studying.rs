//! The study board, puzzles by game, and Just right.

use super::ReviewAction::{GoTo, ShowValues};
use super::StudyAction::{PlayFromHere, ShowLine, ShowWin};
use super::*;
use crate::coach::ExerciseGoal;
use crate::games::Round;

/// O's second move, in a corner, leaves X a fork. X makes it and wins.
const FORKED: &str = "1 5 9 3 7 4 8";

fn reviewing(mut session: Session, moves: &str) -> Session {
    session.plays(moves).does(OpenReview).thinks();
    session
}

fn on_the_board(session: &Session) -> String {
    let round = session.study().unwrap().round();
    let moves = round.played().iter().map(|cell| format!(" {cell}"));
    format!("{}:{}", round.game(), String::from_iter(moves))
}

fn pasted(text: &str) -> Session {
    let mut session = Session::fresh();
    session.does(OpenLearn).does(Action::Paste(text.into()));
    session
}

#[test]
fn a_free_cell_of_a_review_plays_on_for_both_sides_and_back_returns_to_the_real_round() {
    let mut session = reviewing(Session::between_friends(""), FORKED);
    let review = session.does(GoTo(1)).thinks().clone();
    assert_eq!(session.guesses("5"), Cue::Illegal(IllegalMove::Occupied(cell("5"))));
    assert_eq!(session.guesses("2"), Cue::Played(Mark::X));
    assert_eq!(session.study().unwrap().sure_winner(), None);
    assert_eq!(session.guesses("4"), Cue::Played(Mark::O));
    assert_eq!(on_the_board(&session), "3x3x3: a1 b2 b1 a2");
    assert_eq!(session.study().unwrap().sure_winner(), Some(Mark::X));
    assert_eq!(session.does(Back).review(), review.review());
    assert_eq!((session.progress(), session.records()), (review.progress(), review.records()));
}

#[test]
fn the_better_move_and_a_move_after_the_end_replace_the_move_that_was_played() {
    let mut session = reviewing(Session::between_friends(""), "1 4 2 5 9 6");
    session.does(GoTo(4)).thinks().guesses("3");
    assert_eq!(on_the_board(&session), "3x3x3: a1 a2 b1 b2 c1");
    session.refuses(PlayFromHere);
    session.does(Back).does(GoTo(5)).thinks().guesses("7");
    assert_eq!(on_the_board(&session), "3x3x3: a1 a2 b1 b2 c3 a3");
}

#[test]
fn play_from_here_keeps_the_sides_and_the_level_and_changes_no_score() {
    let mut session = reviewing(Session::started([Choice::Level(Level::Easy.into())]), FORKED);
    let before = session.catches_up().clone();
    session.does(GoTo(1)).thinks().guesses("2");
    let task = session.does(PlayFromHere).question().unwrap().task;
    assert!(matches!(task, Task::Move { step, .. } if step == Level::Easy.into()));
    assert_eq!(session.plays("4").tries(Pick(cell("3"))), Ok(Cue::Won));
    assert_eq!(on_the_board(session.does(Back)), "3x3x3: a1 b2 b1");
    assert_eq!((session.progress(), session.records()), (before.progress(), before.records()));
}

#[test]
fn a_sure_win_is_shown_to_its_end_and_can_be_stepped_through() {
    let mut session = reviewing(Session::between_friends(""), "1 2 5 9 6 4 3 7 8");
    session.does(GoTo(0)).thinks().refuses(ShowWin);
    // After move 2 the review says that X has a sure win, and at move 5 that X missed one.
    for step in [1, 4] {
        session.does(GoTo(step)).thinks().does(ShowWin).thinks();
        while session.tries(StudyAction::Redo.into()).is_ok() {
            assert_eq!(session.study().unwrap().shown_winner(), Some(Mark::X));
        }
        let ending = session.study().unwrap().round().position().ending();
        assert_eq!(ending.unwrap().winner(), Some(Mark::X));
        assert_eq!(session.does(StudyAction::Undo).study().unwrap().shown_winner(), Some(Mark::X));
        session.does(Back);
    }
}

#[test]
fn a_long_games_review_lists_three_moves_and_shows_the_line_of_the_chosen_one() {
    let friends = Session::started([Choice::Mode(Mode::TwoPlayers), Choice::Game(game("five"))]);
    let mut session = reviewing(friends, "h8 h7 g7 g8 i9 a1 f6 e5 j10");
    session.does(GoTo(3)).thinks().refuses(ShowLine(0));
    session.does(ShowValues(true)).thinks().does(ShowLine(2)).refuses(ShowLine(3));
    let shown = session.review().unwrap().advice().unwrap();
    assert_eq!((shown.advice.ratings.len(), shown.line()), (0, Some(&shown.advice.lines[2])));
}

#[test]
fn moves_are_pasted_as_analyse_takes_them() {
    for (text, board) in [
        ("b2 a1", "3x3x3: b2 a1"),
        ("\u{feff} 5, 1\r\n", "3x3x3: b2 a1"),
        ("1. H8 h9 2. i9", "five: h8 h9 i9"),
        ("e5e4e2", "ultimate: e5 e4 e2"),
        ("vanishing 1 2", "vanishing: a1 b1"),
        ("tic-tac-toe analyse --json --variant=five a1 b2", "five: a1 b2"),
        ("analyse --board 5x5x4 --variant classic --time-limit 5 c3", "5x5x4: c3"),
    ] {
        assert_eq!(on_the_board(&pasted(text)), board, "{text}");
    }
    for (text, news) in [
        ("", LinkNews::NoMoves),
        ("hello there", LinkNews::NoMoves),
        ("b2 a1 b2", LinkNews::BadMove(3, game("3x3"))),
        ("five h8 z9", LinkNews::BadMove(2, game("five"))),
        ("h8 h9 h10 h8", LinkNews::BadMove(4, game("five"))),
        (&"a1 ".repeat(30_000), LinkNews::Bad(BadLink::TooLong)),
    ] {
        let session = pasted(text);
        assert_eq!(
            (session.dialog(), session.screen()),
            (Some(Dialog::Link(news)), &Screen::Learn)
        );
    }
}

#[test]
fn any_position_is_shared_as_a_link_that_opens_on_the_study_board() {
    for game in Game::offered() {
        let mut session = Session::fresh();
        session.does(OpenLearn).does(LearnAction::OpenStudyBoard).does(StudyAction::OpenGames);
        session.does(Choose(Choice::Game(game)));
        assert_eq!(session.progress().setup.game, Game::default());
        for &cell in Round::sample(game).played() {
            let Screen::Share(link) = session.does(Action::Share).screen().clone() else {
                panic!()
            };
            let mut friend = Session::fresh();
            friend.does(Action::Paste(format!("https://example.org/#{link}")));
            assert_eq!(on_the_board(&friend), on_the_board(session.does(Back)));
            assert_eq!(friend.opened_link().unwrap().to_string(), link.to_string());
            session.does(Pick(cell));
        }
    }
}

#[test]
fn puzzles_come_from_the_chosen_game_until_any_game_is_chosen() {
    let mut session = Session::fresh();
    session.does(OpenLearn).does(LearnAction::OpenPuzzles).thinks();
    session.does(LearnAction::OpenGames).does(Choose(Choice::Game(game("ultimate"))));
    for _ in 0..3 {
        assert_eq!(session.thinks().exercise().unwrap().position().game(), game("ultimate"));
        session.does(ExerciseAction::Next);
    }
    session.thinks().does(LearnAction::OpenGames).does(LearnAction::OpenPuzzles).thinks();
    assert_ne!(
        session.does(ExerciseAction::Next).thinks().exercise().unwrap().position().game(),
        game("ultimate")
    );
    assert_eq!(session.progress().setup.game, Game::default());
}

#[test]
fn a_flawless_player_is_past_wins_in_one_after_two_puzzles() {
    for seed in 0..20 {
        let mut session = Session::new(Records::default(), Settings::default(), seed);
        session.does(OpenLearn).does(LearnAction::OpenPuzzles);
        for _ in 0..2 {
            let position = session.thinks().exercise().unwrap().position();
            let win = crate::coach::tactics::wins(position).next().unwrap();
            session.does(Pick(win)).does(ExerciseAction::Next);
        }
        assert_ne!(session.thinks().exercise().unwrap().goal(), ExerciseGoal::WinIn(1));
    }
}

#[test]
fn just_right_follows_each_player_in_each_game_and_lasts_through_a_restart() {
    let step = |session: &Session| session.records().step_in(session.series()).unwrap().number();
    let mut session = Session::started([Choice::Level(Challenge::JustRight)]);
    session.plays(X_WINS);
    assert_eq!((step(&session), session.next_step().unwrap().number()), (10, 14));
    assert_eq!(session.reward(), None);
    let task = session.does(PlayAgain).does(Pick(cell("1"))).question().unwrap().task;
    assert!(matches!(task, Task::Move { step, .. } if step.number() == 14));
    // Only a round's first ending counts.
    assert_eq!(step(session.plays("4 2 5 9 6").does(Undo)), 14);
    session.plays("3").does(PlayAgain);
    assert_eq!((step(&session), step(session.restarted().resumes())), (11, 11));

    let on_dashboard = |session: &Session, of| session.step_on_dashboard(game(of), None).number();
    assert_eq!((on_dashboard(session.does(Menu), "3x3"), on_dashboard(&session, "five")), (11, 10));
    assert_eq!(on_dashboard(session.does(rename(Seat::First, "Ben")), "3x3"), 10);
}

#[test]
fn a_round_against_just_right_is_shared_as_a_link() {
    let mut session = Session::started([Choice::Level(Challenge::JustRight)]);
    let Screen::Share(link) = session.plays(X_WINS).does(Action::Share).screen() else { panic!() };
    assert!(link.to_string().starts_with("ttt2-3x3x3-ma1a2b1b2c1-x-ojustright-r-"));
    let Ok(Link::Round(read)) = link.to_string().parse() else { panic!() };
    assert_eq!(read.lineup(), session.series().lineup);
}
