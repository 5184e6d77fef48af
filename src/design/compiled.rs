//! The design that was built into the program.

use std::borrow::Cow;

use super::Sound;

/// Switches this thread's windows to the language `code`.
pub fn speak(code: &str) {
    // This fails in a build with no translations, which has only English anyway.
    _ = slint::select_bundled_translation(code);
}

/// The brand's `settings.toml`. A browser never gets it, since it may hold the staff's PIN.
pub fn presets() -> String {
    include_str!(concat!(env!("DESIGN_FOLDER"), "/presets.toml")).into()
}

pub fn wav_of(sound: Sound) -> Cow<'static, [u8]> {
    macro_rules! wav {
        ($name:literal) => {
            include_bytes!(concat!(env!("DESIGN_FOLDER"), "/ui/assets/sounds/", $name, ".wav"))
        };
    }
    Cow::Borrowed(match sound {
        Sound::X => wav!("x"),
        Sound::O => wav!("o"),
        Sound::Refused => wav!("refused"),
        Sound::Win => wav!("win"),
        Sound::Loss => wav!("loss"),
        Sound::Tie => wav!("tie"),
        Sound::Star => wav!("star"),
    })
}
