//! "Who's playing?" and one player's page, and how any screen shows a player.

use std::cell::RefCell;
use std::rc::Rc;

use slint::ComponentHandle;

use super::binding::{Actions, LazyRows, Show};
use super::convert::{find, int, or_none};
use super::names;
use super::ui::{self, AppWindow, PlayersAdapter};
use crate::session::{
    Lineup, MatchLength, PlayerAction, PlayersAction, Screen, Seat, Series, Session, Who,
};

pub fn bind(ui: &AppWindow, actions: &Actions) -> Show {
    let adapter = ui.global::<PlayersAdapter>();
    let listed = Rc::new(RefCell::new(Vec::<Who>::new()));
    let on_one = |action: fn(Who) -> PlayersAction| {
        let listed = listed.clone();
        actions.made_by(move |index: i32| {
            let who = listed.borrow().get(usize::try_from(index).ok()?).cloned();
            who.map(action)
        })
    };
    adapter.on_pick(on_one(PlayersAction::Pick));
    adapter.on_edit(on_one(PlayersAction::Edit));
    adapter.on_add(actions.sending(PlayersAction::New));
    adapter.on_choose_face(actions.made_by(|face| find(face).map(PlayerAction::Face)));
    adapter.on_remove(actions.sending(PlayerAction::Remove));

    let people = LazyRows::new(
        |model| adapter.set_people(model),
        |session, who| Some(with_stars(session, who)),
    );
    Box::new(move |ui, session| {
        let adapter = ui.global::<PlayersAdapter>();
        let at_seat = |seat: Seat, player| ui::PlayerRow { seat: seat as i32, ..player };
        if !matches!(session.screen(), Screen::Players(_)) {
            people.clear();
        }
        match session.screen() {
            &Screen::Players(seat) => {
                let players = session.records().players().cloned();
                let all: Vec<_> = players.chain([Who::guest(seat)]).collect();
                let seated = Who::from(session.progress().setup.lineup().player(seat));
                adapter.set_seated(all.iter().position(|who| *who == seated).map_or(-1, int));
                people.update(session, all.iter().cloned());
                listed.replace(all);
            }
            Screen::Player(seat, who) => {
                adapter.set_player(at_seat(*seat, person(session, who)));
                adapter.set_can_remove(
                    session.allows(&PlayerAction::Remove.into()) && session.records().has(who),
                );
            }
            &Screen::NewPlayer(seat, face) => {
                adapter.set_player(at_seat(
                    seat,
                    ui::PlayerRow { face: face.into(), ..Default::default() },
                ));
                adapter.set_can_remove(false);
            }
            _ => {}
        }
    })
}

/// The row for a person who is not shown as part of a match.
pub fn person(session: &Session, who: &Who) -> ui::PlayerRow {
    ui::PlayerRow {
        seat: who.seat().map_or(0, |seat| seat as i32),
        name: who.name().as_str().into(),
        face: session.records().face(who).into(),
        name_is_fixed: !session.takes_names(),
        ..Default::default()
    }
}

pub fn with_stars(session: &Session, who: &Who) -> ui::PersonRow {
    let stars = int(session.records().total_stars(who));
    ui::PersonRow { player: person(session, who), stars, ..Default::default() }
}

pub fn seated(ui: &AppWindow, session: &Session, lineup: &Lineup) -> [ui::PlayerRow; 2] {
    let players = Seat::BOTH.map(|seat| lineup.player(seat)).map(|player| ui::PlayerRow {
        seat: player.seat as i32,
        name: player.name.as_str().into(),
        mark: player.mark.into(),
        computer: player.computer.is_some(),
        is_away: player.is_away,
        level: or_none(player.computer),
        face: session.face(player).into(),
        name_is_fixed: !session.takes_names(),
        ..Default::default()
    });
    let namesake = names::look_alike(ui, players.clone());
    players.map(|player| ui::PlayerRow { namesake, ..player })
}

/// The two players of a match, with their scores and whose turn it is.
pub fn in_match(ui: &AppWindow, session: &Session, series: &Series) -> [ui::PlayerRow; 2] {
    let mut players = seated(ui, session, &series.lineup);
    for (player, seat) in players.iter_mut().zip(Seat::BOTH) {
        player.score = int(series.score().of(seat));
        player.target = target(series.lineup.terms.length);
        player.to_move = series.to_move().is_some_and(|mover| mover.seat == seat);
    }
    players
}

/// The wins that end a match. In the UI, 0 stands for a match with no end.
pub fn target(length: MatchLength) -> i32 {
    length.wins().map_or(0, int)
}
