//! Live matches, from the players' actions down to the frames.

mod trust;
mod world;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::friend::protocol::Refusal;
use crate::games::Mark;
use crate::records::Removed;
use crate::session::Connection::*;
use crate::session::DashboardAction::{Continue, Start};
use crate::session::GameAction::{Menu, OpenReview, PlayAgain, Reset, Undo};
use crate::session::Transit::*;
use crate::session::{Action, Cue, Day, Dialog, DialogAction, Reach, Screen, Seat, Session};
use world::{Device, World};

/// Ada has invited Ben, who has accepted. Also returns the invitation.
fn match_of_two() -> (World, Device, Device, String) {
    let world = World::default();
    let (mut ada, mut ben) = (world.device("Ada"), world.device("Ben"));
    let invitation = ada.invites();
    ben.accepts(&invitation);
    world.wait(0, &mut [&mut ada, &mut ben]);
    (world, ada, ben, invitation)
}

fn play(world: &World, first: &mut Device, second: &mut Device, moves: &str) {
    for (turn, cell) in moves.split(' ').enumerate() {
        if turn % 2 == 0 {
            first.picks(cell)
        } else {
            second.picks(cell)
        };
        world.wait(0, &mut [first, second]);
    }
}

fn friend_of(device: &Device) -> String {
    device.session.series().lineup.player(Seat::Second).name.to_string()
}

#[test]
fn one_link_starts_a_match_whose_moves_just_arrive() {
    let (world, mut ada, mut ben, _) = match_of_two();
    assert_eq!([friend_of(&ada), friend_of(&ben)], ["Ben", "Ada"]);
    assert_eq!([&ada, &ben].map(|it| it.session.matches_owed_a_move().count()), [1, 0]);

    assert_eq!(ada.picks("a1").status(), (FriendHere, Sending));
    assert!(!ada.tries(Undo));
    let posts = world.0.borrow().posts;
    world.wait(0, &mut [&mut ada, &mut ben]);
    assert_eq!(
        (ada.status(), &ben.cues[..]),
        ((FriendHere, Delivered), &[Cue::Played(Mark::X)][..])
    );
    assert_eq!(world.0.borrow().posts, posts + 1, "only Ben's acknowledgement");

    play(&world, &mut ben, &mut ada, "a2 b1 b2 c1");
    assert_eq!((ada.cues.last(), ben.cues.last()), (Some(&Cue::Won), Some(&Cue::Lost)));
    assert_eq!([ada.session.tally("Ada"), ben.session.tally("Ben")], [[1, 0, 0], [0, 0, 1]]);
    assert!(!ada.session.needs_a_link(ada.session.series()));
}

#[test]
fn playing_again_resigning_and_leaving_reach_the_friend() {
    let (world, mut ada, mut ben, _) = match_of_two();
    play(&world, &mut ada, &mut ben, "a1 a2 b1 b2 c1");
    world.wait(0, &mut [ada.does(PlayAgain), &mut ben]);
    assert_eq!(ben.session.dialog(), Some(Dialog::LastRound));
    play(&world, ben.does(Action::Back), &mut ada, "b2 a1");

    world.wait(0, &mut [ben.does(Reset).does(DialogAction::Resign), &mut ada]);
    assert_eq!(ada.session.series().score().first, 2);
    // A review is not interrupted by the friend's next round.
    world.wait(0, &mut [ada.does(OpenReview), ben.does(PlayAgain)]);
    assert!(ada.session.review().is_some() && ada.session.dialog().is_none());

    ada.does(Action::Back).does(Reset).does(DialogAction::Confirm);
    assert!(matches!(ada.session.screen(), Screen::Game(_)), "no link is needed");
    world.wait(0, &mut [&mut ada, ben.does(Reset)]);
    assert!(ben.session.series().leaver().is_some() && ben.session.dialog().is_none());
    assert!(matches!(ben.does(PlayAgain).session.screen(), Screen::Share(_)), "a new invitation");
}

