//! Each limit is reached, and a room that was playing plays on.

use tic_tac_toe_relay::protocol::{Frame, LONGEST_FRAME, LONGEST_SEALED, Refusal};
use tokio_tungstenite::tungstenite::Message;

use crate::client::{Client, letter, play, token};
use crate::harness::{Relay, dial, read_to_end, wait_until};

const ROOM: u16 = 1000;

/// Runs `test` between two moves in a room that has two connections and one match.
fn beside_a_match(arguments: &[&str], test: impl FnOnce(&Relay)) {
    let relay = Relay::start(arguments);
    let mut pair = Client::pair(relay.address, ROOM);
    play(&mut pair, ROOM, b"before");
    test(&relay);
    play(&mut pair, ROOM, b"after");
    pair.0.post_and_wait(ROOM + 1, b"and still kept");
}

#[test]
fn the_size_of_a_message() {
    beside_a_match(&[], |relay| {
        play(&mut Client::pair(relay.address, 1), 1, &[7; LONGEST_SEALED]);
        for size in [LONGEST_SEALED + 1, LONGEST_FRAME + 1] {
            let mut client = Client::join(relay.address, 1, 1);
            client.post(2, &vec![7; size]);
            client.expect_refusal(Refusal::BadFrame);
        }
    });
}

#[test]
fn frames_out_of_turn() {
    beside_a_match(&[], |relay| {
        let mut early = Client::open(relay.address, 1, None);
        early.post(1, b"before Hello");
        early.expect_refusal(Refusal::BadFrame);
        let frames = [Frame::Hello(token(2)), Frame::Ready, letter(2, 1, b"forged")];
        let messages = frames.map(|frame| Message::binary(frame.write()));
        for message in messages.into_iter().chain([Message::text("hello")]) {
            let mut client = Client::join(relay.address, 1, 1);
            client.socket.send(message).unwrap();
            client.expect_refusal(Refusal::BadFrame);
        }
        assert_eq!(relay.metric("refusals_total{reason=\"bad_frame\"}"), 5);
    });
}

#[test]
fn frames_a_second() {
    beside_a_match(&["--frames-per-second=2"], |relay| {
        for message in [Message::binary(Frame::Heartbeat.write()), Message::Pong(Vec::new().into())]
        {
            let mut client = Client::join(relay.address, 1, 1);
            (0..100).for_each(|_| client.socket.write(message.clone()).unwrap());
            client.socket.flush().unwrap();
            client.expect_refusal(Refusal::TooFast);
        }
    });
}

#[test]
fn guests_in_a_room() {
    beside_a_match(&["--guests-per-room=2"], |relay| {
        let mut host = Client::join(relay.address, 1, 1);
        host.post_and_wait(2, b"for a guest who is away");
        let _connected = Client::join(relay.address, 1, 3);
        Client::knock(relay.address, 1, 4).expect_refusal(Refusal::Full);
        let _returned = Client::join(relay.address, 1, 2);
        host.post_and_wait(3, b"for a guest who is here");
        host.post(4, b"one too many");
        host.expect_refusal(Refusal::Full);
    });
}

#[test]
fn connections_to_a_seat() {
    beside_a_match(&["--connections-per-seat=2"], |relay| {
        let _tab = Client::join(relay.address, ROOM, ROOM);
        Client::knock(relay.address, ROOM, ROOM).expect_refusal(Refusal::Full);
    });
}

#[test]
fn connections_in_all() {
    beside_a_match(&["--connections=3"], |relay| {
        let third = Client::join(relay.address, 1, 1);
        Client::knock(relay.address, 2, 2).expect_refusal(Refusal::Full);
        drop(third);
        wait_until("the third has left", || relay.metric("connections") == 2);
        Client::join(relay.address, 2, 2);
    });
}

#[test]
fn connections_from_an_address_whatever_it_claims() {
    beside_a_match(&["--connections-per-address=2", "--trust-proxy=127.0.0.2"], |relay| {
        Client::open(relay.address, 1, Some("192.0.2.1")).expect_refusal(Refusal::TooMany);
    });
}

