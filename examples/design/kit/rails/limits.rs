//! The sizes, themes and languages that a product ships. The design is checked only in these.

use std::fmt::{self, Display};
use std::{fs, io};

use serde::Deserialize;
use tic_tac_toe::design::facts;
use tic_tac_toe::options::match_language;

use super::threads::on_a_worker;
use crate::kit::Result;
use crate::kit::game::Game;

pub const FILE: &str = "ui/ships.toml";

const SIZES: [&str; 7] =
    ["480x720", "480x272", "320x240", "800x480", "480x800", "1920x1080", "3840x2160"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub fn parse(text: &str) -> Option<Self> {
        let side = |text: &str| text.parse().ok().filter(|side| (100..=4096).contains(side));
        let (width, height) = text.split_once('x')?;
        Some(Self { width: side(width)?, height: side(height)? })
    }

    pub fn is_sideways(self) -> bool {
        self.width > self.height
    }
}

impl Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Limits {
    pub sizes: Vec<Size>,
    pub themes: Vec<String>,
    pub languages: Vec<&'static str>,
}

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
struct Listed {
    sizes: Vec<String>,
    themes: Vec<String>,
    languages: Vec<String>,
    #[serde(rename = "web-address")]
    _web_address: String,
    #[serde(rename = "kiosk")]
    _kiosk: bool,
}

impl Limits {
    /// Reads [`FILE`]. A list that is missing or empty there means everything.
    pub fn shipped() -> Result<Self> {
        let text = match fs::read_to_string(FILE) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
            read => read?,
        };
        Ok(Self::from_toml(&text).map_err(|error| format!("{FILE}: {error}"))?)
    }

    pub fn from_toml(text: &str) -> Result<Self> {
        let Listed { sizes, themes, languages, .. } = toml::from_str(text)?;
        let all = Self::everything();
        Ok(all.pick(&[sizes, themes, languages].concat())?.or(all))
    }

    pub fn everything() -> Self {
        let mut languages = facts().languages.clone();
        // Put English first, so that a mistake common to all languages is reported in English.
        languages.sort_by_key(|code| *code != "en");
        let themes = on_a_worker(|| Game::new().themes());
        Self { sizes: SIZES.into_iter().filter_map(Size::parse).collect(), themes, languages }
    }

    /// Classifies each of `words` as a size, or as one of this set's themes or languages.
    pub fn pick(&self, words: &[String]) -> Result<Self> {
        let mut picked = Self::default();
        for word in words {
            if let Some(size) = Size::parse(word) {
                picked.sizes.push(size);
            } else if self.themes.contains(word) {
                picked.themes.push(word.clone());
            } else if let Some(code) = match_language(word, &self.languages) {
                picked.languages.push(code);
            } else {
                let (themes, languages) = (self.themes.join(", "), self.languages.join(", "));
                return Err(format!(
                    "{word:?} is not a size such as 480x272, a theme ({themes}) or a language ({languages})"
                )
                .into());
            }
        }
        Ok(picked)
    }

    /// Takes from `others` each list that is empty here.
    pub fn or(self, others: Self) -> Self {
        fn either<T>(own: Vec<T>, other: Vec<T>) -> Vec<T> {
            if own.is_empty() { other } else { own }
        }
        Self {
            sizes: either(self.sizes, others.sizes),
            themes: either(self.themes, others.themes),
            languages: either(self.languages, others.languages),
        }
    }
}

impl Display for Limits {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let sizes: Vec<_> = self.sizes.iter().map(Size::to_string).collect();
        let lists = [sizes.join(", "), self.themes.join(", "), self.languages.join(", ")];
        write!(formatter, "{}", lists.join("; "))
    }
}
