//! Reads the words of `settings.toml` as people type them.

use crate::options::NotAChoice;

/// The value of the choice that `typed` names.
pub fn one_of<T>(
    choices: impl IntoIterator<Item = (impl Into<String>, T)>,
    typed: &str,
) -> Result<T, NotAChoice> {
    let mut names = Vec::new();
    for (name, value) in choices {
        let name = name.into();
        if same_words(&name, typed) {
            return Ok(value);
        }
        names.push(name);
    }
    Err(NotAChoice::among(names.join(", ")))
}

pub fn switch(typed: &str) -> Result<bool, NotAChoice> {
    match typed.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(NotAChoice::among("true, false")),
    }
}

/// Takes `early_ties`, `EarlyTies` and `early ties` for `early-ties`.
pub fn same_words(name: &str, typed: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        let joins_words = |c: char| c.is_whitespace() || matches!(c, '-' | '_' | '–');
        text.chars().filter(move |&c| !joins_words(c)).map(|c| c.to_ascii_lowercase())
    }
    letters(name).eq(letters(typed))
}
