//! The sound files, which are built into the program.

use crate::sound::kind::Sound;

pub fn wav_of(sound: Sound) -> &'static [u8] {
    match sound {
        Sound::X => include_bytes!("../../../ui/assets/sounds/x.wav"),
        Sound::O => include_bytes!("../../../ui/assets/sounds/o.wav"),
        Sound::Refused => include_bytes!("../../../ui/assets/sounds/refused.wav"),
        Sound::Win => include_bytes!("../../../ui/assets/sounds/win.wav"),
        Sound::Loss => include_bytes!("../../../ui/assets/sounds/loss.wav"),
        Sound::Tie => include_bytes!("../../../ui/assets/sounds/tie.wav"),
        Sound::Star => include_bytes!("../../../ui/assets/sounds/star.wav"),
    }
}
