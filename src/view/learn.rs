//! Binds the Learn screen, which lists the lessons of the game and the brand, and opens puzzles and
//! misses (the player's past mistakes).

use std::rc::Rc;

use slint::{ComponentHandle, Model};

use super::binding::{Actions, Rows, Show};
use super::board::picture;
use super::convert::{int, or_none};
use super::players;
use super::ui::{self, AppWindow, LearnAdapter};
use crate::session::{LearnAction, Lesson, LessonError};

pub fn bind(ui: &AppWindow, actions: &Actions) -> Show {
    let adapter = ui.global::<LearnAdapter>();
    // A lesson that fails to parse is still listed, but can't be opened.
    let lessons: Rc<[_]> = lessons(ui).iter().map(|it| read_lesson(it).ok()).collect();
    let offered = lessons.clone();
    adapter.on_open_lesson(actions.made_by(move |index: i32| {
        offered.get(usize::try_from(index).ok()?)?.clone().map(LearnAction::OpenLesson)
    }));
    adapter.on_open_puzzles(actions.sending(LearnAction::OpenPuzzles));
    adapter.on_open_study_board(actions.sending(LearnAction::OpenStudyBoard));
    adapter.on_open_games(actions.sending(LearnAction::OpenGames));
    adapter.on_open_misses(actions.sending(LearnAction::RetryMisses));

    let opening = |lesson: &Option<Lesson>| {
        let first = lesson.as_ref().and_then(|lesson| lesson.steps().first());
        picture(first.map(|step| step.position).unwrap_or_default(), None)
    };
    let openings: Vec<_> = lessons.iter().map(opening).collect();
    let rows = Rows::new(|model| adapter.set_rows(model));
    Box::new(move |ui, session| {
        let (adapter, learner) = (ui.global::<LearnAdapter>(), session.learner());
        let done = lessons.iter().map(|it| Some(learner.lessons.contains(it.as_ref()?.id())));
        rows.update(done.clone().zip(&openings).map(|(is_done, opening)| ui::LessonRow {
            is_playable: is_done.is_some(),
            is_done: is_done == Some(true),
            opening: opening.clone(),
            ..Default::default()
        }));
        adapter.set_next_lesson(done.clone().position(|it| it == Some(false)).map_or(-1, int));
        adapter.set_learner(players::person(session, &session.first_on_dashboard()));
        adapter.set_solved(int(learner.puzzles.solved));
        adapter.set_streak(int(learner.puzzles.streak));
        adapter.set_puzzle_game(or_none(session.puzzle_game()));
        adapter.set_misses(int(learner.misses.len()));
    })
}

/// The game's lessons, and then the brand's own.
pub fn lessons(ui: &AppWindow) -> Vec<ui::LessonEntry> {
    let adapter = ui.global::<LearnAdapter>();
    adapter.get_lessons().iter().chain(adapter.get_own_lessons().iter()).collect()
}

/// Parses one entry of `ui/lessons.slint` into the session's `Lesson` type.
pub fn read_lesson(entry: &ui::LessonEntry) -> Result<Lesson, LessonError> {
    Lesson::read(&entry.id, entry.steps.iter().map(|step| [step.game, step.moves, step.goal]))
}
