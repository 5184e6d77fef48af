//! The speaker of a panel that is built without sound.

use super::kind::Sound;

pub struct Speaker {}

impl Speaker {
    pub fn with_gain(_: f32) -> Self {
        Self {}
    }

    pub fn play_in_turn(&self, _: &[Sound]) {}

    pub fn hush(&self) {}
}
