//! Lessons, puzzles and a player's own misses.

use super::ExerciseAction::*;
use super::LearnAction::*;
use super::*;
use crate::coach::{Difficulty, ExerciseGoal, Fingerprint};
use crate::games::Round;

const MAKE_A_LINE: [&str; 3] = ["3x3", "a1 a2 b1 b2", "win-in-1"];

/// Lesson steps, each as its game, moves and goal. They cover most of the games and goals.
pub const STEPS: [[&str; 3]; 9] = [
    MAKE_A_LINE,
    ["3x3", "b2 a1 c3 b1", "block"],
    ["3x3", "a1 b1 b2 c3", "fork"],
    ["3x3", "a1 b2 c3", "stop-fork"],
    ["3x3", "a1 b1 b2 c3", "win-in-2"],
    ["3x3", "a1", "save"],
    ["vanishing", "b1 c1 b3 c2 a1 b2", "block"],
    ["ultimate", "e5", "send-to-3"],
    ["ultimate", "d4 b2 e4 e2", "take-board"],
];

pub fn lesson(id: &str, steps: &[[&str; 3]]) -> Lesson {
    Lesson::read(id, steps.iter().copied()).unwrap()
}

impl Session {
    fn learning(action: LearnAction) -> Self {
        let mut session = Self::fresh();
        session.does(OpenLearn).does(action).thinks();
        session
    }

    /// Solves the exercise. Each move is found by asking for all the hints in a clone of the
    /// session.
    pub fn solves(&mut self) -> &mut Self {
        while matches!(self.thinks().stage(), Stage::Asking | Stage::Wrong(..)) {
            let mut copy = self.clone();
            while copy.apply(Help.into()).is_ok() {}
            self.does(Pick(copy.exercise().unwrap().answer().unwrap()));
        }
        assert!(matches!(self.stage(), Stage::Solved(_)));
        self
    }

    fn with_misses(moves: &str) -> Self {
        let mut session = Self::started([]);
        session.plays(moves).does(Menu).catches_up().does(OpenLearn);
        session
    }

    /// Returns two sessions on the Learn screen. One left the exercise by Back, and the other by
    /// restarting the program.
    fn after_leaving(&self) -> [Self; 2] {
        [self.clone().does(Back).clone(), self.restarted().does(OpenLearn).clone()]
    }

    fn missed_goals(&self) -> Vec<ExerciseGoal> {
        self.learner().misses.iter().map(|miss| miss.goal).collect()
    }
}

#[test]
fn a_lesson_is_done_step_by_step_and_remembered_by_name() {
    let lesson = lesson("all", &STEPS);
    let mut session = Session::learning(OpenLesson(lesson.clone()));
    for step in lesson.steps() {
        assert!(session.learner().lessons.is_empty());
        assert_eq!(session.thinks().exercise().unwrap().position(), step.position);
        session.refuses(Next);
        assert!(!session.practice().unwrap().has_finished_lesson());
        let is_finished = session.solves().practice().unwrap().has_finished_lesson();
        assert_eq!(is_finished, Some(step) == lesson.steps().last());
        session.does(Next);
    }
    assert!(*session.screen() == Screen::Learn && session.learner().lessons.contains("all"));
    assert!(session.does(Back).does(rename(Seat::First, "Ben")).learner().lessons.is_empty());
}

#[test]
fn the_computer_defends_against_a_win_in_several_moves() {
    let mut session = Session::learning(OpenLesson(lesson("win", &[["3x3", "a1 b1", "win-in-3"]])));
    assert_eq!(session.tries(Pick(cell("5"))), Ok(Cue::Guessed(Grade::Best)));
    assert!(session.question().unwrap().task.is_move());
    session.refuses(Pick(cell("9")));
    let exercise = session.thinks().exercise().unwrap();
    assert_eq!((exercise.last_move(), exercise.goal()), (Some(cell("9")), ExerciseGoal::WinIn(2)));
    for fork in ["4", "7"] {
        assert_eq!(session.clone().guesses(fork), Cue::Guessed(Grade::Best));
    }
    assert_eq!(session.guesses("6"), Cue::Guessed(Grade::NoBetter));
    session.solves().refuses(PlayOn);
}

