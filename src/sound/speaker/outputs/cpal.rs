//! Plays on the default device of Windows or macOS.

use std::sync::mpsc::{self, Receiver, SyncSender};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::output::{BUFFER, Frame, Output, Result, TIMEOUT, frames_in};

/// The system's thread takes frames from a queue, and reports how many it took.
pub struct Stream {
    _playing: cpal::Stream,
    rate: u32,
    queue: SyncSender<Frame>,
    taken: Receiver<Taken>,
    queued: usize,
    /// How many frames to keep in the queue.
    target: usize,
}

struct Taken {
    wanted: usize,
    got: usize,
}

pub fn open() -> Result<Stream> {
    let device = cpal::default_host().default_output_device().ok_or("there is no device")?;
    // Both systems mix in floating point, whatever the hardware takes.
    let config = device.default_output_config()?.config();
    let (rate, channels) = (config.sample_rate, usize::from(config.channels));
    if rate == 0 || channels == 0 {
        return Err("the device can't play".into());
    }

    // The channels are bounded because the audio thread must not allocate. Both have ample room.
    let (queue, frames) = mpsc::sync_channel(rate as usize);
    let (report, taken) = mpsc::sync_channel(1024);
    let feed = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        let _ = report.try_send(fill(samples, channels, &frames));
    };
    // The error callback can be empty: a failed stream stops taking frames, so `wait_for_room`
    // times out.
    let playing = device.build_output_stream(config, feed, |_| {}, Some(TIMEOUT))?;
    playing.play()?;
    Ok(Stream { _playing: playing, rate, queue, taken, queued: 0, target: frames_in(BUFFER, rate) })
}

fn fill(samples: &mut [f32], channels: usize, frames: &Receiver<Frame>) -> Taken {
    samples.fill(0.0);
    let mut taken = Taken { wanted: samples.len() / channels, got: 0 };
    for (speakers, [left, right]) in samples.chunks_exact_mut(channels).zip(frames.try_iter()) {
        match speakers {
            [first, second, ..] => (*first, *second) = (left, right),
            only => only.fill((left + right) / 2.0),
        }
        taken.got += 1;
    }
    taken
}

impl Output for Stream {
    fn rate(&self) -> u32 {
        self.rate
    }

    fn wait_for_room(&mut self) -> Result<usize> {
        while self.queued >= self.target {
            let taken = self.taken.recv_timeout(TIMEOUT)?;
            self.queued = self.queued.saturating_sub(taken.got);
            // A device that takes much at a time needs a longer queue.
            self.target = self.target.max(2 * taken.wanted);
        }
        Ok(self.target - self.queued)
    }

    fn write(&mut self, frames: &[Frame]) -> Result<()> {
        self.queued += frames.len();
        Ok(frames.iter().try_for_each(|&frame| self.queue.try_send(frame))?)
    }
}
