//! A decoded sound, which can be read at any rate.

use hound::{SampleFormat, WavReader, WavSpec};

use super::output::{Frame, peak};

const LONGEST_SECONDS: u32 = 5;
/// A chunk length above this means "unknown". A program that writes a WAV file to a pipe can't seek
/// back to fill in the real length.
const UNKNOWN_LENGTH: u32 = 0x7000_0000;

/// A sound has faded once it stays below this share of its peak.
const FADED: f32 = 0.125;

#[derive(Debug, thiserror::Error)]
pub enum BadWav {
    #[error("it can't be read as a WAV file ({0}): export it as 16-bit PCM")]
    Unreadable(#[from] hound::Error),
    #[error("it has {0} channels: export it as mono or stereo")]
    TooManyChannels(u16),
    #[error("it lasts over {LONGEST_SECONDS} seconds: shorten it")]
    TooLong,
    #[error("its sample rate or one of its samples is not a usable number: export it again")]
    BadNumber,
}

pub struct Clip {
    pub rate: u32,
    pub frames: Vec<Frame>,
}

impl Clip {
    pub fn decode(wav: &[u8]) -> Result<Self, BadWav> {
        let wav = without_extra_chunks(wav);
        let reader = WavReader::new(wav.as_slice())?;
        let WavSpec { channels, sample_rate: rate, .. } = reader.spec();
        if channels > 2 {
            return Err(BadWav::TooManyChannels(channels));
        }
        if rate == 0 {
            return Err(BadWav::BadNumber);
        }
        if reader.duration() > rate.saturating_mul(LONGEST_SECONDS) {
            return Err(BadWav::TooLong);
        }
        let samples = read_samples(reader)?;
        if !samples.iter().all(|sample| sample.is_finite()) {
            return Err(BadWav::BadNumber);
        }
        // In mono, a frame's first and last samples are the same one.
        let frames = samples
            .chunks_exact(channels.into())
            .map(|frame| [frame[0], frame[frame.len() - 1]].map(|sample| sample.clamp(-1.0, 1.0)));
        Ok(Self { rate, frames: frames.collect() })
    }

    pub fn seconds(&self) -> f64 {
        self.frames.len() as f64 / f64::from(self.rate)
    }

    pub fn peak(&self) -> f32 {
        self.frames.iter().copied().map(peak).fold(0.0, f32::max)
    }

    pub fn seconds_until_faded(&self) -> f64 {
        let faded = self.peak() * FADED;
        let last_loud = self.frames.iter().rposition(|&frame| peak(frame) > faded);
        last_loud.unwrap_or(0) as f64 / f64::from(self.rate)
    }

    /// The frame at time `seconds`, interpolated between samples. Outside the clip it is silence.
    pub fn at(&self, seconds: f64) -> Frame {
        let position = seconds * f64::from(self.rate);
        let whole = position.floor();
        let around = [-1, 0, 1, 2].map(|offset| {
            let index = usize::try_from(whole as i64 + offset).ok();
            index.and_then(|index| self.frames.get(index)).copied().unwrap_or_default()
        });
        [0, 1].map(|side| curve(around.map(|frame| frame[side]), (position - whole) as f32))
    }
}

/// Keeps only the format and the samples, because hound loses its place after a chunk of odd
/// length, such as an editor's notes.
fn without_extra_chunks(wav: &[u8]) -> Vec<u8> {
    let (header, mut rest) = wav.split_at(wav.len().min(12));
    let mut kept = header.to_vec();
    while let ([name, length, ..], _) = rest.as_chunks::<4>() {
        let body = &rest[8..];
        let length = u32::from_le_bytes(*length);
        let length = if length > UNKNOWN_LENGTH { body.len() as u32 } else { length };
        let (chunk, after) = body.split_at(body.len().min(length.next_multiple_of(2) as usize));
        if matches!(name, b"fmt " | b"data") {
            kept.extend([name, &length.to_le_bytes(), chunk].concat());
        }
        rest = after;
    }
    kept
}

fn read_samples(reader: WavReader<&[u8]>) -> hound::Result<Vec<f32>> {
    let spec = reader.spec();
    match spec.sample_format {
        SampleFormat::Float => reader.into_samples().collect(),
        SampleFormat::Int => {
            let full_scale = 2f32.powi(i32::from(spec.bits_per_sample) - 1);
            reader.into_samples::<i32>().map(|sample| Ok(sample? as f32 / full_scale)).collect()
        }
    }
}

/// Catmull-Rom interpolation from `b` to `c`. Linear interpolation would add a faint whistle.
fn curve([a, b, c, d]: [f32; 4], along: f32) -> f32 {
    let square = 2.0 * a - 5.0 * b + 4.0 * c - d;
    let cube = 3.0 * (b - c) + d - a;
    b + 0.5 * along * (c - a + along * (square + along * cube))
}
