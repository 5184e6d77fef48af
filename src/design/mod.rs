//! What the game takes from its design beside the window: the languages and the sounds. A player's
//! build has them compiled in, and the designers' kit reads them from a folder.

#[cfg_attr(not(interpreted), path = "compiled.rs")]
#[cfg_attr(interpreted, path = "interpreted.rs")]
mod source;

pub use source::*;

use std::collections::BTreeMap;

/// The languages on offer: their codes, and in the same order what each calls itself.
#[derive(Default)]
pub struct Languages {
    pub codes: Vec<&'static str>,
    pub names: Vec<String>,
}

impl Languages {
    /// Reads the `lang/names.toml` that `src/build/design.rs` writes.
    fn read(list: &str) -> Self {
        let names: BTreeMap<String, String> = toml::from_str(list).unwrap_or_default();
        let (codes, names) = names.into_iter().map(|(code, name)| (&*code.leak(), name)).unzip();
        Self { codes, names }
    }
}
