//! The list of lessons, which `ui/lessons.slint` holds, and the way to puzzles and misses.

use std::rc::Rc;

use slint::Model;

use crate::game::{Mark, Position};
use crate::session::{DashboardAction, LearnAction, Learner, Lesson, LessonError};
use crate::view::actions::Actions;
use crate::view::convert::{int, list};
use crate::view::rows::Rows;
use crate::view::ui::{self, AppWindow};

pub struct Learn {
    /// In the UI's order. One that can't be read is shown, but can't be opened.
    lessons: Rc<[Option<Lesson>]>,
    pictures: Vec<ui::LessonRow>,
    rows: Rows<ui::LessonRow>,
}

impl Learn {
    pub fn bind(ui: &AppWindow, actions: &Actions) -> Self {
        let lessons: Rc<[_]> =
            ui.get_lessons().iter().map(|entry| read_lesson(&entry).ok()).collect();
        let offered = lessons.clone();
        ui.on_open_lesson(actions.made_by(move |index: i32| {
            offered.get(usize::try_from(index).ok()?)?.clone().map(LearnAction::OpenLesson)
        }));
        ui.on_open_learn(actions.sending(DashboardAction::OpenLearn));
        ui.on_open_puzzles(actions.sending(LearnAction::OpenPuzzles));
        ui.on_open_misses(actions.sending(LearnAction::RetryMisses));
        let opening = |lesson: &Option<Lesson>| Some(lesson.as_ref()?.steps().first()?.position);
        Self {
            pictures: lessons
                .iter()
                .map(|lesson| opening(lesson).map(row).unwrap_or_default())
                .collect(),
            lessons,
            rows: Rows::new(|model| ui.set_lesson_rows(model)),
        }
    }

    pub fn show(&self, ui: &AppWindow, learner: &Learner) {
        let is_done = |lesson: &Option<Lesson>| {
            lesson.as_ref().map(|lesson| learner.lessons.contains(lesson.id()))
        };
        self.rows.update(self.lessons.iter().zip(&self.pictures).map(|(lesson, picture)| {
            ui::LessonRow { is_done: is_done(lesson) == Some(true), ..picture.clone() }
        }));
        let next = self.lessons.iter().position(|lesson| is_done(lesson) == Some(false));
        ui.set_learn(ui::LearnState {
            next_lesson: next.map_or(-1, int),
            solved: int(learner.puzzles.solved),
            streak: int(learner.puzzles.streak),
            misses: int(learner.misses.len()),
            ..Default::default()
        });
    }

    pub fn place_of(&self, lesson: &Lesson) -> Option<usize> {
        self.lessons.iter().position(|other| other.as_ref() == Some(lesson))
    }
}

/// One entry of `ui/lessons.slint`, as the session takes it.
pub fn read_lesson(entry: &ui::LessonEntry) -> Result<Lesson, LessonError> {
    Lesson::read(&entry.id, entry.steps.iter().map(|step| [step.game, step.moves, step.goal]))
}

fn row(position: Position) -> ui::LessonRow {
    let fading = Mark::BOTH.map(|mark| position.next_to_go(mark));
    let marks = position.game().cells().filter_map(|cell| {
        Some(ui::PicturedMark {
            row: cell.row().into(),
            column: cell.column().into(),
            mark: position.mark_at(cell)?.into(),
            fading: fading.contains(&Some(cell)),
            ..Default::default()
        })
    });
    ui::LessonRow {
        is_playable: true,
        shape: position.game().into(),
        marks: list(marks),
        ..Default::default()
    }
}
