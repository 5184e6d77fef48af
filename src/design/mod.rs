//! The parts of a design other than the UI: its languages, sounds and web address. A player's build
//! has them compiled in, and the designers' kit reads them from a folder.

#[cfg_attr(not(interpreted), path = "compiled.rs")]
#[cfg_attr(interpreted, path = "interpreted.rs")]
mod source;

pub use source::*;

use std::collections::BTreeMap;

use serde::Deserialize;

pub struct Facts {
    /// The codes of the available languages. `language_names` has their native names, in the same
    /// order.
    pub languages: Vec<&'static str>,
    pub language_names: Vec<String>,
    /// Where the brand's game can be played in a browser. It may be empty.
    pub web_address: String,
}

impl Facts {
    /// Reads the `facts.toml` that `src/build/design.rs` writes.
    fn read(text: &str) -> Self {
        #[derive(Default, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        struct Written {
            web_address: String,
            languages: BTreeMap<String, String>,
        }
        let Written { web_address, languages } = toml::from_str(text).unwrap_or_default();
        let pairs = languages.into_iter().map(|(code, name)| (&*code.leak(), name));
        let (languages, language_names) = pairs.unzip();
        Self { languages, language_names, web_address }
    }
}

/// Each sound has a file of its name in `ui/assets/sounds`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Sound {
    X,
    O,
    Refused,
    Win,
    Loss,
    Tie,
    Star,
}
