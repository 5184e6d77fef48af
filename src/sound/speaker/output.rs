//! What the player needs from a sound system.

use std::error::Error;
use std::time::Duration;

/// The left and right samples of one instant, each from -1 to 1.
pub type Frame = [f32; 2];

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// How much sound an output holds. More would lag behind a move, and less would stutter.
pub const BUFFER: Duration = Duration::from_millis(60);

/// The timeout for an output. One that accepts no frames for this long has failed.
pub const TIMEOUT: Duration = Duration::from_secs(2);

/// An open stream to the loudspeakers. Dropping it closes the stream.
pub trait Output {
    /// Frames a second.
    fn rate(&self) -> u32;

    /// Blocks until the output has room, and returns how many frames it can take.
    fn wait_for_room(&mut self) -> Result<usize>;

    fn write(&mut self, frames: &[Frame]) -> Result<()>;
}

pub fn frames_in(duration: Duration, rate: u32) -> usize {
    (duration.as_secs_f64() * f64::from(rate)).round() as usize
}

pub fn peak(frame: Frame) -> f32 {
    frame[0].abs().max(frame[1].abs())
}

/// The samples as interleaved 16-bit integers, left then right.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn as_integers(frames: &[Frame]) -> impl Iterator<Item = i16> {
    frames.as_flattened().iter().map(|sample| (sample * f32::from(i16::MAX)).round() as i16)
}
