//! Adds up the clips that are sounding.

use super::clip::Clip;
use super::output::{Frame, peak};

/// The most clips that play at once, so that a held key can't pile up work.
const MOST_VOICES: usize = 16;
const HUSH_SECONDS: f32 = 0.03;
/// How long the volume takes to come back after a sum that was too loud.
const RECOVERY_SECONDS: f32 = 0.5;

struct Voice {
    clip: Clip,
    /// In seconds on the mixer's clock.
    start: f64,
    volume: f32,
    is_hushed: bool,
}

pub struct Mixer {
    /// The factor that each sample is multiplied by.
    pub gain: f32,
    rate: u32,
    voices: Vec<Voice>,
    frames_made: u64,
    /// When a voice last sounded, in seconds on the mixer's clock.
    last_sound: f64,
    volume: f32,
}

impl Mixer {
    pub fn new(rate: u32) -> Self {
        Self { gain: 1.0, rate, voices: Vec::new(), frames_made: 0, last_sound: 0.0, volume: 1.0 }
    }

    /// Starts the first clip now, and each of the others as the one before it fades.
    pub fn add_in_turn(&mut self, clips: impl IntoIterator<Item = Clip>) {
        let mut start = self.now();
        for clip in clips.into_iter().take(MOST_VOICES - self.voices.len()) {
            let wait = clip.seconds_until_faded();
            self.voices.push(Voice { clip, start, volume: 1.0, is_hushed: false });
            start += wait;
        }
    }

    pub fn hush(&mut self) {
        let now = self.now();
        self.voices.retain(|voice| voice.start < now);
        for voice in &mut self.voices {
            voice.is_hushed = true;
        }
    }

    pub fn seconds_of_silence(&self) -> f64 {
        if self.voices.is_empty() { self.now() - self.last_sound } else { 0.0 }
    }

    pub fn mix(&mut self, frames: usize) -> Vec<Frame> {
        (0..frames).map(|_| self.next_frame()).collect()
    }

    fn now(&self) -> f64 {
        self.frames_made as f64 / f64::from(self.rate)
    }

    fn next_frame(&mut self) -> Frame {
        let (now, tick) = (self.now(), 1.0 / self.rate as f32);
        let mut sum = Frame::default();
        for voice in &mut self.voices {
            let [left, right] = voice.clip.at(now - voice.start);
            sum = [sum[0] + left * voice.volume, sum[1] + right * voice.volume];
            if voice.is_hushed {
                voice.volume -= tick / HUSH_SECONDS;
            }
            self.last_sound = now;
        }
        self.voices.retain(|voice| voice.volume > 0.0 && now < voice.start + voice.clip.seconds());
        self.frames_made += 1;

        // A sum that is too loud is turned down, because cutting off its peaks would crackle.
        let loudest_allowed = 1.0 / peak(sum).max(1.0);
        self.volume = (self.volume + tick / RECOVERY_SECONDS).min(loudest_allowed);
        sum.map(|sample| sample * self.volume * self.gain)
    }
}
