//! A browser's translations. The page fetches only the language that is in use, and looks each text
//! up in `packaging/web/page/catalog.js`. The page also fetches the sounds, and plays them by name.

use std::borrow::Cow;

use i_slint_core::api::PlatformError;
use i_slint_core::translations::Translator;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./catalog.js")]
extern "C" {
    /// Switches the window to the language `code`, once its catalog has arrived.
    pub fn speak(code: &str);
    fn translate(context: Option<&str>, english: &str, count: u32) -> Option<String>;
}

/// Makes Slint look every text up again. The page calls this when it has changed the catalog.
#[wasm_bindgen]
pub fn retranslate() {
    let no_window = || Err(PlatformError::NoPlatform);
    let translator = Some(Box::new(PagesCatalog) as _);
    _ = i_slint_core::with_global_context(no_window, |it| it.set_external_translator(translator));
}

struct PagesCatalog;

impl Translator for PagesCatalog {
    fn translate<'a>(&'a self, english: &'a str, context: Option<&'a str>) -> Cow<'a, str> {
        self.ntranslate(1, english, english, context)
    }

    fn ntranslate<'a>(
        &'a self,
        count: u64,
        singular: &'a str,
        plural: &'a str,
        context: Option<&'a str>,
    ) -> Cow<'a, str> {
        let english = if count == 1 { singular } else { plural };
        translate(context, singular, count as u32).map_or(english.into(), Cow::Owned)
    }
}
