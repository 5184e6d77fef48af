//! What the relay, another guest and a friend's changed game can't do.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::friend::protocol::{Address, Frame, LONGEST_SEALED};
use crate::friend::tests::{checked, longest_message};
use crate::friend::{Link, Message};
use crate::online::sealing;
use crate::session::Room;

fn room_of(device: &Device) -> Room {
    device.relays.rooms.values().next().unwrap().room.clone()
}

fn message_of(device: &mut Device) -> Message {
    let Ok(Link::Match(message)) = device.link().parse() else { panic!() };
    *message
}

/// Has the relay deliver `text`, sealed by `sender` for the match of the guest in `guest`.
fn deliver(world: &World, sender: &Room, guest: &Room, text: &str) {
    let sealed = sealing::seal_text(sender, &guest.own.key, text).unwrap();
    let (from, to) = (Address(sender.own.seat), Address(sender.host.seat));
    world.0.borrow_mut().broadcast(&Frame::Letter { from, to, sealed: &sealed }.write());
}

#[test]
fn the_relay_sees_no_name_no_move_and_nothing_of_the_link() {
    let (world, mut ada, mut ben, invitation) = match_of_two();
    play(&world, &mut ada, &mut ben, "a1 b2");
    let relay = world.0.borrow();
    let seen = hex::encode(relay.letters.values().flatten().copied().collect::<Vec<_>>())
        + &relay.dialled.concat();
    let in_hex = ["Ada", "416461", "ttt2", "m0011"].map(hex::encode);
    assert!(invitation.contains(&hex::encode(room_of(&ada).host.key)));
    for secret in in_hex.into_iter().chain([hex::encode(room_of(&ada).host.key)]) {
        assert!(!seen.contains(&secret), "{secret}");
    }
    assert!(
        !ben.session
            .series()
            .correspondence
            .iter()
            .any(|end| format!("{end:?}").contains(&room_of(&ben).secret.to_string()))
    );
}

#[test]
fn a_second_guest_gets_another_match_and_can_neither_read_nor_write_the_first() {
    let (world, mut ada, mut ben, invitation) = match_of_two();
    let mut cleo = world.device("Cleo");
    world.wait(0, &mut [ada.picks("b2"), &mut ben, cleo.accepts(&invitation)]);
    assert_eq!(
        (friend_of(&ada).as_str(), cleo.moves().as_str(), cleo.status().0),
        ("Ben", "", FriendHere)
    );
    assert_eq!(ada.session.waiting_matches().len(), 2);

    let (hers, his) = (room_of(&cleo), room_of(&ben));
    let letters = world.0.borrow().letters.clone();
    let of_first = letters.iter().filter(|((from, to), _)| [from.0, to.0].contains(&his.own.seat));
    assert_eq!(
        Vec::from_iter(of_first.map(|(&(from, _), sealed)| sealing::open(&hers, from, sealed))),
        [None, None]
    );

    // Cleo forges a move of Ben's: under his contact, and under his id with her own contact.
    let mut forged = message_of(&mut ben);
    forged.shared.current.moves = "b2 a1".parse().unwrap();
    for contact in [his.own, hers.own] {
        forged.shared.contacts[1] = Some(contact);
        for guest in [&his, &hers] {
            deliver(&world, &hers, guest, &Link::Match(forged.clone().into()).to_string());
        }
    }
    world.wait(0, &mut [&mut ada, &mut ben]);
    assert_eq!([ada.moves(), ben.moves()], ["b2"; 2]);
    assert_eq!(ada.session.waiting_matches().len(), 2);
}

#[test]
fn a_changed_invitation_does_nothing_to_a_live_match() {
    let (world, mut ada, mut ben, invitation) = match_of_two();
    play(&world, &mut ada, &mut ben, "a1");
    let body = invitation.split_once('#').unwrap().1.rsplit_once('-').unwrap().0;
    let before = ben.session.series().clone();
    for (from, to) in [("-l-k", "-lh-k"), ("-m-", "-m22-")] {
        assert_eq!(*ben.opens(&checked(&body.replace(from, to))).session.series(), before);
    }
}

