mod decoding;
mod mixing;
mod playing;
#[cfg(all(feature = "desktop", target_os = "linux"))]
mod server;

use std::time::{Duration, Instant};

use super::clip::Clip;
use super::mixer::Mixer;
use super::output::Frame;
use crate::design::wav_of;
use crate::sound::Listener;
use crate::sound::Sound;

/// Only a test that is going to fail waits this long.
const FOREVER: Duration = Duration::from_secs(60);

/// All that an output should be given for `sounds`.
fn mix_of(sounds: &[Sound], rate: u32) -> Vec<Frame> {
    let mut mixer = Mixer::new(rate);
    mixer.add_in_turn(sounds.iter().filter_map(|&sound| Clip::decode(&wav_of(sound)).ok()));
    let mut frames = Vec::new();
    while mixer.seconds_of_silence() < 0.01 {
        frames.extend(mixer.mix(100));
    }
    frames
}

#[track_caller]
fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    let began = Instant::now();
    while !has_happened() {
        assert!(began.elapsed() < FOREVER, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
