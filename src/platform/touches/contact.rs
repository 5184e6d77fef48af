//! Tracks one finger's position. A resistive screen can be far off in the first or last sample of a
//! touch, while the pressure is low, so a jump is ignored until something confirms it.

use std::time::Duration;

use slint::LogicalPosition;

/// A step of this many logical pixels, from one sample to the next, is a jump.
const JUMP: f32 = 32.0;

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub at: LogicalPosition,
    pub time: Duration,
}

#[derive(Debug)]
pub struct Contact {
    pub at: LogicalPosition,
    since: Duration,
    /// True until a later sample confirms the first.
    is_doubtful: bool,
    jump: Option<Sample>,
}

impl Contact {
    pub fn new(first: Sample) -> Self {
        Self { at: first.at, since: first.time, is_doubtful: true, jump: None }
    }

    pub fn age(&self, now: Duration) -> Duration {
        now.saturating_sub(self.since)
    }

    /// Moves the contact to its pending jump if the first sample turns out to be the wrong one.
    /// Returns whether it moved.
    ///
    /// The jump is confirmed if the `next` sample is near it. A finger that holds still sends no
    /// samples, so the jump is also confirmed once it has lasted longer than the first position
    /// did.
    pub fn correct(&mut self, next: Option<LogicalPosition>, now: Duration) -> bool {
        let Some(jump) = self.jump.filter(|_| self.is_doubtful) else { return false };
        let is_borne_out = next.is_some_and(|next| distance(next, jump.at) < JUMP)
            || now.saturating_sub(jump.time) > self.age(jump.time);
        if is_borne_out {
            (self.at, self.is_doubtful, self.jump) = (jump.at, false, None);
        }
        is_borne_out
    }

    /// Moves the contact to `sample` and returns true. With `doubts_jumps`, a single jump is held
    /// back instead and this returns false. Two jumps in a row are accepted as a drag.
    pub fn follow(&mut self, sample: Sample, doubts_jumps: bool) -> bool {
        let is_believed =
            !doubts_jumps || self.jump.take().is_some() || distance(sample.at, self.at) < JUMP;
        if is_believed {
            (self.at, self.is_doubtful) = (sample.at, false);
        } else {
            self.jump = Some(sample);
        }
        is_believed
    }
}

pub fn distance(from: LogicalPosition, to: LogicalPosition) -> f32 {
    (from.x - to.x).hypot(from.y - to.y)
}
