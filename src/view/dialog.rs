//! Binds the dialogs: confirmations, messages about links and files, About and the rules.

use slint::ComponentHandle;

use super::binding::{Actions, Rows, Show};
use super::convert::{int, or_none};
use super::ui::{AppWindow, BadMove, DialogAdapter, DialogKind, LastRound, News, Transfer};
use super::{board, dashboard, players};
use crate::games::Round;
use crate::session::{BadLink, Dialog, DialogAction, ImportReport, LinkNews, NotImported, Series};

pub fn bind(ui: &AppWindow, actions: &Actions) -> Show {
    let adapter = ui.global::<DialogAdapter>();
    adapter.on_confirm(actions.sending(DialogAction::Confirm));
    adapter.on_reset_board_only(actions.sending(DialogAction::ResetBoardOnly));
    adapter.on_somebody_else(actions.sending(DialogAction::SomebodyElse));
    adapter.on_leave_out(actions.sending(DialogAction::LeaveOut));
    adapter.on_resign(actions.sending(DialogAction::Resign));
    adapter.set_version(env!("FULL_VERSION").into());
    let rows = Rows::new(|model| adapter.set_players(model));
    Box::new(move |ui, session| {
        let (adapter, kind) = (ui.global::<DialogAdapter>(), or_none(session.dialog()));
        if kind == DialogKind::Rules && adapter.get_kind() != kind {
            let sample = Round::sample(session.series().game());
            adapter.set_before(dashboard::tile(sample.game()));
            adapter.set_after(board::picture_of(&sample));
        }
        if kind == DialogKind::LastRound {
            adapter.set_last_round(or_none(last_round(session.series())));
        }
        if let Some(Dialog::Safekeeping(way)) = session.dialog() {
            adapter.set_safekeeping(way.into());
        }
        if let Some(Dialog::Link(LinkNews::BadMove(number, game))) = session.dialog() {
            adapter.set_bad_move(BadMove {
                number: int(number),
                game: game.into(),
                ..Default::default()
            });
        }
        let series = session.match_at_stake();
        adapter.set_ties(int(series.score().ties));
        adapter.set_can_resign(session.can_resign());
        let friend = |id| session.records().friend(id).map(players::friend);
        match session.dialog() {
            Some(Dialog::JoinFriends(one, other)) => {
                rows.update([one, other].into_iter().filter_map(friend))
            }
            Some(Dialog::RemoveFriend(id)) => rows.update(friend(id)),
            Some(Dialog::Join(from, into) | Dialog::Rename(from, into)) => {
                adapter.set_can_take_seat(!session.is_playing(&into));
                rows.update([from, into].map(|who| players::person(session, &who)))
            }
            Some(Dialog::Remove(who) | Dialog::Taken(who)) => {
                rows.update([players::person(session, &who)])
            }
            Some(Dialog::BringBack(removed, _) | Dialog::Keep(removed, _)) => {
                rows.update(removed.iter().map(|who| players::person(session, who)))
            }
            Some(_) => rows.update(players::in_match(ui, session, series)),
            None => rows.update([]),
        }
        adapter.set_transfer(or_none(session.dialog().and_then(transfer)));
        adapter.set_news(or_none(session.dialog().and_then(news)));
        adapter.set_kind(kind);
    })
}

fn last_round(series: &Series) -> Option<LastRound> {
    let end = series.correspondence.as_ref()?;
    let (number, round) = end.shared.rounds().next()?;
    let winner = end.shared.result(number, round)?;
    Some(LastRound {
        picture: board::picture_of(&end.shared.replay(round)?),
        winner: winner.map_or(-1, |mark| (mark != end.role.mark_in(number)).into()),
        is_resigned: round.resigned.is_some(),
        ..Default::default()
    })
}

fn news(dialog: Dialog) -> Option<News> {
    Some(match dialog {
        Dialog::Link(LinkNews::Bad(BadLink::NotALink)) => News::NotALink,
        Dialog::Link(LinkNews::Bad(BadLink::TooLong)) => News::LongLink,
        Dialog::Link(LinkNews::Bad(BadLink::Damaged)) => News::DamagedLink,
        Dialog::Link(LinkNews::Bad(BadLink::Newer)) => News::NewerLink,
        Dialog::Link(LinkNews::Bad(BadLink::Illegal)) => News::IllegalLink,
        Dialog::Link(LinkNews::Own) => News::OwnLink,
        Dialog::Link(LinkNews::Old) => News::OldLink,
        Dialog::Link(LinkNews::Changed) => News::ChangedLink,
        Dialog::Link(LinkNews::Crossed) => News::CrossedLink,
        Dialog::Link(LinkNews::Withdrawn) => News::Withdrawn,
        Dialog::Link(LinkNews::NoMoves) => News::NoMoves,
        Dialog::Link(LinkNews::BadMove(..)) => News::BadMove,
        Dialog::Imported(Ok(_)) => News::Imported,
        Dialog::Imported(Err(NotImported::NoFile)) => News::NoFile,
        Dialog::Imported(Err(NotImported::NotASave)) => News::NotASave,
        Dialog::Imported(Err(NotImported::Unreadable(_) | NotImported::Damaged(_))) => {
            News::UnreadableSave
        }
        Dialog::Imported(Err(NotImported::Newer)) => News::NewerSave,
        Dialog::Imported(Err(NotImported::TooLarge)) => News::LargeSave,
        Dialog::Imported(Err(NotImported::NotKept(_))) => News::NotKept,
        Dialog::Exported(Ok(_)) => News::Exported,
        Dialog::Exported(Err(_)) => News::NotExported,
        _ => return None,
    })
}

fn transfer(dialog: Dialog) -> Option<Transfer> {
    use NotImported::{Damaged, NotKept, Unreadable};
    match dialog {
        Dialog::Imported(Ok(ImportReport { added, unread_lines })) => Some(Transfer {
            players: int(added.players),
            rounds: int(added.rounds),
            matches: int(added.matches),
            exercises: int(added.exercises),
            removed: int(added.removed),
            unread_lines: int(unread_lines),
            ..Default::default()
        }),
        Dialog::Imported(Err(Unreadable(detail) | Damaged(detail) | NotKept(detail)))
        | Dialog::Exported(Ok(detail) | Err(detail)) => {
            Some(Transfer { detail: detail.into(), ..Default::default() })
        }
        _ => None,
    }
}