#[test]
fn a_relay_that_floods_the_game_is_left() {
    let (world, mut ada, ..) = match_of_two();
    (0..2000).for_each(|_| world.0.borrow_mut().broadcast(&Frame::Heartbeat.write()));
    world.wait(20, &mut [&mut ada]);
    assert_eq!(ada.status().0, Refused);
}

#[test]
fn a_friends_message_is_checked_by_the_rules() {
    let (world, mut ada, mut ben, _) = match_of_two();
    play(&world, &mut ada, &mut ben, "b2");
    let (text, his) = (Link::Match(message_of(&mut ben).into()).to_string(), room_of(&ben));
    let changed = |from, to| checked(&text.rsplit_once('-').unwrap().0.replace(from, to));
    for (from, to) in
        [("-m11-", "-m1111-"), ("-m11-", "-m1133-"), ("3x3x3", "five"), ("-s0x0x0", "-s0x9x0")]
    {
        deliver(&world, &his, &his, &changed(from, to));
    }
    let before = ada.session.series().clone();
    world.wait(0, &mut [&mut ada]);
    assert_eq!(*ada.session.series(), before);
    deliver(&world, &his, &his, &changed("-m11-", "-m1100-"));
    world.wait(0, &mut [&mut ada]);
    assert_eq!(ada.moves(), "b2 a1");
}

#[test]
fn the_longest_message_fits_in_a_frame() {
    let (_world, ada, ben, _) = match_of_two();
    let mut message = longest_message();
    message.shared.contacts = [&ada, &ben].map(|it| Some(room_of(it).own));
    assert!(sealing::seal(&room_of(&ada), message).unwrap().len() <= LONGEST_SEALED);
}

/// Damages real frames, and real texts before they are sealed. `FUZZ_ROUNDS` makes the run longer.
#[test]
fn no_frame_and_no_sealed_text_breaks_the_game() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(300, |it| it.parse().unwrap());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut damaged = |original: &[u8], alphabet: &[u8]| {
        let mut bytes = original.to_vec();
        for _ in 0..random.random_range(1..4) {
            let start = random.random_range(0..=bytes.len());
            let end = bytes.len().min(start + random.random_range(0..4));
            let count = random.random_range(0..4);
            bytes.splice(
                start..end,
                Vec::from_iter((0..count).map(|_| *alphabet.choose(&mut random).unwrap())),
            );
        }
        bytes
    };
    let (world, mut ada, mut ben, _) = match_of_two();
    play(&world, &mut ada, &mut ben, "b2 a1");
    let (text, his) = (Link::Match(message_of(&mut ben).into()).to_string(), room_of(&ben));
    let (from, to, number) = (Address(his.own.seat), Address(his.host.seat), 1);
    let sealed = world.0.borrow().letters[&(from, to)].clone();
    let presence = Frame::Presence { seat: from, is_here: true };
    let frames = [
        Frame::Letter { from, to, sealed: &sealed },
        Frame::Kept { to, number },
        presence,
        Frame::Ready,
    ];
    for round in 0..rounds {
        let body = damaged(text.rsplit_once('-').unwrap().0.as_bytes(), b"0012fghx-");
        deliver(&world, &his, &his, &checked(str::from_utf8(&body).unwrap()));
        let frame = damaged(&frames[round % frames.len()].write(), &[0, 1, 2, 3, 4, 5, 6, 255]);
        assert!(Frame::read(&frame).is_none_or(|read| read.write().len() == frame.len()));
        world.0.borrow_mut().broadcast(&frame);
        world.wait(5, &mut [&mut ada]);
        assert!(
            ada.session.records().friend_matches().all(|(_, end)| end.shared.follows_the_rules())
        );
    }
}
