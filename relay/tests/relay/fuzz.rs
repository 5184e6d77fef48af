//! Seeded garbage for the parser and for a running relay. `PROPTEST_CASES` sets how much, and
//! `PROPTEST_RNG_SEED` chooses another seed.

use std::io::Write;
use std::net::{Shutdown, TcpStream};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use tic_tac_toe_relay::protocol::{Frame, LONGEST_FRAME};
use tokio_tungstenite::tungstenite::Message;

use crate::client::{Client, letter, play, presence, seat, token};
use crate::harness::{Relay, dial, read_to_end, wait_until};

const ROOM: u16 = 1000;

fn runner() -> TestRunner {
    let mut config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    TestRunner::new(config)
}

/// A good frame of any kind, the same with one byte changed and its end cut or padded, or noise.
fn frame() -> impl Strategy<Value = Vec<u8>> {
    let good = (0..10_usize, 1..4_u16, any::<u32>(), vec(any::<u8>(), 0..100)).prop_map(
        |(kind, who, number, sealed)| {
            let others = [
                Frame::Heartbeat,
                Frame::Hello(token(who)),
                letter(who, 1, &sealed),
                presence(who, true),
                Frame::Ready,
                Frame::Kept { to: seat(who), number },
            ];
            others
                .get(kind)
                .unwrap_or(&Frame::Post { to: seat(who), number, sealed: &sealed })
                .write()
        },
    );
    let length = prop_oneof![0..60_usize, LONGEST_FRAME - 60..LONGEST_FRAME + 9];
    let damaged = (good.clone(), any::<prop::sample::Index>(), any::<u8>(), length).prop_map(
        |(mut bytes, at, byte, length)| {
            *at.get_mut(&mut bytes) = byte;
            bytes.resize(length, byte);
            bytes
        },
    );
    prop_oneof![good, damaged, vec(0..9_u8, 0..40)]
}

/// Sends the bytes and the end of the stream. The relay must then close its side too.
fn finish(stream: &mut TcpStream, bytes: &[u8]) {
    // These fail if the relay has hung up already.
    let _ = stream.write_all(bytes);
    let _ = stream.shutdown(Shutdown::Write);
    read_to_end(stream);
}

#[test]
fn whatever_the_parser_accepts_is_written_back_the_same() {
    let outcome = runner().run(&vec(frame(), 50), |frames| {
        for bytes in frames {
            if let Some(frame) = Frame::read(&bytes) {
                let written = frame.write();
                prop_assert!(bytes.len() <= LONGEST_FRAME && written.len() == bytes.len());
                prop_assert_eq!(Frame::read(&written), Some(frame));
            }
        }
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn garbage_at_any_layer_harms_no_other_room_and_leaks_nothing() {
    let relay =
        Relay::with_timeouts(&["--frames-per-second=1000000"], |timeouts| timeouts.silence *= 100);
    let pair = std::cell::RefCell::new(Client::pair(relay.address, ROOM));
    let input = (1..4_u16, vec(frame(), 0..6), vec(any::<u8>(), 0..200), "[ -~]{0,40}");
    let outcome = runner().run(&input, |(who, frames, noise, path)| {
        finish(&mut dial(relay.address), &noise);
        finish(&mut dial(relay.address), format!("GET /relay/{path} HTTP/1.1\r\n\r\n").as_bytes());
        finish(Client::open(relay.address, 1, None).socket.get_mut(), &noise);
        let mut client = Client::join(relay.address, 1, who);
        for frame in frames {
            let _ = client.socket.send(Message::binary(frame));
        }
        finish(client.socket.get_mut(), &noise);
        play(&mut pair.borrow_mut(), ROOM, &noise);
        Ok(())
    });
    outcome.unwrap();
    wait_until("only the pair is left", || {
        (relay.metric("connections"), relay.metric("open_rooms")) == (2, 1)
    });
}
