//! The languages bundled from `ui/lang/`.

use crate::options::first_offered_language;

// `CODES`, and in `NAMES` what each language calls itself.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// Switches to the language with that code, or else to the first of the system's that is bundled,
/// or else to English.
pub(super) fn select(code: Option<&str>) {
    let preferred = code.map(str::to_owned).into_iter().chain(sys_locale::get_locales());
    let code = first_offered_language(preferred, CODES).unwrap_or("en");
    // Live reload bundles no translations, and stays in English.
    let _ = slint::select_bundled_translation(code);
}
