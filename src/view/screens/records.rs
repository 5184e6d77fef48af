use crate::game::Game;
use crate::session::{Matchup, Opponent, Records, RecordsAction, Tally, Who};
use crate::view::actions::Actions;
use crate::view::convert::{int, list, or_none};
use crate::view::rows::Rows;
use crate::view::ui::{self, AppWindow};

pub struct RecordList(Rows<ui::RecordRow>);

impl RecordList {
    pub fn bind(ui: &AppWindow, actions: &Actions) -> Self {
        ui.on_clear_records(actions.sending(RecordsAction::Clear));
        Self(Rows::new(|model| ui.set_records(model)))
    }

    pub fn show(&self, ui: &AppWindow, records: &Records) {
        ui.set_can_clear_records(!records.is_empty());
        self.0.update(rows(records));
    }
}

/// One flat list: each person's heading, then their stars, then their tallies.
fn rows(records: &Records) -> impl Iterator<Item = ui::RecordRow> {
    records.iter().flat_map(|(who, tallies)| {
        let beaten = records.highest_beaten(who);
        let starred: Vec<_> = records.starred(who).collect();
        let heading = ui::RecordRow {
            heading: true,
            player: person(who),
            has_level: beaten.is_some(),
            level: or_none(beaten),
            total_stars: starred.iter().flat_map(|(_, stars)| stars).copied().map(i32::from).sum(),
            ..Default::default()
        };
        let lines = starred.into_iter().map(stars).chain(tallies.iter().map(tally));
        std::iter::once(heading).chain(lines)
    })
}

fn stars((game, stars): (Game, [u8; 5])) -> ui::RecordRow {
    ui::RecordRow { shape: game.into(), stars: list(stars.map(i32::from)), ..Default::default() }
}

fn tally((matchup, tally): (&Matchup, &Tally)) -> ui::RecordRow {
    let (player, level) = match &matchup.opponent {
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
        shape: matchup.game.into(),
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
