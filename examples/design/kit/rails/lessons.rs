//! Each step of each lesson in `ui/lessons.slint` can be done, can be got wrong, and teaches a
//! good move.

use std::collections::BTreeSet;

use slint::Model;
use tic_tac_toe::view::read_lesson;
use tic_tac_toe::view::ui::LessonEntry;

use super::limits::Limits;
use super::threads::in_parallel;
use crate::kit::game::Game;

pub fn check(_: &Limits) -> Vec<String> {
    let found = in_parallel(&[()], |()| mistakes(Game::new().learn().get_lessons().iter()));
    found.concat()
}

pub fn mistakes(lessons: impl IntoIterator<Item = LessonEntry>) -> Vec<String> {
    let mut ids = BTreeSet::new();
    let mistake = |entry: LessonEntry| {
        let problem = if ids.insert(entry.id.clone()) {
            read_lesson(&entry).and_then(|lesson| lesson.check()).err()?.to_string()
        } else {
            "another lesson has the same id".to_owned()
        };
        Some(format!("ui/lessons.slint, lesson {:?}: {problem}", entry.id.as_str()))
    };
    lessons.into_iter().filter_map(mistake).collect()
}
