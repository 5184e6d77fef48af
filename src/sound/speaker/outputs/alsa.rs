//! Plays on ALSA's default device, for a panel with no sound server.

use alsa::Direction;
use alsa::pcm::{Access, Format, HwParams, PCM};

use super::output::{BUFFER, Frame, Output, Result, TIMEOUT, as_integers};

const PREFERRED_RATE: u32 = 48_000;

pub struct Stream {
    device: PCM,
    rate: u32,
}

pub fn open() -> Result<Stream> {
    // Keep ALSA from printing its own errors, such as that there is no card.
    alsa::Output::local_error_handler()?;
    let never_block = true;
    // `plug` converts for a card that has no 16-bit stereo.
    let device = PCM::new("plug:default", Direction::Playback, never_block)?;
    let rate = configure(&device)?;
    Ok(Stream { device, rate })
}

/// Returns the rate that the device agreed to.
fn configure(device: &PCM) -> alsa::Result<u32> {
    let (buffer, nearest) = (BUFFER.as_micros() as u32, alsa::ValueOr::Nearest);
    let wishes = HwParams::any(device)?;
    wishes.set_access(Access::RWInterleaved)?;
    wishes.set_format(Format::s16())?;
    wishes.set_channels(2)?;
    let rate = wishes.set_rate_near(PREFERRED_RATE, nearest)?;
    wishes.set_buffer_time_near(buffer, nearest)?;
    wishes.set_period_time_near(buffer / 4, nearest)?;
    device.hw_params(&wishes)?;
    Ok(rate)
}

impl Stream {
    fn room(&self) -> alsa::Result<usize> {
        let is_ready = self.device.wait(Some(TIMEOUT.as_millis() as u32))?;
        Ok(if is_ready { self.device.avail_update()? as usize } else { 0 })
    }

    /// Runs `attempt`, and retries once after recovering the device. After an underrun on a busy
    /// board, ALSA refuses every call until the device is recovered.
    fn with_recovery<T>(&self, attempt: impl Fn() -> alsa::Result<T>) -> alsa::Result<T> {
        let silently = true;
        attempt().or_else(|error| self.device.try_recover(error, silently).and_then(|()| attempt()))
    }
}

impl Output for Stream {
    fn rate(&self) -> u32 {
        self.rate
    }

    fn wait_for_room(&mut self) -> Result<usize> {
        match self.with_recovery(|| self.room())? {
            0 => Err("the device has stopped playing".into()),
            room => Ok(room),
        }
    }

    fn write(&mut self, frames: &[Frame]) -> Result<()> {
        let samples: Vec<i16> = as_integers(frames).collect();
        self.with_recovery(|| self.device.io_i16()?.writei(&samples))?;
        Ok(())
    }
}
