//! Turns each callback of `ui/app.slint` into an action.

use std::rc::{Rc, Weak};

use slint::platform::WindowEvent;
use slint::{ComponentHandle, SharedString};

use super::{View, convert};
use crate::session::{Action, Choice, Name, ReviewAction, Screen, Setting};

pub fn callbacks(view: &Rc<View>) {
    let ui = view.ui();
    let sends = |action: Action| view.handler(move |view| view.apply(action.clone()));
    let actions = Actions(Rc::downgrade(view));

    ui.on_back(sends(Action::Back));
    ui.on_confirm(sends(Action::Confirm));
    ui.on_exit(sends(Action::Exit));
    ui.on_still_here(view.handler(View::restart_idle_time));
    ui.on_dismiss_notice(view.handler(View::dismiss_notice));

    ui.on_choose_mode(actions.made_by(|mode| Some(Action::Choose(Choice::Mode(From::from(mode))))));
    ui.on_choose_mark(
        actions.made_by(|mark| Some(Action::Choose(Choice::Mark(convert::mark(mark)?)))),
    );
    ui.on_choose_level(
        actions.made_by(|level| Some(Action::Choose(Choice::Level(From::from(level))))),
    );
    ui.on_choose_shape(
        actions.made_by(|shape| Some(Action::Choose(Choice::Shape(convert::shape(&shape)?)))),
    );
    ui.on_start(sends(Action::Start));
    ui.on_resume(sends(Action::Continue));
    ui.on_open_about(sends(Action::OpenAbout));
    ui.on_open_records(sends(Action::OpenRecords));
    ui.on_open_settings(sends(Action::OpenSettings));

    ui.on_undo(sends(Action::Undo));
    ui.on_redo(sends(Action::Redo));
    ui.on_hint(sends(Action::Hint));
    ui.on_play_again(sends(Action::PlayAgain));
    ui.on_menu(sends(Action::Menu));
    ui.on_reset(sends(Action::Reset));
    ui.on_reset_board_only(sends(Action::ResetBoardOnly));

    ui.on_open_review(sends(Action::OpenReview));
    ui.on_go_to_move(
        actions
            .made_by(|step: i32| Some(Action::Review(ReviewAction::GoTo(step.try_into().ok()?)))),
    );
    ui.on_try_again(sends(Action::Review(ReviewAction::TryAgain)));
    ui.on_show_answer(sends(Action::Review(ReviewAction::ShowAnswer)));

    ui.on_clear_records(sends(Action::ClearRecords));

    ui.on_choose_theme(actions.sets(|theme| Setting::Theme(From::from(theme))));
    ui.on_choose_language(actions.made_by(|code: SharedString| {
        Some(Action::Set(Setting::Language(convert::language(&code)?)))
    }));
    ui.on_choose_reduced_motion(actions.sets(Setting::ReducedMotion));
    ui.on_choose_early_ties(actions.sets(Setting::EarlyTies));
    ui.on_choose_swap_marks(actions.sets(Setting::SwapMarks));

    ui.on_cell_clicked({
        let actions = actions.clone();
        move |row, column| actions.pick_cell(row, column)
    });
    ui.on_rename(move |seat, text| {
        actions.send(convert::seat(seat).map(|seat| Action::Rename(seat, Name::new(&text))));
        Name::while_typing(&text).into()
    });

    let window = ui.as_weak();
    ui.on_key_typed(move |text| {
        if let Some(ui) = window.upgrade() {
            ui.window().dispatch_event(WindowEvent::KeyPressed { text: text.clone() });
            ui.window().dispatch_event(WindowEvent::KeyReleased { text });
        }
    });
}

/// Sends actions to the view. A callback whose arguments mean nothing, such as row -1, sends none.
#[derive(Clone)]
struct Actions(Weak<View>);

impl Actions {
    fn send(&self, action: Option<Action>) {
        if let Some((view, action)) = self.0.upgrade().zip(action) {
            view.apply(action);
        }
    }

    fn made_by<T, F: Fn(T) -> Option<Action>>(&self, make: F) -> impl Fn(T) + use<T, F> {
        let actions = self.clone();
        move |argument| actions.send(make(argument))
    }

    fn sets<T>(&self, make: fn(T) -> Setting) -> impl Fn(T) + use<T> {
        self.made_by(move |value| Some(Action::Set(make(value))))
    }

    fn pick_cell(&self, row: i32, column: i32) {
        let in_review = |view: Rc<View>| matches!(view.session().screen(), Screen::Review(_));
        let cell = convert::cell(row, column);
        self.send(if self.0.upgrade().is_some_and(in_review) {
            cell.map(|cell| Action::Review(ReviewAction::Guess(cell)))
        } else {
            cell.map(Action::Play)
        });
    }
}
