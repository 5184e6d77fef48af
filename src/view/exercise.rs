//! Binds the exercise screen, which shows a position to solve from a review or from Learn.

use slint::ComponentHandle;

use super::binding::{Actions, Show};
use super::convert::{int, or_none};
use super::ui::{self, AppWindow, ExerciseAdapter};
use crate::coach::{ExerciseGoal, Grade};
use crate::session::{Exercise, ExerciseAction, ReviewAction, Session, Stage, Topic};

pub fn bind(ui: &AppWindow, actions: &Actions) -> Show {
    let adapter = ui.global::<ExerciseAdapter>();
    adapter.on_help(actions.sending(ExerciseAction::Help));
    adapter.on_play_on(actions.sending(ExerciseAction::PlayOn));
    adapter.on_next(actions.sending(ExerciseAction::Next));
    adapter.on_show_answer(actions.sending(ReviewAction::ShowAnswer));
    Box::new(|ui, session| ui.global::<ExerciseAdapter>().set_exercise(in_its_place(ui, session)))
}

fn in_its_place(ui: &AppWindow, session: &Session) -> ui::ExerciseState {
    let mut state = session.exercise().map(state).unwrap_or_default();
    let Some(practice) = session.practice() else {
        let topic = if session.review().is_some() { ui::Topic::Review } else { ui::Topic::Study };
        return ui::ExerciseState { topic, ..state };
    };
    state.can_go_on = practice.can_go_on();
    state.ends_lesson = practice.has_finished_lesson();
    match practice.topic() {
        Topic::Lesson { lesson, step } => {
            let place = super::lessons(ui).iter().position(|entry| entry.id == lesson.id());
            let (lesson, step, steps) =
                (place.map_or(0, int), int(*step), int(lesson.steps().len()));
            ui::ExerciseState { topic: ui::Topic::Lesson, lesson, step, steps, ..state }
        }
        Topic::Puzzles => {
            let puzzles = &session.learner().puzzles;
            let (solved, streak) = (int(puzzles.solved), int(puzzles.streak));
            ui::ExerciseState { topic: ui::Topic::Puzzles, solved, streak, ..state }
        }
        Topic::Misses { .. } => ui::ExerciseState { topic: ui::Topic::Misses, ..state },
    }
}

fn state(exercise: &Exercise) -> ui::ExerciseState {
    let (position, stage) = (exercise.position(), exercise.stage());
    let (goal, turns) = match exercise.goal() {
        ExerciseGoal::WinIn(moves) => (ui::Goal::Win, moves),
        ExerciseGoal::Block => (ui::Goal::Block, 1),
        ExerciseGoal::Fork => (ui::Goal::Fork, 1),
        ExerciseGoal::StopFork => (ui::Goal::StopFork, 1),
        ExerciseGoal::Save => (ui::Goal::Save, 1),
        ExerciseGoal::StaySafe => (ui::Goal::StaySafe, 1),
        ExerciseGoal::TakeBoard => (ui::Goal::TakeBoard, 1),
        ExerciseGoal::SendTo(_) => (ui::Goal::Send, 1),
        ExerciseGoal::Best => (ui::Goal::Best, 1),
    };
    ui::ExerciseState {
        stage: match stage {
            Stage::Preparing => ui::Stage::Preparing,
            Stage::Asking => ui::Stage::Asking,
            Stage::Wrong(..) => ui::Stage::Wrong,
            Stage::Defending => ui::Stage::Defending,
            Stage::Solved(_) => ui::Stage::Solved,
            Stage::PlayingOn if position.ending().is_some() => ui::Stage::Over,
            Stage::PlayingOn => ui::Stage::PlayingOn,
            Stage::Impossible => ui::Stage::Impossible,
        },
        goal,
        turns: turns.into(),
        mark: exercise.player().into(),
        is_players_turn: matches!(stage, Stage::Asking | Stage::Wrong(..) | Stage::PlayingOn)
            && position.ending().is_none()
            && position.to_move() == exercise.player(),
        is_better: matches!(stage, Stage::Wrong(guess, _) if guess.grade == Grade::Better),
        likely: matches!(stage, Stage::Wrong(guess, _) | Stage::Solved(guess) if !guess.is_proved),
        punishment: match stage {
            Stage::Wrong(_, punishment) => or_none(punishment.as_ref()),
            _ => ui::Punishment::default(),
        },
        nudge: or_none(exercise.nudge()),
        shows_area: exercise.area().is_some(),
        winner: or_none(position.ending().and_then(|ending| ending.winner())),
        can_help: exercise.can_help(),
        can_play_on: exercise.can_play_on(),
        ..Default::default()
    }
}
