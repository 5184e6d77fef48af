//! The records as one flat list: each person's heading, then their tallies.

use crate::session::{Opponent, Pairing, Records, Tally, Who};
use crate::view::convert::{int, or_none};
use crate::view::ui;

pub fn records(records: &Records) -> impl Iterator<Item = ui::RecordRow> {
    records.iter().flat_map(|(who, tallies)| {
        let beaten = records.highest_beaten(who);
        let heading = ui::RecordRow {
            heading: true,
            player: person(who),
            has_level: beaten.is_some(),
            level: or_none(beaten),
            ..Default::default()
        };
        std::iter::once(heading).chain(tallies.iter().map(tally))
    })
}

fn tally((pairing, tally): (&Pairing, &Tally)) -> ui::RecordRow {
    let (player, level) = match &pairing.opponent {
        Opponent::Computer(level) => {
            (ui::PlayerRow { computer: true, ..Default::default() }, Some(*level))
        }
        Opponent::Person(who) => (person(who), None),
    };
    ui::RecordRow {
        heading: false,
        player,
        has_level: level.is_some(),
        level: or_none(level),
        shape: pairing.shape.into(),
        assisted: pairing.assisted,
        wins: int(tally.wins),
        ties: int(tally.ties),
        losses: int(tally.losses),
    }
}

fn person(who: &Who) -> ui::PlayerRow {
    let seat = who.seat().map_or(0, |seat| seat as i32);
    ui::PlayerRow { seat, name: who.name().as_str().into(), ..Default::default() }
}
