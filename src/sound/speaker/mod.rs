//! The speaker for builds with sound. It only sends requests to the `player` thread.

mod clip;
mod files;
mod mixer;
mod output;
mod player;
#[cfg(test)]
mod tests;

// With both `panel-sound` and `desktop` on, as under `--all-features`, the desktop's output is
// used.
#[cfg_attr(not(feature = "desktop"), path = "outputs/alsa.rs")]
#[cfg_attr(all(feature = "desktop", any(windows, target_os = "macos")), path = "outputs/cpal.rs")]
#[cfg_attr(
    all(feature = "desktop", not(any(windows, target_os = "macos"))),
    path = "outputs/pulse.rs"
)]
mod system;

pub use files::faults;

use std::cell::OnceCell;
use std::time::Instant;

use super::Listener;
use super::Sound;
use player::{Player, Request};

/// Plays sounds without ever blocking its caller. The player thread starts at the first sound.
pub struct Speaker {
    player: OnceCell<Player>,
    gain: f32,
}

impl Default for Speaker {
    fn default() -> Self {
        Self { player: OnceCell::new(), gain: 1.0 }
    }
}

impl Listener for Speaker {
    /// Plays `sounds` in turn, over anything already playing. Each starts as the one before it
    /// fades.
    fn hear(&mut self, sounds: &[Sound]) {
        if !sounds.is_empty() {
            let player = self.player.get_or_init(|| Player::spawn(system::open));
            let (sounds, gain) = (sounds.to_vec(), self.gain);
            player.ask(Request::Play { sounds, gain, asked: Instant::now() });
        }
    }

    /// Fades out what is sounding, and forgets what is waiting its turn.
    fn hush(&mut self) {
        if let Some(player) = self.player.get() {
            player.ask(Request::Hush);
        }
    }

    fn set_gain(&mut self, gain: f32) {
        self.gain = gain;
    }

    fn fault(&self) -> Option<String> {
        self.player.get()?.fault()
    }
}