#[test]
fn a_lesson_that_cannot_be_read_says_where_and_why() {
    for (step, why) in [
        (["3x3", "b2 b2", "block"], "b2 is already occupied"),
        (["3x3", "d4", "block"], "d4 is not on the board"),
        (["3x3", "a1 a2 b1 b2 c1", "block"], "the round is over"),
        (["3x3", "middle", "block"], "is not a cell"),
        (["3x3", "", "win-in-200"], "is not a goal"),
        (["chess", "", "block"], "rows x columns x line"),
    ] {
        let error = Lesson::read("bad", [MAKE_A_LINE, step]).unwrap_err().to_string();
        assert!(error.starts_with("step 2: ") && error.contains(why), "{error}");
    }
    assert_eq!(Lesson::read("", [MAKE_A_LINE]), Err(LessonError::Empty));
    assert_eq!(Lesson::read("none", [MAKE_A_LINE; 0]), Err(LessonError::Empty));
}

#[test]
fn checking_a_lesson_finds_a_step_that_teaches_badly() {
    assert_eq!(lesson("good", &STEPS[..6]).check(), Ok(()));
    for (step, why) in [
        (["3x3", "b2", "block"], "no move meets the goal"),
        (["3x3", "", "save"], "every move meets the goal"),
        (["3x3", "a1 a2 b1 b2", "block"], "the round can be won in 1"),
        (["3x3", "a1 b1 b2 c3", "win-in-3"], "the round can be won in 2"),
        (["3x3", "a1", "stop-fork"], "no move allows a fork"),
        (["3x3", "a1 b1 c3 c1", "save"], "the round can be won in 1"),
        (["3x3", "b1 a3", "save"], "b2 meets the goal, but gives away a win"),
    ] {
        let error = lesson("bad", &[step]).check().unwrap_err().to_string();
        assert!(error.contains(why), "{error}");
    }
}

#[test]
fn a_step_that_cannot_be_done_can_be_passed() {
    let mut session = Session::learning(OpenLesson(lesson("bad", &[["3x3", "b2", "take-board"]])));
    assert_eq!(*session.stage(), Stage::Impossible);
    session.refuses(Pick(cell("1")));
    assert!(session.does(Next).learner().lessons.contains("bad"));
}

#[test]
fn puzzles_get_harder_when_solved_unaided_and_easier_otherwise() {
    let log = |session: &Session| {
        let Puzzles { solved, streak, difficulty, .. } = session.learner().puzzles;
        (solved, streak, difficulty.steps())
    };
    let mut session = Session::learning(OpenPuzzles);
    for _ in 0..2 {
        session.solves().does(Next).refuses(Next);
    }
    assert_eq!(
        (log(&session), session.learner().puzzles.difficulty.goal()),
        ((2, 2, 6), ExerciseGoal::WinIn(2))
    );
    assert_eq!(log(session.thinks().does(Help).solves().does(Next)), (3, 0, 5));
    assert_eq!(log(session.solves().does(Next).solves().does(Next)), (5, 2, 7));
    assert_eq!(log(session.thinks().does(Help).solves().does(Next)), (6, 0, 6));
    assert_eq!(
        log(session.thinks().does(Help).does(Help).does(Help).solves().does(Next)),
        (6, 0, 5)
    );
    assert_eq!(log(session.thinks().does(Next)), (6, 0, 4));
    assert_eq!(log(session.thinks().does(Back)), (6, 0, 4));
}

#[test]
fn a_puzzle_waits_with_what_it_has_cost_however_it_is_left() {
    // Each case first solves two puzzles unaided. `log` is the expected number solved, streak and
    // difficulty after the third puzzle.
    for (guesses_wrong, hints, log) in
        [(false, 0, (3, 3, 9)), (true, 0, (3, 0, 5)), (false, 1, (3, 0, 5)), (true, 3, (2, 0, 5))]
    {
        let mut session = Session::learning(OpenPuzzles);
        let position =
            session.solves().does(Next).solves().does(Next).thinks().exercise().unwrap().position();
        if guesses_wrong {
            let is_wrong = |&cell: &Cell| {
                session.clone().tries(Pick(cell)) == Ok(Cue::Guessed(Grade::NoBetter))
            };
            let wrong = position.legal_moves().find(is_wrong).unwrap();
            session.does(Pick(wrong));
        }
        (0..hints).for_each(|_| _ = session.does(Help));
        for mut session in session.after_leaving() {
            assert_eq!(session.does(OpenPuzzles).exercise().unwrap().position(), position);
            let Puzzles { solved, streak, difficulty, .. } = session.solves().learner().puzzles;
            assert_eq!((solved, streak, difficulty.steps()), log);
            session.does(Back).does(OpenPuzzles).thinks();
            assert_ne!(session.exercise().unwrap().position(), position);
        }
    }
}

