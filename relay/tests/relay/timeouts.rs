//! What happens to connections that are quiet.

use std::io::Write;
use std::time::Duration;

use tic_tac_toe_relay::protocol::Frame;

use crate::client::{Client, presence};
use crate::harness::{Relay, dial, read_to_end, wait_until};

const SHORT: Duration = Duration::from_millis(50);

fn read_heartbeat(client: &mut Client) -> bool {
    client.socket.read().unwrap().into_data() == Frame::Heartbeat.write()
}

#[test]
fn a_client_that_answers_heartbeats_stays_and_a_silent_one_is_dropped() {
    let relay = Relay::with_timeouts(&[], |timeouts| {
        (timeouts.heartbeat, timeouts.silence) = (SHORT, SHORT * 30)
    });
    let (mut host, _silent) = Client::pair(relay.address, 1);
    loop {
        match Frame::read(&host.socket.read().unwrap().into_data()).unwrap() {
            Frame::Heartbeat => host.send(Frame::Heartbeat),
            frame => break assert_eq!(frame, presence(2, false)),
        }
    }
    host.post(2, b"still here");
    wait_until("the post has arrived", || relay.metric("posts_total") == 1);
}

#[test]
fn a_client_that_only_listens_is_prompted() {
    let relay = Relay::with_timeouts(&["--frames-per-second=1000000"], |timeouts| {
        timeouts.heartbeat = SHORT
    });
    let (mut host, mut listener) = Client::pair(relay.address, 1);
    wait_until("a heartbeat comes between the letters", || {
        host.post(2, b"b2");
        read_heartbeat(&mut listener)
    });
}

#[test]
fn a_client_that_talks_still_hears_from_the_relay() {
    let relay = Relay::with_timeouts(&["--frames-per-second=1000000"], |timeouts| {
        timeouts.heartbeat = SHORT
    });
    let mut client = Client::join(relay.address, 1, 1);
    wait_until("the relay has sent something", || {
        client.send(Frame::Heartbeat);
        let stream = client.socket.get_ref();
        stream.set_nonblocking(true).unwrap();
        let has_input = stream.peek(&mut [0]).is_ok();
        stream.set_nonblocking(false).unwrap();
        has_input
    });
    assert!(read_heartbeat(&mut client));
}

#[test]
fn a_socket_with_no_request_or_no_hello_is_closed() {
    let relay = Relay::with_timeouts(&[], |timeouts| timeouts.opening = SHORT * 10);
    let (mut mute, mut slow) = (dial(relay.address), dial(relay.address));
    slow.write_all(b"GET /health HTT").unwrap();
    let mut kept_alive = dial(relay.address);
    kept_alive.write_all(b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
    let mut shy = Client::open(relay.address, 1, None);
    assert_eq!(read_to_end(&mut mute), b"");
    assert!(!read_to_end(&mut slow).ends_with(b"ok\n"));
    assert!(read_to_end(&mut kept_alive).ends_with(b"ok\n"));
    assert_eq!(read_to_end(shy.socket.get_mut()), b"");
}

#[test]
fn a_plain_http_connection_has_a_lifetime() {
    let relay = Relay::with_timeouts(&[], |timeouts| {
        (timeouts.opening, timeouts.download) = (SHORT * 9000, SHORT)
    });
    assert_eq!(read_to_end(&mut dial(relay.address)), b"");
}
