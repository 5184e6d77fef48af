//! Each step of each lesson can be done, can be got wrong, and teaches a good move.

use std::collections::BTreeSet;

use slint::Model;
use tic_tac_toe::view::ui::LessonEntry;
use tic_tac_toe::view::{lessons, read_lesson};

use super::threads::on_a_worker;
use crate::kit::game::Game;

pub fn check() -> Vec<String> {
    on_a_worker(|| {
        let game = Game::new();
        mistakes(lessons(game.ui()), game.learn().get_lessons().row_count())
    })
}

/// The first `listed` of `lessons` are in `ui/lessons.slint`, and the rest in the slot.
pub fn mistakes(lessons: Vec<LessonEntry>, listed: usize) -> Vec<String> {
    let mut ids = BTreeSet::new();
    let mistake = |(index, entry): (usize, LessonEntry)| {
        let problem = if ids.insert(entry.id.clone()) {
            read_lesson(&entry).and_then(|lesson| lesson.check()).err()?.to_string()
        } else {
            "another lesson has the same id".to_owned()
        };
        let file = if index < listed { "ui/lessons.slint" } else { "ui/slots/lessons.slint" };
        Some(format!("{file}, lesson {:?}: {problem}", entry.id.as_str()))
    };
    lessons.into_iter().enumerate().filter_map(mistake).collect()
}
