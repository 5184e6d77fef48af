use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use icu_normalizer::DecomposingNormalizerBorrowed;
use unicode_segmentation::UnicodeSegmentation;

/// A player's name, safe to show. It is empty when the player goes by the default name, which
/// the UI supplies in its own language.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name(String);

impl Name {
    /// The longest name, in grapheme clusters: a flag, or a letter with its accents, counts as one.
    const LONGEST: usize = 20;
    /// The most code points in one grapheme cluster. The limit allows the longest emoji, but not a
    /// long stack of accents.
    const LONGEST_CHARACTER: usize = 12;
    /// The most code points of input to read. Only a huge stack of accents gets this far without
    /// filling the name.
    const MOST_READ: usize = 10_000;

    pub fn new(text: &str) -> Self {
        let name = Self::while_typing(text);
        let is_blank = name.chars().all(|c| c.is_whitespace() || is_zero_width(c));
        Self(if is_blank { "" } else { name.trim_end() }.to_owned())
    }

    /// Decodes a name from hexadecimal UTF-8, the form used where a name must be a single word.
    pub fn from_hex(digits: &str) -> Option<Self> {
        Some(Self::new(&String::from_utf8(hex::decode(digits).ok()?).ok()?))
    }

    /// Cleans `text` for a name field. Unlike [`Self::new`], it keeps a trailing space, so that the
    /// next word can be typed.
    pub fn while_typing(text: &str) -> String {
        Self::fitting(text.chars(), "")
    }

    /// Returns as much of `text` as fits in a name field in front of `rest`. Reading stops once the
    /// field is full, so a huge paste costs no more than a short paste.
    pub fn fitting(text: impl Iterator<Item = char>, rest: &str) -> String {
        let room = Self::LONGEST.saturating_sub(rest.graphemes(true).count());
        let one_line = text.map(|c| if c == '\n' { ' ' } else { c }).filter(|&c| !is_control(c));
        let mut name = String::new();
        for c in one_line.skip_while(|c| c.is_whitespace()).take(Self::MOST_READ) {
            name.push(c);
            let last = name.graphemes(true).next_back().unwrap_or_default();
            if last.chars().count() > Self::LONGEST_CHARACTER {
                name.pop();
            } else if name.graphemes(true).count() > room {
                name.pop();
                break;
            }
        }
        name
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Derives a friend's id from this name, for older saves and `ttt1` links, which have no ids.
    pub fn friend_id(&self) -> super::Id {
        super::Id::of(format!("friend {}", self.as_str()))
    }

    /// A key for comparing names. It ignores letter case, how an accent is encoded, extra spaces
    /// and invisible characters.
    pub fn identity(&self) -> String {
        let split_accents =
            |text: &str| DecomposingNormalizerBorrowed::new_nfd().normalize(text).into_owned();
        let visible = self.0.replace(is_zero_width, "");
        let words = split_accents(&visible.split_whitespace().collect::<Vec<_>>().join(" "));
        // Convert through upper case, so that ß matches SS.
        split_accents(&words.to_lowercase().to_uppercase().to_lowercase())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for Name {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self::new(text))
    }
}

/// Whether `c` is a control character, a line separator or a text direction mark. These would
/// affect the text around the name.
fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Invisible characters that join emoji and shape some scripts. A name may contain them, but a name
/// made of nothing else is blank.
fn is_zero_width(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{2064}' | '\u{fe00}'..='\u{fe0f}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_trimmed_and_loses_control_characters() {
        assert_eq!(Name::new(" \tA\u{202e}d\0a\r\nL.\u{2028} ").as_str(), "Ada L.");
    }

    #[test]
    fn a_name_of_spaces_only_is_the_default_name() {
        for text in ["   ", "\u{a0}\u{3000}", "\u{200b} \u{200d}"] {
            assert_eq!(Name::new(text), Name::default());
        }
    }

    #[test]
    fn a_name_stops_at_twenty_characters_as_a_person_counts_them() {
        for character in ["a", "e\u{301}", "字", "🇺🇦", "👩🏽‍❤️‍💋‍👨🏿"]
        {
            assert_eq!(Name::new(&character.repeat(5_000)).as_str(), character.repeat(20));
        }
    }

    #[test]
    fn a_tower_of_accents_is_cut_down() {
        let tower = format!("a{}b", "\u{301}".repeat(5_000));
        assert_eq!(Name::new(&tower).as_str(), format!("a{}b", "\u{301}".repeat(11)));
    }

    #[test]
    fn names_that_look_alike_are_one_person() {
        let identity = |text| Name::new(text).identity();
        for (one, other) in [
            ("José", "JOSE\u{301}"),
            ("Vie\u{323}\u{302}t", "Vie\u{302}\u{323}t"),
            ("한", "\u{1112}\u{1161}\u{11ab}"),
            ("Ada L", "Ada\u{a0} L"),
            ("Ada", "A\u{200b}da"),
            ("❤", "❤\u{fe0f}"),
        ] {
            assert_eq!(identity(one), identity(other));
        }
        assert_ne!(identity("José"), identity("Jose"));
    }

    #[test]
    fn a_space_survives_while_the_next_word_is_typed() {
        assert_eq!(Name::while_typing(" Ada "), "Ada ");
    }
}
