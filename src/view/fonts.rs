//! The font that the game carries, so that it looks the same everywhere and needs none installed.

use std::sync::Arc;

use slint::fontique_011::fontique::{Blob, GenericFamily};
use slint::fontique_011::shared_collection;

/// For a browser, Slint carries an Inter of its own.
/// It is a `static` because each use of a `const` could put another copy in the binary.
pub static BUILT_IN: &[u8] = if cfg!(on_web) { &[] } else { damascene_fonts_inter::INTER_VARIABLE };

/// Puts Inter ahead of the system's fonts, which stay for the scripts that it lacks.
/// A family that `ui/brand.slint` names comes before all of them.
pub fn prefer_built_in() {
    let mut fonts = shared_collection();
    let inter = fonts.register_fonts(Blob::new(Arc::new(BUILT_IN)), None);
    let inter = inter.into_iter().map(|(family, _)| family);
    let families: Vec<_> = inter.chain(fonts.generic_families(GenericFamily::SansSerif)).collect();
    fonts.set_generic_families(GenericFamily::SansSerif, families.into_iter());
}
