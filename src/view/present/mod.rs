//! Turns the session into the structs and rows of `ui/types.slint`. Nothing here has an effect.

mod notice;
mod picture;
mod records;

pub use notice::notice;
pub use picture::picture;
pub use records::records;

use super::convert::{int, or_none};
use super::{language, ui};
use crate::session::{
    Aside, Attempt, Player, Progress, Review, Screen, Seat, Series, Session, Settings, Setup,
    Verdict,
};

pub fn screen(screen: &Screen) -> ui::Screen {
    match screen {
        Screen::Dashboard => ui::Screen::Dashboard,
        Screen::Game(_) => ui::Screen::Game,
        Screen::Review(_) => ui::Screen::Review,
        Screen::Records => ui::Screen::Records,
        Screen::Settings => ui::Screen::Settings,
    }
}

pub fn setup(Progress { setup, series, .. }: &Progress) -> ui::SetupState {
    ui::SetupState {
        mode: setup.lineup.mode.into(),
        mark: setup.lineup.first_mark.into(),
        level: setup.lineup.level.into(),
        shape: setup.shape.into(),
        can_continue: series.is_under_way(),
    }
}

pub fn setup_players(setup: &Setup) -> [ui::PlayerRow; 2] {
    let lineup = setup.starting_lineup();
    Seat::BOTH.map(|seat| player(lineup.player(seat)))
}

pub fn players(series: &Series) -> [ui::PlayerRow; 2] {
    let (score, to_move) = (series.score(), series.to_move().map(|player| player.seat));
    Seat::BOTH.map(|seat| ui::PlayerRow {
        score: int(score.of(seat)),
        to_move: to_move == Some(seat),
        ..player(series.lineup.player(seat))
    })
}

fn player(player: Player) -> ui::PlayerRow {
    ui::PlayerRow {
        seat: player.seat as i32,
        name: player.name.as_str().into(),
        mark: player.mark.into(),
        computer: player.computer.is_some(),
        ..Default::default()
    }
}

pub fn terms(series: &Series) -> ui::Terms {
    ui::Terms {
        shape: series.shape().into(),
        mode: series.lineup.mode.into(),
        level: series.lineup.level.into(),
    }
}

pub fn game(session: &Session, occupied: bool) -> ui::GameState {
    let series = session.series();
    ui::GameState {
        ties: int(series.score().ties),
        seat: series.to_move().or(series.winner()).map_or(0, |player| player.seat as i32),
        outcome: or_none(series.outcome()),
        shows_result: session.shows_result(),
        occupied,
        awaits_hint: *session.screen() == Screen::Game(Aside::HintWanted),
        hint: or_none(session.hint()),
        can_undo: series.can_undo(),
        can_redo: series.can_redo(),
    }
}

pub fn moves(session: &Session) -> impl Iterator<Item = ui::MoveRow> {
    let series = session.series();
    let review = match session.screen() {
        Screen::Review(review) => Some(review),
        _ => None,
    };
    series.round.played().iter().zip(series.round.boards()).enumerate().map(
        move |(step, (cell, before))| ui::MoveRow {
            seat: series.lineup.player_of(before.to_move()).seat as i32,
            mark: before.to_move().into(),
            row: cell.row().into(),
            column: cell.column().into(),
            favourite: or_none(review.and_then(|review| review.favourite_after(step + 1))),
            gave_away: or_none(review.and_then(|review| review.given_away(step))),
        },
    )
}

pub fn review(review: &Review) -> ui::ReviewState {
    ui::ReviewState {
        ready: review.is_ready(),
        step: int(review.step()),
        flawless: review.first_human_mistake().is_none(),
        favourite_at_start: or_none(review.favourite_after(0)),
        missed: or_none(review.missed()),
        attempt: match review.attempt() {
            None => ui::Attempt::None,
            Some(Attempt::Looking) => ui::Attempt::Looking,
            Some(Attempt::Guessed(_, Verdict::NoBetter)) => ui::Attempt::NoBetter,
            Some(Attempt::Guessed(_, Verdict::Better)) => ui::Attempt::Better,
            Some(Attempt::Guessed(_, Verdict::Best)) => ui::Attempt::Best,
        },
        can_try_again: review.missed().is_some(),
    }
}

pub fn settings(settings: &Settings) -> ui::SettingsState {
    ui::SettingsState {
        theme: settings.theme.into(),
        language: settings.language.as_deref().unwrap_or_default().into(),
        reduced_motion: settings.reduced_motion,
        early_ties: settings.early_ties,
        swap_marks: settings.swap_marks,
    }
}

pub fn languages() -> impl Iterator<Item = ui::LanguageRow> {
    let row =
        |(&code, &name): (&&str, &&str)| ui::LanguageRow { code: code.into(), name: name.into() };
    language::CODES.iter().zip(language::NAMES).map(row)
}
