//! The parts of a design other than the UI: its languages, sounds and settings. A player's build
//! has them compiled in, a browser fetches them, and the designers' kit reads them from a folder.

#[cfg_attr(not(any(interpreted, on_web)), path = "compiled.rs")]
#[cfg_attr(on_web, path = "fetched.rs")]
#[cfg_attr(interpreted, path = "interpreted.rs")]
mod source;

#[cfg(interpreted)]
pub mod interpreter;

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
    /// Whether the game starts as a kiosk with no flag.
    pub is_kiosk: bool,
    /// Whether a brand is laid over `ui/`.
    pub is_brand: bool,
}

/// The facts of the design that was built into the program.
#[cfg(not(interpreted))]
pub fn facts() -> &'static Facts {
    const TEXT: &str = include_str!(concat!(env!("DESIGN_FOLDER"), "/facts.toml"));
    static FACTS: std::sync::LazyLock<Facts> = std::sync::LazyLock::new(|| Facts::read(TEXT));
    &FACTS
}

impl Facts {
    /// Reads the `facts.toml` that `src/build/design.rs` writes.
    fn read(text: &str) -> Self {
        #[derive(Default, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        struct Written {
            web_address: String,
            kiosk: bool,
            brand: bool,
            languages: BTreeMap<String, String>,
        }
        let Written { web_address, kiosk, brand, languages } =
            toml::from_str(text).unwrap_or_default();
        let pairs = languages.into_iter().map(|(code, name)| (&*code.leak(), name));
        let (languages, language_names) = pairs.unzip();
        Self { languages, language_names, web_address, is_kiosk: kiosk, is_brand: brand }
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
