//! Saving what has been learnt.

use super::samples::{miss, sample_progress_2};
use super::*;
use crate::coach::{Difficulty, ExerciseGoal};
use crate::session::Learner;

fn ada(progress: &mut Progress) -> &mut Learner {
    progress.records.learner_mut(Who::new(Name::new("Ada"), Seat::First))
}

#[test]
fn what_two_copies_of_the_game_teach_is_added_together() {
    let folder = Folder::with(STATE, SAMPLE_STATE_2);
    let (mut first, mut second) = (folder.start(), folder.start());
    let (mut firsts, mut seconds) = (sample_progress_2(), sample_progress_2());
    let misses =
        [miss("3x3", "a1", ExerciseGoal::Save, 0), miss("3x3", "b2", ExerciseGoal::Save, 0)];
    for (progress, lesson, new) in [(&mut firsts, "fork", 0), (&mut seconds, "ultimate", 1)] {
        let learner = ada(progress);
        learner.lessons.insert(lesson.into());
        learner.puzzles.solved += 3;
        learner.puzzles.streak = new;
        learner.misses.remove(new as usize);
        learner.add_miss(misses[new as usize].clone());
    }
    first.store.save(&firsts);
    second.store.save(&seconds);
    first.quit();

    let merged = second.news().records.unwrap();
    second.quit();
    let mut saved = folder.load().0;
    assert_eq!(saved.records, merged);
    let Learner { lessons, puzzles, misses: left } = ada(&mut saved);
    assert_eq!((lessons.len(), puzzles.solved, puzzles.streak), (4, 20, 1));
    assert_eq!(*left, misses);
}

#[test]
fn clearing_records_that_hold_only_learning_clears_the_last_good_copy_too() {
    let (folder, mut progress) = (Folder::missing(), Progress::default());
    ada(&mut progress).lessons.insert("block".into());
    folder.save(&progress);
    folder.save(&Progress::default());
    assert_eq!(folder.holders_of("Ada"), [""; 0]);
}

#[test]
fn a_miss_that_cannot_be_played_is_damage() {
    for (from, to, expected) in [
        ("a1 b2 c3 b1", "a1 a1", "line 60: bad value for misses"),
        ("a1 a2 b1 b2", "a1 a2 b1 b2 c1", "line 60: bad value for misses"),
        ("win-in-1", "win-in-40", "line 62: bad value for goal"),
        ("[[learning]]", "[[lerning]]", "line 56: [[learning]] is missing"),
    ] {
        let notices = Folder::with(STATE, SAMPLE_STATE_2.replace(from, to)).load().1;
        let [Notice::StartedAfresh { damage, .. }] = &notices[..] else { panic!("{notices:?}") };
        assert_eq!(damage.to_string(), expected);
    }
}

#[test]
fn numbers_and_lists_beyond_their_limits_are_cut_down() {
    let long = format!("seen = [{}", "1, ".repeat(500));
    let text =
        SAMPLE_STATE_2.replace("difficulty = 9", "difficulty = 200").replace("seen = [", &long);
    let (mut progress, notices) = Folder::with(STATE, text).load();
    let puzzles = &ada(&mut progress).puzzles;
    assert_eq!(
        (puzzles.difficulty, puzzles.seen.len(), notices),
        (Difficulty::HARDEST, 50, vec![])
    );
}
