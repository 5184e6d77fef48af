//! The questions, About and the rules.

use slint::ComponentHandle;

use super::binding::{Actions, Show};
use super::convert::or_none;
use super::ui::{AppWindow, DialogAdapter, DialogKind};
use super::{board, dashboard};
use crate::games::Round;
use crate::session::DialogAction;

pub fn bind(ui: &AppWindow, actions: &Actions) -> Show {
    let adapter = ui.global::<DialogAdapter>();
    adapter.on_confirm(actions.sending(DialogAction::Confirm));
    adapter.on_reset_board_only(actions.sending(DialogAction::ResetBoardOnly));
    adapter.set_version(env!("FULL_VERSION").into());
    Box::new(|ui, session| {
        let (adapter, kind) = (ui.global::<DialogAdapter>(), or_none(session.dialog()));
        if kind == DialogKind::Rules && adapter.get_kind() != kind {
            let sample = Round::sample(session.series().game());
            adapter.set_before(dashboard::tile(sample.game()));
            adapter.set_after(board::picture(sample.position(), sample.played().last().copied()));
        }
        adapter.set_kind(kind);
    })
}
