//! The player's thread, with outputs that the test controls.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};

use super::super::Speaker;
use super::super::output::{self, Output};
use super::super::player::{Player, Request, TOO_LATE};
use super::*;

const RATE: u32 = 8000;

struct Tape(Sender<Vec<Frame>>);

impl Output for Tape {
    fn rate(&self) -> u32 {
        RATE
    }

    fn wait_for_room(&mut self) -> output::Result<usize> {
        Ok(100)
    }

    fn write(&mut self, frames: &[Frame]) -> output::Result<()> {
        Ok(self.0.send(frames.to_vec())?)
    }
}

/// Each attempt to open an output hangs until the test sends a tape, or `None` for a failure.
fn player() -> (Player, Sender<Option<Tape>>) {
    let (tapes, next) = mpsc::channel::<Option<Tape>>();
    (Player::spawn(move || Ok(next.recv()?.ok_or("there is no device")?)), tapes)
}

fn insert_tape(tapes: &Sender<Option<Tape>>) -> Receiver<Vec<Frame>> {
    let (tape, recording) = mpsc::channel();
    tapes.send(Some(Tape(tape))).unwrap();
    recording
}

/// Everything that is played until the output is closed.
fn listen(recording: &Receiver<Vec<Frame>>) -> Vec<Frame> {
    let mut heard = Vec::new();
    loop {
        match recording.recv_timeout(FOREVER) {
            Ok(frames) => heard.extend(frames),
            Err(RecvTimeoutError::Disconnected) => return heard,
            Err(RecvTimeoutError::Timeout) => panic!("the output was never opened or closed"),
        }
        assert!(heard.len() < 60 * RATE as usize, "the output is kept open");
    }
}

/// A request dated in the future, so that a busy machine can't make it too late to play.
fn in_time(sound: Sound) -> Request {
    Request::Play { sounds: vec![sound], gain: 1.0, asked: Instant::now() + FOREVER }
}

#[test]
fn a_speaker_starts_nothing_until_it_has_a_sound() {
    let mut speaker = Speaker::default();
    speaker.hush();
    speaker.hear(&[]);
    assert!(speaker.player.get().is_none());
}

#[test]
fn an_output_is_opened_for_a_sound_and_closed_after_it() {
    let (player, tapes) = player();
    for sound in [Sound::X, Sound::Win] {
        let recording = insert_tape(&tapes);
        player.ask(in_time(sound));
        assert!(listen(&recording).starts_with(&mix_of(&[sound], RATE)), "{sound:?}");
    }
}

#[test]
fn a_lower_volume_scales_every_sample() {
    let (player, tapes) = player();
    player.ask(Request::Play {
        sounds: vec![Sound::X],
        gain: 0.25,
        asked: Instant::now() + FOREVER,
    });
    let quieter = mix_of(&[Sound::X], RATE).into_iter().map(|frame| frame.map(|side| side / 4.0));
    assert!(listen(&insert_tape(&tapes)).starts_with(&quieter.collect::<Vec<_>>()));
}

#[test]
fn a_sound_is_lost_with_its_output_and_the_next_one_plays() {
    let (player, tapes) = player();
    tapes.send(None).unwrap();
    player.ask(in_time(Sound::Win));
    let recording = insert_tape(&tapes);
    player.ask(in_time(Sound::O));
    assert!(listen(&recording).starts_with(&mix_of(&[Sound::O], RATE)));
}

#[test]
fn late_sounds_are_dropped() {
    let late =
        || Request::Play { sounds: vec![Sound::Win], gain: 1.0, asked: Instant::now() - TOO_LATE };
    let (player, tapes) = player();
    for request in [late(), in_time(Sound::O), late()] {
        player.ask(request);
    }
    assert!(listen(&insert_tape(&tapes)).starts_with(&mix_of(&[Sound::O], RATE)));
}

#[test]
fn a_hush_reaches_a_sound_that_is_waiting_for_its_output() {
    let (player, tapes) = player();
    player.ask(in_time(Sound::Win));
    let mut speaker = Speaker { player: player.into(), gain: 1.0 };
    speaker.hush();
    assert!(listen(&insert_tape(&tapes)).iter().all(|&frame| frame == [0.0; 2]));
}

#[test]
fn a_stuck_output_holds_up_neither_playing_nor_leaving() {
    let (player, tapes) = player();
    let (done, finished) = mpsc::channel();
    std::thread::spawn(move || {
        let mut speaker = Speaker { player: player.into(), gain: 1.0 };
        (0..1000).for_each(|_| speaker.hear(&[Sound::X]));
        drop(speaker);
        done.send(())
    });
    assert_eq!(finished.recv_timeout(FOREVER), Ok(()));
    eventually("the thread has ended", || tapes.send(None).is_err());
}