#[test]
fn the_host_may_close_the_game_before_the_friend_accepts() {
    let world = World::default();
    let (mut ada, mut ben) = (world.device("Ada"), world.device("Ben"));
    let invitation = ada.invites();
    world.wait(0, &mut [ada.picks("b2")]);
    assert_eq!(ada.status().0, Inviting);
    ada.quit();
    world.wait(0, &mut [ben.accepts(&invitation)]);
    assert_eq!(ben.status(), (FriendAway, AtRelay));

    let mut ada = world.reopen(&ada);
    world.wait(0, &mut [&mut ada, &mut ben]);
    assert_eq!((ben.moves().as_str(), ada.session.screen()), ("b2", &Screen::Dashboard));
    assert_eq!(friend_of(ada.does(Continue)), "Ben");
}

#[test]
fn a_move_made_offline_goes_when_the_connection_returns_even_to_an_empty_relay() {
    let (world, mut ada, mut ben, _) = match_of_two();
    world.0.borrow_mut().is_down = true;
    world.0.borrow_mut().cut_all();
    world.0.borrow_mut().letters.clear();
    world.wait(100, &mut [&mut ada, &mut ben]);
    ada.picks("a1").does(Undo).picks("b2");
    assert_eq!(ada.status().0, Lost);
    assert!(ada.session.needs_a_link(ada.session.series()));

    world.0.borrow_mut().is_down = false;
    world.wait(4, &mut [&mut ada, &mut ben]);
    assert_eq!(
        (ada.status(), ben.moves().as_str(), ben.cues.len()),
        ((FriendHere, Delivered), "b2", 1)
    );
}

#[test]
fn a_silent_connection_is_given_up_and_a_link_can_stand_in() {
    let (world, mut ada, mut ben, _) = match_of_two();
    world.0.borrow_mut().silence(&ada);
    world.wait(16, &mut [ada.picks("b2"), &mut ben]);
    assert_eq!((ada.status().0, ben.status().0), (Lost, FriendAway));
    ben.opens(&ada.link()).picks("a1");
    world.0.borrow_mut().cut_off = None;
    world.wait(4, &mut [&mut ada, &mut ben]);
    assert_eq!([ada.moves(), ben.moves()], ["b2 a1"; 2]);
    assert_eq!([ada.cues.len(), ben.cues.len()], [2; 2]);
}

#[test]
fn a_second_tab_follows_and_a_stale_one_undoes_nothing() {
    let (world, mut ada, mut ben, invitation) = match_of_two();
    let mut stale = world.reopen(&ben);
    stale.quit();
    play(&world, &mut ada, &mut ben, "a1 b2");
    let mut tab = world.reopen(&stale);
    world.wait(0, &mut [&mut ada, &mut ben, tab.opens(&invitation)]);
    assert_eq!((tab.moves().as_str(), tab.session.dialog()), ("a1 b2", None));
    world.wait(0, &mut [ada.picks("c3"), &mut ben, &mut tab]);
    world.wait(0, &mut [&mut ada, &mut ben, tab.picks("b1")]);
    assert_eq!([ada.moves(), ben.moves()], ["a1 b2 c3 b1"; 2]);
}

#[test]
fn with_no_relay_a_match_goes_by_link_and_the_game_seldom_asks_again() {
    let world = World::default();
    world.0.borrow_mut().is_down = true;
    let (mut ada, mut ben) = (world.device("Ada"), world.device("Ben"));
    ben.accepts(&ada.invites());
    assert!(ben.session.needs_a_link(ben.session.series()), "Ada is waiting to hear from him");
    let answer = ada.opens(&ben.link()).picks("b2").link();
    ben.opens(&answer);
    world.wait(600, &mut [&mut ada, &mut ben]);
    assert_eq!((ben.moves().as_str(), ada.status().0, ben.status().0), ("b2", ByLink, ByLink));
    assert!(world.0.borrow().dialled.len() < 60);
}

#[test]
fn a_refusal_is_shown_and_a_player_who_is_alone_sees_no_flicker() {
    let world = World::default();
    world.0.borrow_mut().refusal = Some(Refusal::Full);
    let mut ada = world.device("Ada");
    ada.invites();
    world.wait(0, &mut [&mut ada]);
    assert_eq!(ada.status().0, Refused);
    world.0.borrow_mut().refusal = None;
    world.wait(30, &mut [&mut ada]);
    for _ in 0..130 {
        world.wait(1, &mut [&mut ada]);
        assert_eq!(ada.status().0, Inviting);
    }
    assert_eq!(world.0.borrow().dialled.len(), 4, "refused, connected, and renewed twice");
}

