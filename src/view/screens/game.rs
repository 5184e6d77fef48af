//! The game screen. A review shows its board, its players and its moves through the same rows.

use slint::ComponentHandle;

use super::review;
use crate::game::{IllegalMove, Position, SmallBoard};
use crate::session::{Action, GameAction, Name, Offer, Overlay, Screen, Seat, Series, Session};
use crate::view::actions::Actions;
use crate::view::convert::{self, int, or_none};
use crate::view::picture::Picture;
use crate::view::rows::Rows;
use crate::view::ui::{self, AppWindow};

/// From this many moves before a round would be tied, they are counted down.
const COUNTDOWN: u8 = 10;

pub struct Game {
    players: Rows<ui::PlayerRow>,
    cells: Rows<ui::CellRow>,
    lines: Rows<ui::LineRow>,
    moves: Rows<ui::MoveRow>,
}

impl Game {
    pub fn bind(ui: &AppWindow, actions: &Actions) -> Self {
        ui.on_undo(actions.sending(GameAction::Undo));
        ui.on_redo(actions.sending(GameAction::Redo));
        ui.on_hint(actions.sending(GameAction::Hint));
        ui.on_play_again(actions.sending(GameAction::PlayAgain));
        ui.on_take_offer(actions.sending(GameAction::TakeOffer));
        ui.on_show_rules(actions.sending(GameAction::ShowRules));
        ui.on_menu(actions.sending(GameAction::Menu));
        ui.on_reset(actions.sending(GameAction::Reset));
        ui.on_open_review(actions.sending(GameAction::OpenReview));
        let actions = actions.clone();
        ui.on_cell_clicked(move |row, column| {
            actions.send(convert::cell(row, column).map(Action::Pick))
        });
        Self {
            players: Rows::new(|model| ui.set_players(model)),
            cells: Rows::new(|model| ui.set_cells(model)),
            lines: Rows::new(|model| ui.set_lines(model)),
            moves: Rows::new(|model| ui.set_moves(model)),
        }
    }

    pub fn show(&self, ui: &AppWindow, session: &Session) {
        let (series, picture) = (session.series(), Picture::of(session));
        ui.set_terms(ui::Terms {
            shape: picture.position.game().into(),
            mode: series.lineup.mode.into(),
            level: series.lineup.level.into(),
            ..Default::default()
        });
        ui.set_game(state(session, &picture.position));
        self.players.update(players(ui, session));
        self.moves.update(moves(session));
        ui.set_board(picture.state());
        self.cells.update(picture.cells());
        self.lines.update(picture.lines());
    }
}

fn state(session: &Session, position: &Position) -> ui::GameState {
    let (series, reward) = (session.series(), session.reward());
    let refusal = session.illegal_move().map(|illegal| refusal(illegal, position));
    let offer = reward.and_then(|reward| reward.offer);
    ui::GameState {
        ties: int(series.score().ties),
        seat: series.to_move().or(series.winner()).map_or(0, |player| player.seat as i32),
        outcome: or_none(series.ending()),
        shows_result: session.shows_result(),
        occupied: refusal == Some(ui::Refusal::Occupied),
        refusal: or_none(refusal),
        has_fading_mark: position.next_to_go(position.to_move()).is_some(),
        moves_left: position.moves_left().filter(|&left| left <= COUNTDOWN).map_or(0, i32::from),
        awaits_hint: *session.screen() == Screen::Game(Overlay::HintWanted),
        hint: or_none(session.hint().map(|hint| convert::hint(hint, position.to_move()))),
        can_undo: series.can_undo(),
        can_redo: series.can_redo(),
        new_stars: reward
            .filter(|reward| reward.is_new_star)
            .map_or(0, |reward| reward.stars.into()),
        has_offer: offer.is_some(),
        offer: or_none(offer.map(Offer::level)),
        ..Default::default()
    }
}

/// In a small board that can't be played, that matters more than whether the cell is taken.
fn refusal(illegal: IllegalMove, position: &Position) -> ui::Refusal {
    let is_out_of_play = |cell| {
        let is_shut =
            |(board, _)| Some(board) == SmallBoard::of(cell) && !position.may_play_in(board);
        position.small_boards().any(is_shut)
    };
    match illegal {
        IllegalMove::OffBoard(_) | IllegalMove::RoundOver => ui::Refusal::None,
        IllegalMove::Occupied(cell) if !is_out_of_play(cell) => ui::Refusal::Occupied,
        _ if position.required_board().is_some() => ui::Refusal::WrongBoard,
        _ => ui::Refusal::ClosedBoard,
    }
}

fn players(ui: &AppWindow, session: &Session) -> [ui::PlayerRow; 2] {
    let series = session.series();
    let (score, to_move) = (series.score(), series.to_move().map(|player| player.seat));
    let namesake = names_look_alike(ui, series);
    Seat::BOTH.map(|seat| ui::PlayerRow {
        score: int(score.of(seat)),
        to_move: to_move == Some(seat),
        namesake,
        name_is_fixed: !session.takes_names(),
        ..series.lineup.player(seat).into()
    })
}

/// Compares the names as they are drawn: with the language's default names, and with placeholders.
fn names_look_alike(ui: &AppWindow, series: &Series) -> bool {
    let [first, second] = Seat::BOTH.map(|seat| {
        let player = ui::PlayerRow::from(series.lineup.player(seat));
        let name =
            if player.name.is_empty() { ui.invoke_default_name(player) } else { player.name };
        Name::new(&ui.global::<ui::Host>().invoke_drawable(name)).identity()
    });
    first == second
}

fn moves(session: &Session) -> impl Iterator<Item = ui::MoveRow> {
    let (series, review) = (session.series(), session.review());
    let moves = series.round.played().iter().zip(series.round.positions());
    moves.enumerate().map(move |(step, (cell, before))| ui::MoveRow {
        seat: series.lineup.player_of(before.to_move()).seat as i32,
        mark: before.to_move().into(),
        row: cell.row().into(),
        column: cell.column().into(),
        ..review.map(|review| review::judgement(review, step)).unwrap_or_default()
    })
}
