//! Plays the game's sounds, or does nothing where it can't. See docs/sound.md.

#[cfg(any(feature = "desktop", feature = "panel-sound"))]
mod speaker;

pub use speaker::Speaker;
#[cfg(any(feature = "desktop", feature = "panel-sound"))]
pub use speaker::faults;

/// Each has a file of its name in `ui/assets/sounds`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Sound {
    X,
    O,
    Refused,
    Win,
    Loss,
    Tie,
    Star,
}

/// The speaker of a panel that is built without sound.
#[cfg(not(any(feature = "desktop", feature = "panel-sound")))]
mod speaker {
    pub struct Speaker;

    impl Speaker {
        pub fn with_gain(_: f32) -> Self {
            Self
        }
    }

    impl crate::app::Listener for Speaker {
        fn hear(&mut self, _: &[super::Sound]) {}
        fn hush(&mut self) {}
    }
}
