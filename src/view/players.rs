//! Binds the "Who's playing?" list and the player page, and builds the player rows that other
//! screens use.

use std::cell::RefCell;
use std::rc::Rc;

use slint::ComponentHandle;

use super::binding::{Actions, LazyRows, Show};
use super::convert::{find, int, list, or_none, step};
use super::ui::{self, AppWindow, PlayersAdapter};
use super::{board, names};
use crate::session::{
    Connection, Friend, Lineup, MatchLength, PlayerAction, PlayersAction, Screen, Seat, Series,
    Session, Who,
};

/// One tile of the list.
#[derive(Clone, PartialEq)]
enum Entry {
    Player(Who),
    Friend(Friend),
}

pub fn bind(ui: &AppWindow, actions: &Actions) -> Show {
    let adapter = ui.global::<PlayersAdapter>();
    let listed = Rc::new(RefCell::new(Vec::<Entry>::new()));
    let on_one = |action: fn(Who) -> PlayersAction| {
        let listed = listed.clone();
        actions.made_by(move |index: i32| {
            match listed.borrow().get(usize::try_from(index).ok()?)? {
                Entry::Player(who) => Some(action(who.clone())),
                // A friend plays on another device and can't be seated, so both Pick and Edit open
                // the friend's page.
                Entry::Friend(friend) => friend.id.map(PlayersAction::EditFriend),
            }
        })
    };
    adapter.on_pick(on_one(PlayersAction::Pick));
    adapter.on_edit(on_one(PlayersAction::Edit));
    adapter.on_add(actions.sending(PlayersAction::New));
    adapter.on_choose_face(actions.made_by(|face| find(face).map(PlayerAction::Face)));
    adapter.on_join(actions.sending(PlayerAction::Join));
    adapter.on_remove(actions.sending(PlayerAction::Remove));

    let people = LazyRows::new(
        |model| adapter.set_people(model),
        |session, entry| {
            Some(match entry {
                Entry::Player(who) => with_stars(session, who),
                Entry::Friend(it) => ui::PersonRow { player: friend(it), ..Default::default() },
            })
        },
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
                let mut all = Vec::from_iter(players.chain([Who::guest(seat)]).map(Entry::Player));
                adapter.set_first_friend(int(all.len()));
                all.extend(session.records().friends().into_iter().cloned().map(Entry::Friend));
                let seated = Entry::Player(session.progress().setup.person_in(seat));
                adapter.set_seated(all.iter().position(|entry| *entry == seated).map_or(-1, int));
                people.update(session, all.iter().cloned());
                listed.replace(all);
            }
            Screen::Player(seat, who) => {
                adapter.set_player(at_seat(*seat, person(session, who)));
                adapter.set_can_remove(
                    session.allows(&PlayerAction::Remove.into()) && session.records().has(who),
                );
            }
            &Screen::Friend(id) => {
                adapter.set_player(or_none(session.records().friend(id).map(friend)));
                adapter.set_can_remove(true);
                adapter.set_can_join(session.namesake_of(id).is_some());
                let mut matches = session.records().friend_matches().map(|(series, _)| series);
                let theirs = matches.find(|it| it.lineup.friend() == session.records().friend(id));
                adapter.set_friends_match(or_none(theirs.map(|it| match_row(ui, session, it))));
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

pub fn friend(friend: &Friend) -> ui::PlayerRow {
    let (name, face) = (friend.name.as_str().into(), friend.face.into());
    ui::PlayerRow { seat: Seat::Second as i32, name, face, is_away: true, ..Default::default() }
}

pub fn with_stars(session: &Session, who: &Who) -> ui::PersonRow {
    let stars = int(session.records().total_stars(who));
    ui::PersonRow { player: person(session, who), stars, ..Default::default() }
}

pub fn match_row(ui: &AppWindow, session: &Session, series: &Series) -> ui::WaitingRow {
    ui::WaitingRow {
        players: list(in_match(ui, session, series)),
        picture: board::picture(series.position(), None),
        owes_a_link: session.needs_a_link(series),
        has_friend_left: series.leaver().is_some_and(|player| !player.is_here()),
        ..Default::default()
    }
}

pub fn seated(ui: &AppWindow, session: &Session, lineup: &Lineup) -> [ui::PlayerRow; 2] {
    let players = Seat::BOTH.map(|seat| lineup.player(seat)).map(|player| ui::PlayerRow {
        seat: player.seat as i32,
        name: player.name.as_str().into(),
        mark: player.mark.into(),
        computer: player.computer.is_some(),
        is_away: player.friend.is_some(),
        level: or_none(player.computer),
        face: session.face(player).into(),
        // A friend who has yet to accept the invitation can't be renamed. They enter their own name
        // when they accept.
        name_is_fixed: !session.takes_names() || player.friend.is_some_and(|it| it.id.is_none()),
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
    players[Seat::Second as usize].step = or_none(session.records().step_in(series).map(step));
    players[Seat::Second as usize].presence = match session.connection(series) {
        _ if series.leaver().is_some() => ui::Presence::Unknown,
        Connection::FriendHere => ui::Presence::Here,
        Connection::FriendAway => ui::Presence::Away,
        _ => ui::Presence::Unknown,
    };
    players
}

/// Returns the number of wins that ends a match, or 0 for an endless match.
pub fn target(length: MatchLength) -> i32 {
    length.wins().map_or(0, int)
}
