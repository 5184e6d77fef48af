//! Binds the study board, and the list of best moves that it shares with the review screen.

use slint::ComponentHandle;

use super::binding::{Actions, Rows, Show};
use super::board::numbered;
use super::convert::{int, or_none};
use super::ui::{self, AppWindow, StudyAdapter};
use crate::coach::Line;
use crate::session::{Review, Session, ShownAdvice, StudyAction, StudyBoard};

pub fn bind(ui: &AppWindow, actions: &Actions) -> Show {
    let adapter = ui.global::<StudyAdapter>();
    adapter.on_undo(actions.sending(StudyAction::Undo));
    adapter.on_redo(actions.sending(StudyAction::Redo));
    adapter.on_show_win(actions.sending(StudyAction::ShowWin));
    adapter.on_play_from_here(actions.sending(StudyAction::PlayFromHere));
    adapter.on_open_games(actions.sending(StudyAction::OpenGames));
    adapter.on_show_line(actions.made_by(|at: i32| at.try_into().ok().map(StudyAction::ShowLine)));
    let lines = Rows::new(|model| adapter.set_best_moves(model));
    Box::new(move |ui, session| {
        let study = session.study().map(|board| state(session, board));
        ui.global::<StudyAdapter>().set_study(study.unwrap_or_default());
        lines.update(advice(session).into_iter().flat_map(|shown| {
            let lines = shown.advice.lines.iter().enumerate();
            lines.map(|(index, line)| best_move(line, index == shown.chosen))
        }));
    })
}

fn advice(session: &Session) -> Option<&ShownAdvice> {
    session.study().and_then(StudyBoard::advice).or(session.review().and_then(Review::advice))
}

fn state(session: &Session, board: &StudyBoard) -> ui::StudyState {
    let (round, forecast) = (board.round(), board.forecast());
    let ending = round.position().ending();
    let winner = ending.and_then(|it| it.winner()).or(board.shown_winner());
    ui::StudyState {
        in_review: session.studies_a_review(),
        moves: int(round.played().len()),
        outcome: or_none(ending),
        is_judged: forecast.is_some(),
        favourite: or_none(winner.or(forecast.and_then(|it| it.winner))),
        likely: forecast.is_some_and(|it| !it.is_proved),
        shows_win: board.shown_winner().is_some(),
        is_all_numbered: numbered(round.position(), round.undone()) == round.undone(),
        can_show_win: board.sure_winner().is_some(),
        can_redo: !round.undone().is_empty(),
        ..Default::default()
    }
}

fn best_move(Line { first, .. }: &Line, is_shown: bool) -> ui::BestMove {
    ui::BestMove {
        cell: first.cell.to_string().into(),
        row: first.cell.row().into(),
        column: first.cell.column().into(),
        worth: or_none(first.verdict.proved()),
        chance: first.verdict.score().into(),
        wins_in: or_none(first.wins_in),
        is_shown,
        ..Default::default()
    }
}
