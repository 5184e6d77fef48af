//! Embeds a font, so that the game looks the same everywhere and needs no installed fonts.

use std::cell::Cell;
use std::sync::Arc;

use slint::fontique_011::fontique::{Blob, GenericFamily};
use slint::fontique_011::shared_collection;

/// The embedded Inter font. It is empty in the web build, where Slint embeds its own copy. It is a
/// `static` because each use of a `const` could put another copy in the binary.
pub static BUILT_IN: &[u8] = if cfg!(on_web) { &[] } else { damascene_fonts_inter::INTER_VARIABLE };

/// Gives Inter priority over the system's fonts, which remain as fallbacks for scripts that Inter
/// lacks. A font family named in `ui/brand.slint` has priority over both.
pub fn prefer_built_in() {
    thread_local!(static IS_DONE: Cell<bool> = Cell::default());
    if IS_DONE.replace(true) {
        return;
    }
    let mut fonts = shared_collection();
    let inter = fonts.register_fonts(Blob::new(Arc::new(BUILT_IN)), None);
    let inter = inter.into_iter().map(|(family, _)| family);
    let families: Vec<_> = inter.chain(fonts.generic_families(GenericFamily::SansSerif)).collect();
    fonts.set_generic_families(GenericFamily::SansSerif, families.into_iter());
}
