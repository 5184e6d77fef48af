//! Who gets which letters, and what is kept.

use std::time::Duration;

use tic_tac_toe_relay::protocol::Frame::Ready;
use tic_tac_toe_relay::protocol::Refusal;

use crate::client::{Client, letter, presence};
use crate::harness::{Relay, wait_until};

const ADA: u16 = 1;
const BEN: u16 = 2;
const CAT: u16 = 3;

#[test]
fn friends_see_each_other_come_move_and_go() {
    let relay = Relay::start(&[]);
    let mut ada = Client::knock(relay.address, ADA, ADA);
    ada.expect(&[Ready]);
    let mut ben = Client::knock(relay.address, ADA, BEN);
    ben.expect(&[presence(ADA, true), Ready]);
    let kept = ben.post(ADA, b"b2");
    ada.expect(&[presence(BEN, true), letter(BEN, ADA, b"b2")]);
    ben.expect(&[kept]);
    let kept = ada.post(BEN, b"a1");
    ben.expect(&[letter(ADA, BEN, b"a1")]);
    ada.expect(&[kept]);
    drop(ada);
    ben.expect(&[presence(ADA, false)]);
}

#[test]
fn the_latest_letter_each_way_waits_across_a_restart() {
    let mut relay = Relay::start(&[]);
    Client::join(relay.address, ADA, ADA).post_and_wait(BEN, b"for a guest who has never come");
    let mut ben = Client::join(relay.address, ADA, BEN);
    ben.post(ADA, b"old");
    ben.post_and_wait(ADA, b"new");
    relay.restart();
    for who in [ADA, BEN] {
        let held = [letter(BEN, ADA, b"new"), letter(ADA, BEN, b"for a guest who has never come")];
        Client::knock(relay.address, ADA, who).expect(&held);
    }
}

#[test]
fn a_delivered_letter_outlives_its_players_and_is_saved_by_a_stop() {
    let mut relay =
        Relay::with_timeouts(&[], |timeouts| timeouts.commit = Duration::from_secs(3600));
    let (mut ada, mut ben) = Client::pair(relay.address, ADA);
    ada.post(BEN, b"b2");
    ben.expect(&[letter(ADA, BEN, b"b2")]);
    drop((ada, ben));
    wait_until("both have left", || relay.metric("connections") == 0);
    Client::knock(relay.address, ADA, BEN).expect(&[letter(ADA, BEN, b"b2"), Ready]);
    relay.restart();
    Client::knock(relay.address, ADA, BEN).expect(&[letter(ADA, BEN, b"b2"), Ready]);
}

#[test]
fn a_letter_for_an_absent_friend_does_not_wait_for_the_next_commit() {
    let relay = Relay::with_timeouts(&[], |timeouts| timeouts.commit = Duration::from_secs(3600));
    let mut ben = Client::join(relay.address, ADA, BEN);
    let kept = ben.post(ADA, b"b2");
    ben.expect(&[kept]);
}

#[test]
fn a_second_tab_gets_its_own_seats_letters_and_changes_no_presence() {
    let relay = Relay::start(&[]);
    let (mut ada, mut ben) = Client::pair(relay.address, ADA);
    let mut tab = Client::join(relay.address, ADA, BEN);
    let kept = ben.post(ADA, b"b2");
    tab.expect(&[letter(BEN, ADA, b"b2")]);
    ben.expect(&[kept]);
    ada.expect(&[letter(BEN, ADA, b"b2")]);
    drop(ben);
    wait_until("the first tab has left", || relay.metric("connections") == 2);
    tab.post(ADA, b"c3");
    ada.expect(&[letter(BEN, ADA, b"c3")]);
    drop(tab);
    ada.expect(&[presence(BEN, false)]);
}

#[test]
fn another_guest_can_neither_read_nor_write_a_match() {
    let relay = Relay::start(&[]);
    let (mut ada, mut ben) = Client::pair(relay.address, ADA);
    ada.post_and_wait(BEN, b"before");
    let mut cat = Client::knock(relay.address, ADA, CAT);
    cat.expect(&[presence(ADA, true), Ready]);
    ben.expect(&[letter(ADA, BEN, b"before")]);
    ada.post_and_wait(BEN, b"for Ben");
    ada.post_and_wait(CAT, b"for Cat");
    cat.expect(&[letter(ADA, CAT, b"for Cat")]);
    cat.post(BEN, b"forged");
    cat.expect_refusal(Refusal::BadFrame);
    ben.expect(&[letter(ADA, BEN, b"for Ben")]);
    ada.post(ADA, b"to herself");
    ada.expect_refusal(Refusal::BadFrame);
    ben.expect(&[presence(ADA, false)]);
}

#[test]
fn the_same_seat_in_another_room_has_another_mailbox() {
    let relay = Relay::start(&[]);
    Client::join(relay.address, ADA, ADA).post_and_wait(BEN, b"b2");
    Client::knock(relay.address, CAT, BEN).expect(&[Ready]);
}

#[test]
fn a_room_leaves_memory_when_it_is_saved_and_empty() {
    let relay = Relay::start(&[]);
    Client::join(relay.address, ADA, BEN).post_and_wait(ADA, b"b2");
    wait_until("the room has closed", || relay.metric("open_rooms") == 0);
    Client::knock(relay.address, ADA, ADA).expect(&[letter(BEN, ADA, b"b2"), Ready]);
}

#[test]
fn a_match_is_kept_for_thirty_days() {
    let mut relay =
        Relay::with_timeouts(&[], |timeouts| timeouts.expiry = Duration::from_millis(20));
    Client::join(relay.address, ADA, BEN).post_and_wait(ADA, b"older");
    relay.edit_database("UPDATE matches SET last_post = last_post - 2 * 86400");
    Client::join(relay.address, ADA, CAT).post_and_wait(ADA, b"newer");
    // The older match has two seconds left, so it expires while its room is open.
    relay.edit_database("UPDATE matches SET last_post = last_post - 28 * 86400 + 2");
    let _ada = Client::join(relay.address, ADA, ADA);
    wait_until("one match has expired", || relay.metric("matches") == 1);
    Client::knock(relay.address, ADA, ADA).expect(&[letter(CAT, ADA, b"newer"), Ready]);
}
