//! Plays the game's sounds, or does nothing where it can't. See docs/sound.md.

mod kind;
#[cfg_attr(not(any(feature = "desktop", feature = "panel-sound")), path = "silent.rs")]
mod speaker;

pub use kind::Sound;
pub use speaker::Speaker;