#[test]
fn a_saved_puzzle_that_has_no_answer_gives_way_to_another() {
    let mut session = Session::fresh();
    let who = session.first_on_dashboard();
    session.records_mut().add_puzzle(&who, &Round::default(), ExerciseGoal::WinIn(1));
    assert_eq!(*session.does(OpenLearn).does(OpenPuzzles).thinks().stage(), Stage::Impossible);
    assert_eq!(*session.does(Next).thinks().stage(), Stage::Asking);
}

#[test]
fn a_miss_whose_answer_was_shown_is_not_solved_unaided_however_it_is_left() {
    let mut shown = Session::with_misses("1 5 9 2 4");
    shown.does(RetryMisses).thinks().does(Help).does(Help).does(Help);
    let skipped = shown.clone().does(Next).clone();
    for mut session in shown.after_leaving().into_iter().chain([skipped]) {
        for solved in [0, 1] {
            assert_eq!(
                session.does(RetryMisses).solves().does(Back).learner().misses[0].solved,
                solved
            );
        }
    }
}

#[test]
fn a_miss_made_just_before_the_end_is_found_at_the_next_start() {
    let mut next = Session::started([]).plays("1 5 9 2 4").restarted();
    assert_eq!(next.catches_up().missed_goals(), [ExerciseGoal::Block]);
    assert_eq!(next.restarted().work(), None);
}

#[test]
fn the_latest_fifty_puzzles_are_remembered_and_do_not_come_again() {
    let mut session = Session::learning(OpenPuzzles);
    let mut seen = Vec::new();
    for _ in 0..70 {
        let puzzle = Fingerprint::of(session.thinks().exercise().unwrap().position());
        assert!(!seen.iter().rev().take(50).any(|&earlier| earlier == puzzle));
        seen.push(puzzle);
        session.does(Next);
    }
    let puzzles = &session.learner().puzzles;
    assert_eq!((&puzzles.seen[..], puzzles.difficulty), (&seen[20..], Difficulty::EASIEST));
}

#[test]
fn misses_are_found_without_a_review_and_only_against_the_computer() {
    for (moves, goals) in [
        ("1 4 2 5 9", vec![ExerciseGoal::WinIn(1)]),
        ("1 2 3 5 4", vec![ExerciseGoal::WinIn(3), ExerciseGoal::Block]),
        ("1 5 9 2 4", vec![ExerciseGoal::Block]),
        ("2 5 8", vec![ExerciseGoal::Save]),
        ("5 1 9", vec![]),
    ] {
        assert_eq!(Session::with_misses(moves).missed_goals(), goals, "{moves}");
        assert_eq!(Session::between_friends(moves).work(), None);
    }
    Session::with_misses("5").refuses(RetryMisses);
}

#[test]
fn looking_for_misses_waits_for_the_computers_move_and_disturbs_nothing() {
    let mut session = Session::started([]);
    assert!(session.plays("1").work().unwrap().task.is_move());
    session.plays("5").does(Pick(cell("5")));
    assert!(session.question().is_none() && session.work().is_some());
    assert!(session.catches_up().illegal_move().is_some());
}

#[test]
fn the_same_move_twice_is_asked_about_under_two_tickets_and_kept_once() {
    let mut session = Session::started([]);
    session.plays("2 5 8").does(Undo).plays("8").does(Menu);
    let first = session.does(session.reply().unwrap()).work();
    let second = session.does(session.reply().unwrap()).work();
    assert!(first != second && first.unwrap().task == second.unwrap().task);
    assert_eq!(session.catches_up().missed_goals(), [ExerciseGoal::Save]);
}

