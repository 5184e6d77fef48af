//! Adding what another copy of the game did to what this one has.

use super::*;
use crate::coach::ExerciseGoal;
use crate::games::Round;

fn miss(moves: &str, goal: ExerciseGoal) -> Miss {
    let mut round = Round::new(Game::default(), false);
    cells(moves).for_each(|cell| round.play(cell).unwrap());
    Miss::new(round, goal)
}

fn learner(lessons: &[&str], solved: u32, misses: &[&str]) -> Learner {
    Learner {
        lessons: lessons.iter().map(|&id| id.into()).collect(),
        puzzles: Puzzles { solved, ..Puzzles::default() },
        misses: misses.iter().map(|moves| miss(moves, ExerciseGoal::Save)).collect(),
    }
}

#[test]
fn the_rounds_that_one_copy_played_are_added_to_the_others() {
    let mut session = Session::started([]);
    let before = session.plays(X_WINS).does(PlayAgain).clone();
    let mut merged = session.plays(O_WINS).progress().clone();
    let mut ours = before.clone();
    merged.catch_up(before.progress(), ours.plays(EARLY_TIE).progress());
    ours.does(Action::ReplaceRecords(merged.records));
    assert_eq!(ours.records(), session.does(PlayAgain).plays(EARLY_TIE).records());
}

#[test]
fn a_learner_gains_what_the_other_copy_learnt_and_keeps_its_own() {
    let before = learner(&["block"], 2, &["1", "2", "5"]);
    let theirs = learner(&["block", "fork"], 5, &["1", "5", "1 2"]);
    let mut ours = learner(&["block", "line"], 3, &["1", "2", "5 1"]);
    ours.catch_up(&before, &theirs);
    assert_eq!(ours, learner(&["block", "fork", "line"], 6, &["1", "5 1", "1 2"]));
}

#[test]
fn a_miss_replaces_only_one_with_its_goal_that_is_the_same_when_turned() {
    let mut learner = learner(&[], 0, &["1", "2"]);
    let (other_goal, turned) = (miss("1", ExerciseGoal::Block), miss("9", ExerciseGoal::Save));
    learner.add_miss(other_goal.clone());
    learner.add_miss(turned.clone());
    assert_eq!(learner.misses, [miss("2", ExerciseGoal::Save), other_goal, turned]);
}
