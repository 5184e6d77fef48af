//! The records, as one flat list: each person's heading, then their stars, then their tallies.

use std::iter;

use slint::ComponentHandle;

use super::binding::{Actions, Rows, Show};
use super::convert::{int, list};
use super::ui::{self, AppWindow, RecordsAdapter};
use crate::games::Game;
use crate::session::{Matchup, Opponent, RecordBook, RecordsAction, Screen, Tally, Who};

pub fn bind(ui: &AppWindow, actions: &Actions) -> Show {
    let adapter = ui.global::<RecordsAdapter>();
    adapter.on_clear(actions.sending(RecordsAction::Clear));
    let records = Rows::new(|model| adapter.set_records(model));
    Box::new(move |ui, session| {
        // They may be long, and no other screen shows them.
        if *session.screen() == Screen::Records {
            ui.global::<RecordsAdapter>().set_can_clear(!session.records().is_empty());
            records.update(rows(session.records()));
        }
    })
}

fn rows(records: &RecordBook) -> impl Iterator<Item = ui::RecordRow> {
    records.iter().flat_map(|(who, tallies)| {
        let starred: Vec<_> = records.starred(who).collect();
        let heading = ui::RecordRow {
            heading: true,
            player: person(who),
            total_stars: starred.iter().flat_map(|(_, stars)| stars).copied().map(i32::from).sum(),
            ..Default::default()
        };
        iter::once(heading).chain(starred.into_iter().map(stars)).chain(tallies.iter().map(tally))
    })
}

fn stars((game, stars): (Game, [u8; 5])) -> ui::RecordRow {
    ui::RecordRow { game: game.into(), stars: list(stars.map(i32::from)), ..Default::default() }
}

fn tally((matchup, tally): (&Matchup, &Tally)) -> ui::RecordRow {
    ui::RecordRow {
        player: match &matchup.opponent {
            &Opponent::Computer(level) => {
                ui::PlayerRow { computer: true, level: level.into(), ..Default::default() }
            }
            Opponent::Person(who) => person(who),
        },
        game: matchup.game.into(),
        assisted: matchup.assisted,
        wins: int(tally.wins),
        ties: int(tally.ties),
        losses: int(tally.losses),
        ..Default::default()
    }
}

fn person(who: &Who) -> ui::PlayerRow {
    let seat = who.seat().map_or(0, |seat| seat as i32);
    ui::PlayerRow { seat, name: who.name().as_str().into(), ..Default::default() }
}
