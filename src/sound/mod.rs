//! Plays the game's sounds, or does nothing where it can't. See docs/sound.md.

#[cfg(any(feature = "desktop", feature = "panel-sound"))]
mod speaker;

pub use crate::design::Sound;
pub use speaker::Speaker;
#[cfg(any(feature = "desktop", feature = "panel-sound"))]
pub use speaker::faults;

/// Plays sounds, or in a test records them.
pub trait Listener {
    /// Plays `sounds`, one after the other.
    fn hear(&mut self, sounds: &[Sound]);
    /// Stops whatever is playing, because sound has been turned off.
    fn hush(&mut self);
    /// Sets the factor that each sample of later sounds is multiplied by. A browser leaves the
    /// volume to its device.
    fn set_gain(&mut self, _gain: f32) {}
    /// Why the last sound could not be played.
    fn fault(&self) -> Option<String> {
        None
    }
}

/// The speaker of a panel that is built without sound.
#[cfg(not(any(feature = "desktop", feature = "panel-sound")))]
mod speaker {
    #[derive(Default)]
    pub struct Speaker {}

    impl super::Listener for Speaker {
        fn hear(&mut self, _: &[super::Sound]) {}
        fn hush(&mut self) {}
    }
}
