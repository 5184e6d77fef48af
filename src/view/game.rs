//! Binds the game screen. The review screen reuses this adapter's lists of players and moves.

use slint::{ComponentHandle, SharedString};

use super::binding::{Actions, Rows, Show};
use super::convert::{self, int, or_none};
use super::ui::{self, AppWindow, GameAdapter};
use super::{players, review};
use crate::session::{GameAction, Offer, Overlay, Session};

/// The screen shows a countdown when at most this many moves remain before the move limit.
const COUNTDOWN: u8 = 10;

pub fn bind(ui: &AppWindow, actions: &Actions) -> Show {
    let adapter = ui.global::<GameAdapter>();
    adapter.on_undo(actions.sending(GameAction::Undo));
    adapter.on_redo(actions.sending(GameAction::Redo));
    adapter.on_hint(actions.sending(GameAction::Hint));
    adapter.on_play_again(actions.sending(GameAction::PlayAgain));
    adapter.on_take_offer(actions.sending(GameAction::TakeOffer));
    adapter.on_show_rules(actions.sending(GameAction::ShowRules));
    adapter.on_menu(actions.sending(GameAction::Menu));
    adapter.on_reset(actions.sending(GameAction::Reset));
    adapter.on_open_review(actions.sending(GameAction::OpenReview));
    adapter
        .on_try_game(actions.made_by(|id: SharedString| id.parse().ok().map(GameAction::TryGame)));
    let other_games = Rows::new(|model| adapter.set_other_games(model));
    let player_rows = Rows::new(|model| adapter.set_players(model));
    let move_rows = Rows::new(|model| adapter.set_moves(model));
    Box::new(move |ui, session| {
        let adapter = ui.global::<GameAdapter>();
        adapter.set_round(round(session));
        adapter.set_reward(reward(session).unwrap_or_default());
        adapter.set_ties(int(session.series().score().ties));
        player_rows.update(match session.review() {
            Some(review) => players::seated(ui, session, review.lineup()),
            None => players::in_match(ui, session, session.series()),
        });
        other_games.update(session.games_to_try().into_iter().map(Into::into));
        move_rows.update(moves(session));
    })
}

fn round(session: &Session) -> ui::RoundState {
    let series = session.series();
    let (mark, details) = (series.position().to_move(), series.position().details());
    ui::RoundState {
        seat: series.to_move().or(series.winner()).map_or(0, |player| player.seat as i32),
        outcome: convert::outcome(series.position(), series.resigned()),
        shows_result: session.shows_result(),
        ends_match: series.champion().is_some(),
        change: session.last_step().into(),
        has_fading_mark: details.fading[mark as usize].is_some(),
        moves_left: or_none(details.moves_left.filter(|&left| left <= COUNTDOWN)),
        awaits_hint: session.overlay() == Some(&Overlay::HintWanted),
        hint: or_none(session.hint().map(|hint| convert::hint(hint, mark))),
        owes_a_link: session.needs_a_link(series),
        connection: session.connection(series).into(),
        is_wanted_elsewhere: session.matches_owed_a_move().any(|other| other.id != series.id),
        transit: session.transit(series).into(),
        awaits_friend: series.awaits_friend(),
        is_resigned: series.resigned().is_some(),
        is_left: series.leaver().is_some(),
        leaver: series.leaver().map_or(0, |player| player.seat as i32),
        can_undo: series.can_undo(),
        can_redo: series.can_redo(),
        ..Default::default()
    }
}

fn reward(session: &Session) -> Option<ui::Reward> {
    if let Some(step) = session.next_step() {
        return Some(ui::Reward { next_step: step.number().into(), ..Default::default() });
    }
    let (series, reward) = (session.series(), session.reward()?);
    let has_won = series.winner().is_some_and(|winner| winner.computer.is_none());
    let ties_count = reward.next_star.is_some_and(|next| next.ties_count);
    let is_a_step = has_won || (ties_count && series.winner().is_none());
    let next_star = reward.next_star.filter(|_| is_a_step && !reward.is_new_star);
    Some(ui::Reward {
        shows_stars: is_a_step || reward.is_new_star,
        stars: reward.stars.into(),
        is_new_star: reward.is_new_star,
        to_next_star: next_star.map_or(0, |next| int(next.wins_to_go)),
        ties_count,
        was_helped: series.assisted,
        offer: match reward.offer {
            Some(Offer::Harder(_)) => ui::Offer::Harder,
            Some(Offer::Easier(_)) => ui::Offer::Easier,
            None => ui::Offer::None,
        },
        offered: or_none(reward.offer.map(Offer::level)),
        ..Default::default()
    })
}

fn moves(session: &Session) -> impl Iterator<Item = ui::MoveRow> {
    let (series, review) = (session.series(), session.review());
    let (lineup, round) =
        review.map_or((&series.lineup, &series.round), |review| (review.lineup(), review.round()));
    let moves = round.played().iter().zip(round.positions());
    moves.enumerate().map(move |(step, (cell, before))| ui::MoveRow {
        seat: lineup.player_of(before.to_move()).seat as i32,
        mark: before.to_move().into(),
        row: cell.row().into(),
        column: cell.column().into(),
        ..review.map(|review| review::judgement(review, step)).unwrap_or_default()
    })
}