#[test]
fn a_desktop_dials_only_for_a_match_and_a_page_only_its_own_host() {
    let world = World::default();
    let invitation = world.device("Ada").invites();
    world.0.borrow_mut().dialled.clear();
    let mut desktop = world.running(Session::of("Ben", 7), Reach::Anywhere(String::new()));
    let mut page =
        world.running(Session::of("Cleo", 8), Reach::Page("https://example.com/".into()));
    desktop.does(Start).does(Menu).opens(&invitation);
    world.wait(60, &mut [&mut desktop, page.accepts(&invitation)]);
    assert_eq!(world.0.borrow().dialled, [""; 0]);

    desktop.does(Action::Accept);
    assert!(world.0.borrow().dialled[0].starts_with("wss://example.org/game/relay/"));
    // After a month, the match is listened to only while it is open.
    desktop.does(Menu).session.set_today(Day(31));
    assert!(desktop.does(Action::Launch).relays.rooms.is_empty());
    assert_eq!(desktop.does(Continue).relays.rooms.len(), 1);
}

#[test]
fn however_the_network_fails_both_ends_agree_and_count_each_round_once() {
    for seed in 0..20 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (world, ada, ben, _) = match_of_two();
        let mut players = [ada, ben];
        for _ in 0..120 {
            let player = &mut players[random.random_range(0..2)];
            let cell = player.session.series().position().legal_moves().choose(&mut random);
            match random.random_range(0..16) {
                0 => world.0.borrow_mut().cut_all(),
                1 => world.0.borrow_mut().silence(player),
                2 | 3 => world.0.borrow_mut().cut_off = None,
                4 => {
                    world.0.borrow_mut().letters.clear();
                    world.0.borrow_mut().cut_all();
                }
                5 => {
                    *player = world.reopen(player);
                    player.does(Continue);
                }
                6 => _ = player.tries(Undo),
                7 => {
                    _ = player.tries(Reset)
                        && (player.tries(DialogAction::Resign) || player.tries(Action::Back))
                }
                _ => {
                    _ = player.tries(Action::Back)
                        && (player.tries(PlayAgain)
                            || cell.is_some_and(|it| player.tries(Action::Pick(it))))
                }
            }
            world.wait(random.random_range(0..3), &mut players.each_mut());
        }
        world.0.borrow_mut().cut_off = None;
        world.wait(30, &mut players.each_mut());
        let [hers, his] =
            players.each_ref().map(|it| it.session.series().correspondence.clone().unwrap().shared);
        assert_eq!(hers, his, "seed {seed}");
        let ([wins, ties, losses], score) =
            (players[0].session.tally("Ada"), players[0].session.series().score());
        assert_eq!([score.first, score.ties, score.second], [wins, ties, losses], "seed {seed}");
        assert_eq!(players[1].session.tally("Ben"), [losses, ties, wins], "seed {seed}");
        assert!(wins + ties + losses > 0, "seed {seed}");
    }
}

#[test]
fn leaving_while_offline_reaches_the_friend_later() {
    let (world, mut ada, mut ben, _) = match_of_two();
    world.0.borrow_mut().silence(&ada);
    world.wait(16, &mut [&mut ada, &mut ben]);
    ada.does(Reset)
        .does(DialogAction::Confirm)
        .does(Action::LinkSent)
        .does(Action::Back)
        .does(Menu);
    world.0.borrow_mut().cut_off = None;
    world.wait(30, &mut [&mut ada, &mut ben]);
    assert!(ben.session.series().leaver().is_some());
}

#[test]
fn a_friend_who_goes_on_in_another_browser_is_sent_links_until_the_save_is_back() {
    let (world, mut ada, mut ben, _) = match_of_two();
    let mut elsewhere = world.device("");
    ben.quit();
    world.wait(0, &mut [&mut ada]);
    let answer = elsewhere.accepts(&ada.picks("b2").link()).picks("a1").link();
    world.wait(0, &mut [ada.opens(&answer).picks("c3")]);
    assert!(ada.session.needs_a_link(ada.session.series()));

    let import =
        ben.session.records().plan_import(elsewhere.session.records().log(), Removed::LeaveOut);
    let mut ben = world.reopen(ben.does(Action::Merge(import.records)));
    world.wait(0, &mut [&mut ada, &mut ben]);
    assert_eq!((ben.moves().as_str(), ada.status()), ("b2 a1 c3", (FriendHere, Delivered)));
}
