//! A position to solve. It shows its board through the game's rows.

use super::learn::Learn;
use crate::computer::Goal;
use crate::session::{Exercise, ExerciseAction, Grade, PracticeAction, Session, Stage, Topic};
use crate::view::actions::Actions;
use crate::view::convert::{int, or_none};
use crate::view::ui::{self, AppWindow};

pub fn bind(ui: &AppWindow, actions: &Actions) {
    ui.on_help(actions.sending(ExerciseAction::Help));
    ui.on_play_on(actions.sending(ExerciseAction::PlayOn));
    ui.on_next_exercise(actions.sending(PracticeAction::Next));
}

pub fn show(ui: &AppWindow, session: &Session, learn: &Learn) {
    let state = session.exercise().map(state).unwrap_or_default();
    let Some(practice) = session.practice() else {
        let topic = session.exercise().map(|_| ui::Topic::Review);
        return ui.set_exercise(ui::ExerciseState { topic: or_none(topic), ..state });
    };
    let state = ui::ExerciseState { can_go_on: practice.can_go_on(), ..state };
    let puzzles = &session.learner().puzzles;
    ui.set_exercise(match practice.topic() {
        Topic::Lesson { lesson, step } => ui::ExerciseState {
            topic: ui::Topic::Lesson,
            lesson: learn.place_of(lesson).map_or(0, int),
            step: int(*step),
            steps: int(lesson.steps().len()),
            ..state
        },
        Topic::Puzzles => ui::ExerciseState {
            topic: ui::Topic::Puzzles,
            solved: int(puzzles.solved),
            streak: int(puzzles.streak),
            ..state
        },
        Topic::Misses { .. } => ui::ExerciseState { topic: ui::Topic::Misses, ..state },
    });
}

fn state(exercise: &Exercise) -> ui::ExerciseState {
    let (position, stage) = (exercise.position(), exercise.stage());
    let (goal, turns) = goal(exercise.goal());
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
        attempt: attempt(exercise),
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

pub fn attempt(exercise: &Exercise) -> ui::Attempt {
    match exercise.stage() {
        Stage::Wrong(guess, _) if guess.grade == Grade::Better => ui::Attempt::Better,
        Stage::Wrong(..) => ui::Attempt::NoBetter,
        Stage::Solved(_) | Stage::PlayingOn => ui::Attempt::Best,
        _ => ui::Attempt::Looking,
    }
}

/// The goal, and how many moves it allows.
fn goal(goal: Goal) -> (ui::Goal, u8) {
    match goal {
        Goal::WinIn(moves) => (ui::Goal::Win, moves),
        Goal::Block => (ui::Goal::Block, 1),
        Goal::Fork => (ui::Goal::Fork, 1),
        Goal::StopFork => (ui::Goal::StopFork, 1),
        Goal::Save => (ui::Goal::Save, 1),
        Goal::StaySafe => (ui::Goal::StaySafe, 1),
        Goal::TakeBoard => (ui::Goal::TakeBoard, 1),
        Goal::SendTo(_) => (ui::Goal::Send, 1),
        Goal::Best => (ui::Goal::Best, 1),
    }
}
