//! Binds the Records screen, which shows one player's stars, tallies and past rounds.

use chrono::{Datelike, NaiveDate};
use slint::ComponentHandle;

use super::binding::{Actions, LazyRows, Rows, Show};
use super::convert::{challenge, int, list};
use super::ui::{self, AppWindow, RecordsAdapter};
use super::{board, players};
use crate::games::{Game, Level, Step};
use crate::session::{Climb, PastRound, RecordsAction, Rival, Screen, Session, Who};

/// A chart of Just right shows at most this many of the latest rounds.
const CHARTED_ROUNDS: usize = 40;

pub fn bind(ui: &AppWindow, actions: &Actions) -> Show {
    let (adapter, sender) = (ui.global::<RecordsAdapter>(), actions.clone());
    adapter.on_next_player(actions.sending(RecordsAction::Next));
    adapter.on_review(actions.made_by(|at: i32| at.try_into().ok().map(RecordsAction::Review)));
    adapter.on_play(move |game, level| {
        let choice = game.parse().ok().zip(challenge(level));
        sender.send(choice.map(|(game, level)| RecordsAction::Play(game, level)))
    });
    let star_rows = Rows::new(|model| adapter.set_stars(model));
    let climb_rows = Rows::new(|model| adapter.set_climbs(model));
    let tally_rows = Rows::new(|model| adapter.set_tallies(model));
    let round_rows = LazyRows::new(
        |model| adapter.set_rounds(model),
        |session, &index| {
            let Screen::Records(who) = session.screen() else { return None };
            Some(past(session, &session.records().past_round(who, index)?))
        },
    );
    Box::new(move |ui, session| {
        let Screen::Records(who) = session.screen() else { return round_rows.clear() };
        let (adapter, profile) = (ui.global::<RecordsAdapter>(), session.records().profile(who));
        if !round_rows.update(session, 0..profile.past_rounds()) {
            return;
        }
        adapter.set_person(players::with_stars(session, who));
        adapter.set_total(profile.total().into());
        adapter.set_has_others(session.record_holders().len() > 1);
        star_rows.update(stars(session, who));
        climb_rows.update(profile.climbs.iter().map(|(&game, it)| climb(game, it)));
        tally_rows.update(tallies(session, who));
    })
}

/// Returns the rows of the star table. The default board of each kind of game always has a row.
/// Other board sizes have one only if the player has earned a star on them.
fn stars(session: &Session, who: &Who) -> impl Iterator<Item = ui::StarRow> {
    let rows = Game::offered().map(|game| {
        (
            game,
            Vec::from_iter(
                Level::ALL.iter().map(|&level| session.records().stars(who, game, level)),
            ),
        )
    });
    let rows = rows
        .filter(|(game, stars)| Game::KINDS.contains(game) || stars.iter().any(|&count| count > 0));
    rows.map(|(game, stars)| ui::StarRow {
        game: game.into(),
        stars: list(stars.into_iter().map(i32::from)),
        ..Default::default()
    })
}

fn climb(game: Game, climb: &Climb) -> ui::ClimbRow {
    let recent = climb.0[climb.0.len().saturating_sub(CHARTED_ROUNDS)..].iter();
    let steps = Vec::from_iter(recent.map(|&(step, _)| step).chain([climb.next_step()]));
    let point = |(round, step): (usize, &Step)| {
        let across = 100.0 * round as f32 / (steps.len() - 1) as f32;
        format!("{across:.1} {}", Step::HIGHEST.number() - step.number())
    };
    let points = Vec::from_iter(steps.iter().enumerate().map(point));
    ui::ClimbRow {
        game: game.into(),
        step: climb.next_step().number().into(),
        path: format!("M {}", points.join(" L ")).into(),
        ..Default::default()
    }
}

/// Returns the player's tallies: first against each person, then against each computer level in
/// each game.
fn tallies(session: &Session, who: &Who) -> Vec<ui::TallyRow> {
    let profile = session.records().profile(who);
    let row = |against, tally| ui::TallyRow {
        opponent: opponent(session, against),
        tally,
        ..Default::default()
    };
    let people = profile.rivals().into_iter().map(|(rival, tally)| row(rival, tally.into()));
    let levels = profile.tallies.iter().filter(|(it, _)| matches!(it.opponent, Rival::Computer(_)));
    let levels = levels.map(|(matchup, &tally)| ui::TallyRow {
        game: matchup.game.into(),
        assisted: matchup.assisted,
        ..row(&matchup.opponent, tally.into())
    });
    people.chain(levels).collect()
}

fn past(session: &Session, past: &PastRound) -> ui::PastRow {
    let date = NaiveDate::from_epoch_days(past.day.0.into()).unwrap_or_default();
    ui::PastRow {
        opponent: opponent(session, &past.opponent),
        result: past.outcome().into(),
        days_ago: session.days_ago(past.day).into(),
        year: date.year(),
        month: int(date.month()),
        day: int(date.day()),
        picture: board::picture(past.round.position(), None),
        ..Default::default()
    }
}

fn opponent(session: &Session, opponent: &Rival) -> ui::PlayerRow {
    match opponent {
        &Rival::Computer(level) => {
            ui::PlayerRow { computer: true, level: level.into(), ..Default::default() }
        }
        Rival::Person(who) => players::person(session, who),
        Rival::Friend(friend) => players::friend(friend),
        Rival::Former => ui::PlayerRow { is_former: true, ..Default::default() },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::Day;

    #[test]
    fn a_past_round_has_its_date() {
        for (day, date) in [
            (0, (1970, 1, 1)),
            (11_016, (2000, 2, 29)),
            (20_818, (2026, 12, 31)),
            (47_541, (2100, 3, 1)),
            (u16::MAX, (2149, 6, 6)),
        ] {
            let (mark, round) = Default::default();
            let round =
                PastRound { opponent: Rival::Former, mark, day: Day(day), round, resigned: None };
            let row = past(&Session::fresh(), &round);
            assert_eq!((row.year, row.month, row.day), date);
        }
    }
}
