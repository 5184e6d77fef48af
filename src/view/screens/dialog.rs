use crate::session::{DialogAction, Session};
use crate::view::actions::Actions;
use crate::view::convert::or_none;
use crate::view::ui::AppWindow;

pub fn bind(ui: &AppWindow, actions: &Actions) {
    ui.on_confirm(actions.sending(DialogAction::Confirm));
    ui.on_reset_board_only(actions.sending(DialogAction::ResetBoardOnly));
    ui.set_version(env!("FULL_VERSION").into());
}

pub fn show(ui: &AppWindow, session: &Session) {
    ui.set_dialog(or_none(session.dialog()));
}