#[test]
fn connections_from_an_address_behind_a_trusted_proxy() {
    beside_a_match(&["--connections-per-address=2", "--trust-proxy=127.0.0.1"], |relay| {
        let from = |address| Client::open(relay.address, 1, Some(address)).hello(1);
        let _both = [from("2001:db8::1").ready(), from("2001:db8::2").ready()];
        from("2001:db8::3").expect_refusal(Refusal::TooMany);
        from("2001:db8:1::1").ready();
    });
}

#[test]
fn sockets_that_send_no_request() {
    let relay =
        Relay::with_timeouts(&["--connections-per-address=2"], |timeouts| timeouts.opening *= 100);
    let mut pair = Client::pair(relay.address, ROOM);
    let _idle = Vec::from_iter((0..50).map(|_| dial(relay.address)));
    assert_eq!(read_to_end(&mut dial(relay.address)), b"");
    play(&mut pair, ROOM, b"b2");
}

#[test]
fn new_matches_from_an_address() {
    beside_a_match(&["--matches-per-address=1", "--trust-proxy=127.0.0.1"], |relay| {
        let mut same = Client::join(relay.address, 1, 1);
        same.post(2, b"b2");
        same.expect_refusal(Refusal::TooMany);
        Client::open(relay.address, 1, Some("192.0.2.1")).hello(1).post_and_wait(2, b"b2");
    });
}

#[test]
fn matches_in_all_even_after_a_restart() {
    let mut relay = Relay::start(&["--matches=1"]);
    play(&mut Client::pair(relay.address, ROOM), ROOM, b"before");
    relay.restart();
    let mut client = Client::join(relay.address, 1, 1);
    client.post(2, b"b2");
    client.expect_refusal(Refusal::Full);
    play(&mut Client::pair(relay.address, ROOM), ROOM, b"after");
}

#[test]
fn the_size_of_the_database() {
    beside_a_match(&["--disk-mib=1"], |relay| {
        for room in 1.. {
            let mut host = Client::join(relay.address, room, room);
            if relay.metric("database_bytes") >= 1 << 20 {
                host.post(100, b"b2");
                return host.expect_refusal(Refusal::Full);
            }
            let receipts =
                Vec::from_iter((100..110).map(|guest| host.post(guest, &[7; LONGEST_SEALED])));
            host.expect(&receipts);
        }
    });
}

#[test]
fn a_class_of_forty_fits_behind_one_address() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let relay = Relay::start(&[]);
    let mut open = Vec::new();
    for room in 1..=9 {
        for pupil in 101..=140 {
            open.extend([(); 2].map(|()| Client::join(relay.address, room, pupil)));
        }
        let mut teacher = Client::join(relay.address, room, room);
        let receipts = Vec::from_iter((101..=140).map(|pupil| teacher.post(pupil, &[7; 400])));
        teacher.expect(&receipts);
        open.push(teacher);
    }
    assert_eq!((relay.metric("connections"), relay.metric("matches")), (729, 360));
}

#[test]
fn a_client_that_does_not_read_is_owed_only_the_latest_letter() {
    const POSTS: usize = 10_000;
    let relay =
        Relay::with_timeouts(&["--frames-per-second=1000000"], |timeouts| timeouts.silence *= 100);
    let (mut host, mut deaf) = Client::pair(relay.address, 1);
    // Reading a second tab makes sure that the letters go out one at a time.
    let mut tab = Client::join(relay.address, 1, 2);
    for _ in 0..POSTS {
        host.post(2, &[7; LONGEST_SEALED]);
        tab.next();
    }
    host.post_and_wait(2, b"last");
    let backlog = (0..).take_while(|_| deaf.next() != letter(1, 2, b"last").write()).count();
    assert!(backlog < POSTS / 4, "{backlog} letters were held");
}
