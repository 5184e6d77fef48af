//! A design that is read as the program runs, from a folder that `src/build/design.rs` has filled.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};

use i_slint_core::api::PlatformError;
use tr::{MoPoTranslatorLoadError, PoTranslator};

use super::Facts;
use super::Sound;

static LOADED: RwLock<Option<(PathBuf, &'static Facts)>> = RwLock::new(None);

/// Loads the design in `folder`. Windows created from now on use it, as do the sounds and
/// languages.
pub fn load(folder: &Path) {
    let text = fs::read_to_string(folder.join("facts.toml")).unwrap_or_default();
    let facts = Box::leak(Box::new(Facts::read(&text)));
    *LOADED.write().unwrap_or_else(PoisonError::into_inner) = Some((folder.into(), facts));
}

fn loaded() -> (PathBuf, &'static Facts) {
    let current = LOADED.read().unwrap_or_else(PoisonError::into_inner).clone();
    current.unwrap_or_else(|| {
        load(Path::new(env!("DESIGN_FOLDER")));
        loaded()
    })
}

pub fn main_file() -> PathBuf {
    loaded().0.join("ui/app.slint")
}

pub fn facts() -> &'static Facts {
    loaded().1
}

/// The brand's `settings.toml`.
pub fn presets() -> String {
    fs::read_to_string(loaded().0.join("presets.toml")).unwrap_or_default()
}

pub fn translator(code: &str) -> Option<Result<PoTranslator, MoPoTranslatorLoadError>> {
    let path = loaded().0.join(format!("lang/{code}/LC_MESSAGES/tic-tac-toe.po"));
    path.exists().then(|| PoTranslator::from_path(&path))
}

/// Switches this thread's windows to the language `code`.
pub fn speak(code: &str) {
    let translator = translator(code).and_then(Result::ok).map(|it| Box::new(it) as _);
    let no_window = || Err(PlatformError::NoPlatform);
    _ = i_slint_core::with_global_context(no_window, |it| it.set_external_translator(translator));
}

pub fn wav_of(sound: Sound) -> Cow<'static, [u8]> {
    fs::read(loaded().0.join(format!("ui/assets/sounds/{sound}.wav"))).unwrap_or_default().into()
}
