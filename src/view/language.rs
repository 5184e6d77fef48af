//! The languages bundled from `ui/lang/`.

use crate::store::match_language;

// `CODES`, and in `NAMES` what each language calls itself.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// Switches to the language with that code, or else to the system's, or else to English.
pub(super) fn select(code: Option<&str>) {
    let wanted = code.map(str::to_owned).or_else(sys_locale::get_locale);
    let code = wanted.and_then(|wanted| match_language(&wanted, CODES)).unwrap_or("en");
    // Live reload bundles no translations, and stays in English.
    let _ = slint::select_bundled_translation(code);
}