#[test]
fn a_miss_comes_back_turned_until_it_is_solved_twice_unaided() {
    let mut session = Session::with_misses("1 5 9 2 4");
    let original = session.learner().misses[0].round.position();
    for is_aided in [false, true, false] {
        let shown = session.does(RetryMisses).thinks().exercise().unwrap().position();
        assert!(shown != original && Fingerprint::of(shown) == Fingerprint::of(original));
        if is_aided {
            session.does(Help);
        }
        assert_eq!(*session.solves().does(Next).screen(), Screen::Learn);
    }
    assert_eq!(session.missed_goals(), []);
}

#[test]
fn each_miss_has_its_turn_the_latest_first() {
    let mut session = Session::with_misses("1 2 3 5 4");
    for _ in 0..2 {
        session.does(RetryMisses);
        for goal in [ExerciseGoal::Block, ExerciseGoal::WinIn(3)] {
            assert_eq!(session.exercise().unwrap().goal(), goal);
            session.solves().does(Next);
        }
    }
    assert_eq!(session.missed_goals(), []);
}

#[test]
fn misses_are_found_and_solved_in_every_game() {
    for game in ["4x4", "vanishing", "ultimate"] {
        let mut session = Session::started([Choice::Game(game.parse().unwrap())]);
        session.plays_out().does(Menu).catches_up().does(OpenLearn).does(RetryMisses);
        while session.practice().is_some() {
            session.solves().does(Next);
        }
        assert!(session.learner().misses.iter().all(|miss| miss.solved == 1), "{game}");
    }
}

#[test]
fn only_the_latest_fifty_misses_are_offered() {
    let (mut records, mut round) = (Records::default(), Round::new(game("ultimate"), false));
    let (long, ..) = crate::games::notation::ultimate_rounds()
        .find(|(round, ..)| round.played().len() > 55)
        .unwrap();
    for &cell in &long.played()[..55] {
        round.play(cell).unwrap();
        records.add_miss(&who("Ada"), &round, ExerciseGoal::Save);
    }
    let lengths =
        records.profile(&who("Ada")).learner.misses.iter().map(|miss| miss.round.played().len());
    assert!(lengths.eq(6..=55));
}

#[test]
fn learning_is_cleared_with_the_records() {
    let mut session = Session::learning(OpenPuzzles);
    session.solves().does(Back).does(Back).does(Start).plays("2 5 8").does(Menu);
    session.does(OpenSettings).does(ClearRecords).does(Confirm).catches_up();
    assert_eq!((session.profiles().count(), session.learner()), (0, &Learner::default()));
}

#[test]
fn a_kiosk_teaches_a_visitor_and_saves_none_of_it() {
    let mut session = Session::fresh().into_kiosk();
    session.does(OpenLearn).does(OpenPuzzles).solves();
    assert!(session.learner().puzzles.solved == 1 && session.saved().is_fresh());
    session.does(Back).does(Back).does(Start).plays("2 5 8").does(Idle).catches_up();
    assert_eq!(*session.learner(), Learner::default());
}

#[test]
fn a_lesson_is_done_as_soon_as_its_last_step_is_solved() {
    let mut session = Session::learning(OpenLesson(lesson("line", &[MAKE_A_LINE])));
    assert!(session.solves().does(Back).learner().lessons.contains("line"));
}

#[test]
fn a_miss_is_not_turned_the_same_way_each_time() {
    let mut session = Session::with_misses("1 5 9 2 4");
    let shown = [(); 10].map(|()| {
        let position = session.does(RetryMisses).exercise().unwrap().position();
        session.does(Back);
        position
    });
    assert!(shown.iter().any(|&position| position != shown[0]));
}

#[test]
fn a_lesson_goes_to_whoever_began_it_though_another_window_has_chosen_somebody_else() {
    let mut one = Session::fresh();
    one.types(Seat::First, "Ada").does(OpenLearn).does(OpenLesson(lesson("one", &STEPS[..1])));
    let mut other = one.restarted();
    other.types(Seat::First, "Ben").does(Start).plays(X_WINS);
    one.does(Action::Merge(other.all_records())).solves();
    let lessons = |name| one.records().profile(&who(name)).learner.lessons.len();
    assert_eq!([lessons("Ada"), lessons("Ben")], [1, 0]);
}
